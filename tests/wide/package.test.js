import test from "node:test";
import { assertPackageWorks, assertPluginsWork, pack, projectUsingPackage } from "../support/package.js";
import { runIn } from "../support/workshop.js";

test("the package installs from its tarball, and works in Node, in TypeScript, in a bundle, as a command and as plug-ins", async (t) => {
  const folder = projectUsingPackage(t);
  runIn(folder, "npm", ["install", "--no-audit", pack(folder)]);
  await assertPackageWorks(t, folder);
  runIn(folder, "npm", ["install", "--no-audit", "remark@15", "markdown-it@15"]);
  assertPluginsWork(t, folder);
});

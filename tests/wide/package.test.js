import test from "node:test";
import { assertPackageWorks, pack, projectUsingPackage } from "../support/package.js";
import { runIn } from "../support/workshop.js";

test("the package installs from its tarball, and works in Node, in TypeScript and in a bundle", async (t) => {
  const folder = projectUsingPackage(t);
  runIn(folder, "npm", ["install", "--no-audit", pack(folder)]);
  await assertPackageWorks(t, folder);
});

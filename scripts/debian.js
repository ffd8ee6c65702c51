// Debian's packages, for the browsers and compilers that the tests run.

import { attempt, onPath, say } from "./shell.js";

/**
 * Installs the packages that are missing, where that needs no password.
 * @param {Record<string, () => unknown>} probes for each package, whether what it provides is there
 * @returns {string[]} the packages that are still missing
 */
export function installDebian(probes) {
  const missing = () => Object.entries(probes).flatMap(([name, isThere]) => (isThere() ? [] : [name]));
  const wanted = missing();
  if (wanted.length === 0 || !onPath("apt-get")) return wanted;
  const [command = "", ...prefix] = process.getuid?.() === 0 ? ["env"] : ["sudo", "-n", "env"];
  const apt = [...prefix, "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"];
  if (attempt(command, [...apt, "update"], { stdio: "ignore" })) {
    say(`Installing ${wanted.join(", ")}…`);
    attempt(command, [...apt, "install", "-y", ...wanted], { stdio: ["ignore", "ignore", 2] });
  }
  return missing();
}

// Finds the installed browsers, and installs Chromium if there is none.

import { homedir } from "node:os";
import { join } from "node:path";
import { installDebian } from "./debian.js";
import { Failure, isProgram, onPath, runInstalled } from "./shell.js";

/**
 * macOS and Windows keep applications off PATH, in a folder for all users or for one.
 * @param {string[]} paths
 */
function amongApplications(...paths) {
  const { ProgramFiles, "ProgramFiles(x86)": olderPrograms, LOCALAPPDATA } = process.env;
  const folders = ["/Applications", join(homedir(), "Applications"), ProgramFiles, olderPrograms, LOCALAPPDATA];
  return paths.flatMap((path) => folders.flatMap((folder) => (folder ? [join(folder, path)] : []))).find(isProgram);
}

export function findChromium() {
  return (
    onPath("chromium", "chromium-browser", "google-chrome", "google-chrome-stable") ??
    amongApplications(
      "Google Chrome.app/Contents/MacOS/Google Chrome",
      "Chromium.app/Contents/MacOS/Chromium",
      "Google/Chrome/Application/chrome.exe",
      "Chromium/Application/chrome.exe",
      "Microsoft/Edge/Application/msedge.exe",
    )
  );
}

export function findFirefox() {
  return (
    onPath("firefox-esr", "firefox") ??
    amongApplications("Firefox.app/Contents/MacOS/firefox", "Mozilla Firefox/firefox.exe")
  );
}

/** Sets CHROMIUM to a browser for the tests. The headless shell opens a page for a third of the whole browser's work. */
export async function ensureChromium() {
  installDebian({ "chromium-headless-shell": () => process.env.CHROMIUM || onPath("chromium-headless-shell") });
  process.env.CHROMIUM ||= onPath("chromium-headless-shell") ?? findChromium() ?? (await playwrightsChromium());
}

async function playwrightsChromium() {
  const path = (await import("playwright-core")).chromium.executablePath();
  try {
    if (!isProgram(path)) runInstalled("playwright-core/cli.js", ["install", "chromium"]);
  } catch {
    throw new Failure("The tests need Chromium or Chrome. Install one, or set CHROMIUM to its path.");
  }
  return path;
}

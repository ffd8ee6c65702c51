// Browsers for the tests and the benchmark. Each driver takes most of a second to load, so it is loaded only when used.

import { findFirefox } from "./setup-browsers.js";

/** @param {string[]} [args] */
export async function launchChromium(args = []) {
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath: process.env.CHROMIUM, args });
}

/** Playwright drives only its own build of Firefox, so an installed one goes through Puppeteer. */
export async function launchFirefox() {
  const executablePath = findFirefox();
  if (!executablePath) return undefined;
  const { launch } = await import("puppeteer-core");
  return launch({ browser: "firefox", executablePath, protocolTimeout: 600_000 });
}

// Browsers for the tests and the benchmark.

import { chromium } from "playwright-core";
import puppeteer from "puppeteer-core";
import { findFirefox } from "./setup-browsers.js";

export function launchChromium() {
  return chromium.launch({ executablePath: process.env.CHROMIUM });
}

/** Playwright drives only its own build of Firefox, so an installed one goes through Puppeteer. */
export function launchFirefox() {
  const executablePath = findFirefox();
  return executablePath
    ? puppeteer.launch({ browser: "firefox", executablePath, protocolTimeout: 600_000 })
    : undefined;
}

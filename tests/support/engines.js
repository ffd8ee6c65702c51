// The three browser engines behind one small interface: open an address, and read its title.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium, launchFirefox } from "../../scripts/browsers.js";

/** Calls `attempt` until it gives something truthy. */
export async function eventually(attempt) {
  let failure;
  for (let tries = 0; tries < 300; tries++) {
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      failure = error;
    }
    await sleep(100);
  }
  throw failure ?? new Error("It never happened.");
}

async function driven(browser) {
  const page = await browser.newPage();
  return { open: (address) => page.goto(address), title: () => page.title(), close: () => browser.close() };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Playwright drives only its own build of WebKit, so WebKitGTK is driven through plain WebDriver. */
async function webkit() {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
  const [display] = await once(screen.stdout, "data");
  const port = await freePort();
  const env = { ...process.env, DISPLAY: `:${String(display).trim()}` };
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
  const stop = () => [driver, screen].map((child) => child.kill());
  const call = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message);
    return value;
  };
  try {
    await eventually(() => call("GET", "/status"));
    const session = `/session/${(await call("POST", "/session", { capabilities: {} })).sessionId}`;
    return {
      open: (url) => call("POST", `${session}/url`, { url }),
      title: () => call("GET", `${session}/title`),
      close: () => call("DELETE", session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

export const ENGINES = {
  Chromium: async () => driven(await launchChromium()),
  Firefox: async () => driven(await launchFirefox()),
  WebKit: webkit,
};

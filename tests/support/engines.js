// The three browser engines behind one small interface. Keys, clicks and taps go through each driver's own input.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium, launchFirefox } from "../../scripts/browsers.js";

export const DESKTOP = { width: 1280, height: 900 };
export const PHONE = { width: 390, height: 720, hasTouch: true };

const WEBDRIVER_KEYS = {
  Tab: "\uE004",
  Enter: "\uE006",
  Shift: "\uE008",
  Control: "\uE009",
  Escape: "\uE00C",
  ArrowLeft: "\uE012",
  ArrowRight: "\uE014",
};

/** Calls `attempt` until it gives something truthy. */
export async function eventually(attempt) {
  let failure;
  for (let tries = 0; tries < 1200; tries++) {
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      failure = error;
    }
    await sleep(25);
  }
  throw failure ?? new Error("It never happened.");
}

/** What Playwright's and Puppeteer's pages have in common. */
function driven(browser, page) {
  return {
    open: (address) => page.goto(address),
    title: () => page.title(),
    run: (script, argument) => page.evaluate(script, argument),
    async press(...chord) {
      for (const key of chord) await page.keyboard.down(key);
      for (const key of chord.toReversed()) await page.keyboard.up(key);
    },
    click: ({ x, y }) => page.mouse.click(x, y),
    tap: ({ x, y }) => page.touchscreen.tap(x, y),
    close: () => browser.close(),
  };
}

async function chromium({ hasTouch, ...viewport } = DESKTOP) {
  const browser = await launchChromium();
  // The whole browser lets a page copy after a click. The headless shell must be told to.
  return driven(browser, await browser.newPage({ viewport, hasTouch, permissions: ["clipboard-write"] }));
}

async function firefox(device = DESKTOP) {
  const browser = await launchFirefox();
  const page = await browser.newPage();
  await page.setViewport(device);
  return driven(browser, page);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Playwright drives only its own build of WebKit, so WebKitGTK is driven through plain WebDriver. */
async function webkit({ width, height } = DESKTOP) {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1100x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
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
    const run = (script, argument = null) =>
      call("POST", `${session}/execute/sync`, { script: `return (${script})(...arguments)`, args: [argument] });
    const act = (source) => call("POST", `${session}/actions`, { actions: [source] });
    const point = (pointerType, { x, y }) =>
      act({
        type: "pointer",
        id: pointerType,
        parameters: { pointerType },
        actions: [
          { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ],
      });
    const strokes = (type, keys) => keys.map((key) => ({ type, value: WEBDRIVER_KEYS[key] ?? key }));
    await call("POST", `${session}/window/rect`, { width, height });
    return {
      open: (url) => call("POST", `${session}/url`, { url }),
      title: () => call("GET", `${session}/title`),
      run,
      press: (...chord) =>
        act({
          type: "key",
          id: "keys",
          actions: [...strokes("keyDown", chord), ...strokes("keyUp", chord.toReversed())],
        }),
      click: (place) => point("mouse", place),
      tap: (place) => point("touch", place),
      close: () => call("DELETE", session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

export const ENGINES = { Chromium: chromium, Firefox: firefox, WebKit: webkit };

/** Runs in the page. `thread` tells where the engine runs, and `tell` sets the top page's title. */
function watchPage() {
  window.thread = "main thread";
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      this.addEventListener("message", () => {
        window.thread = "worker";
      });
    }
  };
  const opened = Date.now();
  window.tell = (title) => top.postMessage({ title, opened }, "*");
  // Firefox may deliver a message from the page before.
  addEventListener("message", ({ data }) => data.opened >= opened && Object.assign(document, { title: data.title }));
}

/** A page's script that runs `report`, which gives its outcome to `tell`. */
export const reporting = (report) => `(${report})(); (${watchPage})()`;

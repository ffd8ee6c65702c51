// The worker's entry point. Its first message is the wasm, which a page thus loads once.

import type { Wasm } from "./instance.js";
import type { Command, Report } from "./protocol.js";
import { createRunner } from "./runner.js";

function post(report: Report): void {
  const items = "part" in report && report.part[3];
  postMessage(report, { transfer: items instanceof Float64Array ? [items.buffer] : [] });
}

self.onmessage = ({ data: wasm }: MessageEvent<Wasm>) => {
  const obey = createRunner(wasm, post);
  self.onmessage = ({ data }: MessageEvent<Command>) => obey(data);
};

// The worker's entry point. Its first message is the packed wasm, which the bundle thus holds once.

import type { Command, Report } from "./protocol.js";
import { createRunner } from "./runner.js";

function post(report: Report): void {
  const items = "part" in report && report.part[3];
  postMessage(report, { transfer: items instanceof Float64Array ? [items.buffer] : [] });
}

self.onmessage = ({ data: packedWasm }: MessageEvent<string>) => {
  const obey = createRunner(packedWasm, post);
  self.onmessage = ({ data }: MessageEvent<Command>) => obey(data);
};

// The worker's entry point. Its first message is the packed wasm, which the bundle thus holds once.

import type { Command, Report } from "./protocol.js";
import { createRunner } from "./runner.js";

function post(report: Report): void {
  const result = "outcome" in report && "Ok" in report.outcome && report.outcome.Ok;
  postMessage(report, { transfer: result instanceof Float64Array ? [result.buffer] : [] });
}

self.onmessage = ({ data: packedWasm }: MessageEvent<string>) => {
  const obey = createRunner(packedWasm, post);
  self.onmessage = ({ data }: MessageEvent<Command>) => obey(data);
};

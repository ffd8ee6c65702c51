// Where the runner lives: in a worker where the page allows one, else on this thread.

import packedWasm from "build:wasm";
import workerSource from "build:worker";
import type { Command, Report } from "./protocol.js";
import { createRunner } from "./runner.js";

export interface Backend {
  isWorker: boolean;
  send(command: Command): void;
  close(): void;
}

/** `onError` is called if the worker is refused after all, or dies of an error. */
export function openWorker(onReport: (report: Report) => void, onError: () => void): Backend | undefined {
  let url = "";
  try {
    url = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
    const worker = new Worker(url);
    worker.onmessage = ({ data }: MessageEvent<Report>) => onReport(data);
    worker.onerror = (event) => {
      event.preventDefault();
      onError();
    };
    worker.postMessage(packedWasm);
    return {
      isWorker: true,
      send: (command) => worker.postMessage(command),
      close() {
        worker.onmessage = worker.onerror = null;
        worker.terminate();
        URL.revokeObjectURL(url);
      },
    };
  } catch {
    if (url) URL.revokeObjectURL(url);
    return undefined;
  }
}

export function openInThread(onReport: (report: Report) => void): Backend {
  let isOpen = true;
  const send = createRunner(packedWasm, (report) => isOpen && onReport(report));
  return {
    isWorker: false,
    send,
    close() {
      isOpen = false;
    },
  };
}

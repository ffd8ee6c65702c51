// Where the runner lives: in a worker where the page allows one, else on this thread.

import type { Wasm } from "./instance.js";
import type { Command, Report } from "./protocol.js";
import { createRunner } from "./runner.js";

export interface Backend {
  isWorker: boolean;
  send(command: Command): void;
  close(): void;
}

/** The engine's files, ready to be run. */
export class Engine {
  /** `workerUrl` gives the address of `worker.ts`, built as a classic script. */
  constructor(
    private readonly wasm: Wasm,
    private readonly workerUrl: () => string,
  ) {}

  /** `onError` is called if the worker is refused after all, or dies of an error. */
  openWorker(onReport: (report: Report) => void, onError: () => void): Backend | undefined {
    let url = "";
    try {
      url = this.workerUrl();
      const worker = new Worker(url);
      worker.onmessage = ({ data }: MessageEvent<Report>) => onReport(data);
      worker.onerror = (event) => {
        event.preventDefault();
        onError();
      };
      worker.postMessage(this.wasm);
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

  openInThread(onReport: (report: Report) => void): Backend {
    let isOpen = true;
    const send = createRunner(this.wasm, (report) => isOpen && onReport(report));
    return {
      isWorker: false,
      send,
      close() {
        isOpen = false;
      },
    };
  }
}

export function scriptUrl(source: string): string {
  return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
}

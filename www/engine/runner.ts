// Runs jobs a slice at a time, in turn, so that a long one holds up neither a short one nor a cancel.

import type { Job } from "build:glue";
import { type Instance, instantiate } from "./instance.js";
import type { Command, Outcome, Report, Start } from "./protocol.js";

const SLICE_MILLISECONDS = 8;
const PROGRESS_MILLISECONDS = 50;
/** Before this share is done, the speed so far says little about the rest. */
const ESTIMATE_FROM = 0.02;

interface Task extends Start {
  job?: Job;
  startedAt: number;
  reportedAt: number;
}

/** Calls back as soon as waiting messages and input have had their turn. Timers would be clamped. */
function soon(callback: () => void): () => void {
  const { setImmediate } = globalThis as { setImmediate?: (callback: () => void) => void };
  if (setImmediate) return () => setImmediate(callback);
  const { port1, port2 } = new MessageChannel();
  return () => {
    port1.onmessage = () => {
      port1.onmessage = null;
      callback();
    };
    port2.postMessage(0);
  };
}

export function createRunner(packedWasm: string, report: (report: Report) => void): (command: Command) => void {
  let tasks: Task[] = [];
  let instance: Instance | undefined;
  let scheduled = false;
  const requestTurn = soon(takeTurn);

  function schedule(): void {
    if (scheduled || !instance || tasks.length === 0) return;
    scheduled = true;
    requestTurn();
  }

  function runSlice(task: Task, { engine }: Instance): Outcome | undefined {
    task.job ??= engine.start(task.operation, task.question);
    const result = task.job.run(SLICE_MILLISECONDS);
    const seconds = task.job.expectedSeconds();
    const outcome = result ?? (seconds > task.patience ? { slowSeconds: seconds } : undefined);
    if (outcome) task.job.free();
    return outcome;
  }

  function reportProgress(task: Task, memoryBytes: number): void {
    const now = performance.now();
    if (now - task.reportedAt < PROGRESS_MILLISECONDS) return;
    task.reportedAt = now;
    const fraction = task.job?.fraction() ?? 0;
    const seconds = (now - task.startedAt) / 1000;
    const secondsLeft = fraction < ESTIMATE_FROM ? null : (seconds * (1 - fraction)) / fraction;
    report({ id: task.id, progress: { fraction, secondsLeft }, memoryBytes });
  }

  function takeTurn(): void {
    scheduled = false;
    const task = tasks.shift();
    if (!task || !instance) return;
    let outcome: Outcome | undefined;
    try {
      outcome = runSlice(task, instance);
    } catch {
      instance = undefined;
      tasks = [];
      report({ id: task.id, trapped: true });
      return;
    }
    const memoryBytes = instance.memory.buffer.byteLength;
    if (outcome) {
      report({ id: task.id, outcome, memoryBytes });
    } else {
      tasks.push(task);
      reportProgress(task, memoryBytes);
    }
    schedule();
  }

  void instantiate(packedWasm).then((result) => {
    if ("code" in result) return report({ unavailable: result });
    instance = result;
    schedule();
  });

  return (command) => {
    if ("cancel" in command) {
      tasks.find((task) => task.id === command.cancel)?.job?.free();
      tasks = tasks.filter((task) => task.id !== command.cancel);
    } else {
      // Most questions fit in one slice, so a new one goes ahead of those that did not.
      const firstStarted = tasks.findIndex((task) => task.job);
      const now = performance.now();
      tasks.splice(firstStarted < 0 ? tasks.length : firstStarted, 0, { ...command, startedAt: now, reportedAt: now });
      schedule();
    }
  };
}

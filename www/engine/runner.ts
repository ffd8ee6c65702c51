// Runs jobs a slice at a time, in turn, so that a long one holds up neither a short one nor a cancel.

import type { Job } from "build:glue";
import { type Instance, instantiate, type Wasm } from "./instance.js";
import type { Command, Outcome, Report, Start } from "./protocol.js";
import { soon } from "./soon.js";

const SLICE_MILLISECONDS = 8;
const PROGRESS_MILLISECONDS = 50;
/** Before this share is done, the speed so far says little about the rest. */
const ESTIMATE_FROM = 0.02;
/** Up to this share, it takes over by degrees from the estimate that was announced. */
const SPEED_TRUSTED_FROM = 0.3;

interface Task extends Start {
  job?: Job;
  startedAt: number;
  reportedAt: number;
  busySeconds: number;
}

export function createRunner(wasm: Wasm, report: (report: Report) => void): (command: Command) => void {
  // Most questions fit in one slice, so new ones go ahead of those that did not. A map keeps their order.
  const [fresh, started] = [new Map<number, Task>(), new Map<number, Task>()];
  let instance: Instance | undefined;
  let scheduled = false;
  const requestTurn = soon(takeTurn);

  function schedule(): void {
    if (scheduled || !instance || fresh.size + started.size === 0) return;
    scheduled = true;
    requestTurn();
  }

  function runSlice(task: Task, job: Job): Outcome | undefined {
    const start = performance.now();
    const result = job.run(SLICE_MILLISECONDS);
    task.busySeconds += (performance.now() - start) / 1000;
    if (result && "Part" in result) return void report({ id: task.id, part: result.Part });
    const [seconds, searched] = [job.secondsLeft(), job.searched()];
    const isSlow = seconds > task.patience && (searched === undefined || task.busySeconds > task.patience);
    return result ?? (isSlow ? { Slow: { seconds, searched } } : undefined);
  }

  function reportProgress(task: Task, job: Job, memoryBytes: number): void {
    const now = performance.now();
    if (now - task.reportedAt < PROGRESS_MILLISECONDS) return;
    task.reportedAt = now;
    const [fraction, searched = null] = [job.fraction(), job.searched()];
    const bySpeed = (((now - task.startedAt) / 1000) * (1 - fraction)) / fraction;
    const trust = Math.min(1, fraction / SPEED_TRUSTED_FROM);
    const isUnknown = fraction < ESTIMATE_FROM || searched !== null;
    const secondsLeft = isUnknown ? null : trust * bySpeed + (1 - trust) * job.secondsLeft();
    report({ id: task.id, progress: { fraction, secondsLeft, searched }, memoryBytes });
  }

  function advance(task: Task, { engine, memory }: Instance): void {
    task.job ??= engine.start(task.operation, task.question);
    const outcome = runSlice(task, task.job);
    const memoryBytes = memory.buffer.byteLength;
    if (outcome) {
      task.job.free();
      report({ id: task.id, outcome, memoryBytes });
    } else {
      started.set(task.id, task);
      reportProgress(task, task.job, memoryBytes);
    }
  }

  function takeTurn(): void {
    scheduled = false;
    const [queue, end] = [fresh.size > 0 ? fresh : started, performance.now() + SLICE_MILLISECONDS];
    for (const [id, task] of queue) {
      queue.delete(id);
      try {
        advance(task, instance as Instance);
      } catch {
        instance = undefined;
        report({ id, trapped: true });
        return;
      }
      if (performance.now() >= end) break;
    }
    schedule();
  }

  void instantiate(wasm, () => report({ unpacking: true })).then((result) => {
    if ("code" in result) return report({ unavailable: result });
    instance = result;
    schedule();
  });

  return (command) => {
    if ("cancel" in command) {
      started.get(command.cancel)?.job?.free();
      for (const queue of [fresh, started]) queue.delete(command.cancel);
    } else {
      const now = performance.now();
      fresh.set(command.id, { ...command, startedAt: now, reportedAt: now, busySeconds: 0 });
      schedule();
    }
  };
}

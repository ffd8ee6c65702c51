// Promises over the one backend that everything on a page shares, and its replacement when it fails or idles.

import type { Backend, Engine } from "./backend.js";
import { addPart, type Lists, withLists } from "./parts.js";
import { engineProblem, NOT_LOADED, toError } from "./problem.js";
import type { Delay, Operation, Problem, Report, Start } from "./protocol.js";
import type { Options } from "./query.js";
import type { Operations } from "./results.js";

/** Wasm memory never shrinks, so an instance this large is dropped after this long without work. */
const LARGE_BYTES = 32 << 20;
const IDLE_MILLISECONDS = 60_000;
/** A killed worker sends no event. Ticks are counted, not time, so that a sleeping tab is no false alarm. */
const WATCHDOG_MILLISECONDS = 500;
const SILENT_TICKS = 10;

const STOPPED = engineProblem("engine-failed", "engine.stopped");

/** The rejection of a question that would take longer than its `patience`. */
export class Slow {
  constructor(readonly delay: Delay) {}
}

export interface AskOptions extends Options {
  patience?: number;
}

interface Waiter extends Pick<Options, "onProgress"> {
  start: Start;
  lists: Lists;
  resolve(value: unknown): void;
  reject(reason: unknown): void;
}

const waiters = new Map<number, Waiter>();
const cancelsOf = new WeakMap<AbortSignal, Set<() => void>>();
let engine: Engine | undefined;
let fetchEngine: () => Promise<Engine>;
let loading: Promise<void> | undefined;
let backend: Backend | undefined;
let workersWork: boolean | undefined;
let nextId = 0;
let memoryBytes = 0;
let silentTicks = 0;
let watchdog: ReturnType<typeof setInterval> | undefined;
let idleTimer: ReturnType<typeof setTimeout> | undefined;

/** Each entry point supplies the engine, or a way to fetch it. */
export function supplyEngine(source: Engine | (() => Promise<Engine>)): void {
  if (typeof source === "function") fetchEngine = source;
  else engine ??= source;
}

export function isEngineLoaded(): boolean {
  return engine !== undefined;
}

/** After a failure, the next call tries again. */
function loadEngine(): Promise<void> {
  loading ??= fetchEngine().then(supplyEngine, (cause: unknown) => {
    loading = undefined;
    throw Object.assign(toError(NOT_LOADED), { cause });
  });
  return loading;
}

/** For a question that is sure to come. If this fails, that question tries again and can say so. */
export function prefetchEngine(): void {
  if (!engine) loadEngine().catch(() => undefined);
}

/** Resolves once a question need not wait for the engine. It rejects only if its files fail to load. */
export async function startEngine(): Promise<void> {
  if (!engine) await loadEngine();
  await ask("number", { text: "0" }).catch(() => undefined);
}

function send(start: Start): void {
  if (!engine) {
    loadEngine().then(
      () => waiters.has(start.id) && send(start),
      (error: unknown) => waiters.get(start.id)?.reject(error),
    );
    return;
  }
  if (workersWork !== false && typeof Worker === "function") backend ??= engine.openWorker(receive, workerFailed);
  backend ??= engine.openInThread(receive);
  backend.send(start);
}

/** Drops the backend. The questions that still wait start again on a new one. */
function replaceBackend(): void {
  backend?.close();
  backend = undefined;
  memoryBytes = silentTicks = 0;
  for (const { start } of waiters.values()) send(start);
}

function failAll(problem: Problem): void {
  for (const waiter of [...waiters.values()]) waiter.reject(toError(problem));
  replaceBackend();
}

function workerFailed(): void {
  // One that has never spoken was refused by the page's policy.
  workersWork ??= false;
  if (workersWork) failAll(STOPPED);
  else replaceBackend();
}

function receive(report: Report): void {
  silentTicks = 0;
  if ("unpacking" in report) return;
  workersWork ??= backend?.isWorker;
  if ("unavailable" in report) {
    failAll(report.unavailable);
    return;
  }
  const waiter = waiters.get(report.id);
  if ("memoryBytes" in report) memoryBytes = report.memoryBytes;
  if ("progress" in report) {
    // Apart from this call, so that a callback that throws cannot stop the runner.
    queueMicrotask(() => waiters.has(report.id) && waiter?.onProgress?.(report.progress));
  } else if ("part" in report) {
    if (waiter) addPart(waiter.lists, report.part);
  } else if ("trapped" in report) {
    waiter?.reject(toError(STOPPED));
    replaceBackend();
  } else {
    const { outcome } = report;
    if ("Ok" in outcome) waiter?.resolve(withLists(outcome.Ok, waiter.lists));
    else waiter?.reject("Err" in outcome ? toError(outcome.Err) : new Slow(outcome.Slow));
  }
}

function updateTimers(): void {
  clearTimeout(idleTimer);
  if (waiters.size > 0) {
    watchdog ??= setInterval(
      () => backend?.isWorker && ++silentTicks > SILENT_TICKS && workerFailed(),
      WATCHDOG_MILLISECONDS,
    );
    return;
  }
  clearInterval(watchdog);
  watchdog = undefined;
  silentTicks = 0;
  if (memoryBytes < LARGE_BYTES) return;
  idleTimer = setTimeout(replaceBackend, IDLE_MILLISECONDS);
  (idleTimer as unknown as { unref?: () => void }).unref?.();
}

/** A copy that can be posted whatever the original holds, and that later changes cannot reach. */
function snapshot(value: unknown, depth = 0): unknown {
  if (typeof value === "function" || typeof value === "symbol") return null;
  if (typeof value !== "object" || value === null) return value;
  if (depth > 3) return {};
  if (Array.isArray(value) || value instanceof Set || ArrayBuffer.isView(value)) {
    return Array.from(value as Iterable<unknown>, (item) => snapshot(item, depth + 1));
  }
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, snapshot(item, depth + 1)]));
}

/** What a signal cancels. It gets one listener, since each one more takes longer to add. */
function cancelledBy(signal: AbortSignal): Set<() => void> {
  const cancels = cancelsOf.get(signal) ?? new Set();
  if (!cancelsOf.has(signal))
    signal.addEventListener("abort", () => {
      for (const cancel of cancels) cancel();
    });
  cancelsOf.set(signal, cancels);
  return cancels;
}

export function ask<Name extends Operation>(
  operation: Name,
  question: unknown,
  options?: AskOptions,
): Promise<Operations[Name]> {
  return new Promise((resolve, reject) => {
    const { signal, onProgress, patience = Number.POSITIVE_INFINITY } = options ?? {};
    if (signal?.aborted) return reject(signal.reason);
    const start: Start = { id: nextId++, operation, question: snapshot(question), patience };
    const cancels = signal && cancelledBy(signal);
    const finish = (): void => {
      cancels?.delete(cancel);
      waiters.delete(start.id);
      updateTimers();
    };
    const cancel = (): void => {
      backend?.send({ cancel: start.id });
      finish();
      reject(signal?.reason);
    };
    cancels?.add(cancel);
    waiters.set(start.id, {
      start,
      onProgress,
      lists: new Map(),
      resolve(value) {
        finish();
        resolve(value as Operations[Name]);
      },
      reject(reason) {
        finish();
        reject(reason);
      },
    });
    send(start);
    updateTimers();
  });
}

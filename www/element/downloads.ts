// The files that one figure is waiting for. It says so where they are slow, and offers to try again where one fails.

import { NOT_LOADED } from "../engine/problem.js";
import type { Download } from "../model/figure/source.js";
import { addSign, removeSign, type SignKind } from "./download-sign.js";
import { showsFirstPicture } from "./first-picture.js";

/** A shorter wait is not mentioned, since the sign would only flash. */
const UNREMARKED_MILLISECONDS = 400;
/** One download often leads to the next, and the sign stays across the gap. */
const GAP_MILLISECONDS = 50;

/** Each lets a failed download go on. Figures share their files, so all of them try again together. */
const retries = new Set<() => void>();

function retryAll(): void {
  for (const retry of retries) retry();
}

/** A file cannot be called back, but need not be waited for. */
function unlessAborted<Value>(work: Promise<Value>, signal: AbortSignal | undefined): Promise<Value> {
  return new Promise((resolve, reject) => {
    signal?.addEventListener("abort", reject);
    work.then(resolve, reject);
  });
}

export class Downloads {
  #underWay = 0;
  #failed = 0;
  #sign: { kind: SignKind; element: HTMLElement } | undefined;

  constructor(
    private readonly root: ShadowRoot,
    private readonly room: HTMLElement,
    private readonly onFailure: () => void,
  ) {}

  get isUnderWay(): boolean {
    return this.#underWay > 0;
  }

  get hasFailed(): boolean {
    return this.#failed > 0;
  }

  readonly run: Download = async (attempt, signal) => {
    for (;;) {
      signal?.throwIfAborted();
      this.#underWay++;
      this.#tell();
      const late = setTimeout(() => this.#tellOfWait(), UNREMARKED_MILLISECONDS);
      try {
        return await unlessAborted(attempt(), signal);
      } catch (error) {
        signal?.throwIfAborted();
        // The author needs to know which file it was.
        console.warn(`Takeaway: ${NOT_LOADED.message}`, (error as Error).cause ?? error);
      } finally {
        this.#underWay--;
        clearTimeout(late);
        this.#tellAfterGap();
      }
      await this.#retried(signal);
    }
  };

  #retried(signal: AbortSignal | undefined): Promise<void> {
    return new Promise((resolve) => {
      const retry = (): void => {
        if (retries.delete(retry)) this.#failed--;
        resolve();
      };
      this.#failed++;
      retries.add(retry);
      addEventListener("online", retryAll);
      signal?.addEventListener("abort", () => {
        retry();
        this.#tellAfterGap();
      });
      this.#tell();
    });
  }

  /** A first picture needs no excuse. */
  #tellOfWait(): void {
    if (!this.#sign && !showsFirstPicture(this.room)) this.#show("loading");
  }

  #tellAfterGap(): void {
    if (this.#sign) setTimeout(() => this.#tell(), GAP_MILLISECONDS);
  }

  /** A failure's sign stays, dimmed, while another attempt is under way. So it keeps the focus, and is read out once. */
  #tell(): void {
    if (this.hasFailed || !this.isUnderWay) this.#show(this.hasFailed ? "failed" : undefined);
    if (this.#sign?.kind === "failed") this.#sign.element.style.opacity = this.hasFailed ? "1" : "0.5";
  }

  #show(kind: SignKind | undefined): void {
    if (kind === this.#sign?.kind) return;
    if (this.#sign) removeSign(this.#sign.element, this.room);
    this.#sign = kind && { kind, element: addSign(kind, this.root, retryAll) };
    this.room.toggleAttribute("data-waiting", kind !== undefined);
    if (kind === "failed") this.onFailure();
  }
}

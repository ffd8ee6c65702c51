// The files that one figure is waiting for. Where any fails to load, it says so under the figure and offers to try again.

import { NOT_LOADED } from "../engine/problem.js";
import type { Download } from "../model/source.js";
import { engine } from "../words/en/engine.js";
import { speaking } from "../words/language.js";
import { speakerOf } from "../words/speaker.js";
import { languageOf } from "./language.js";

const { say } = speakerOf(engine);

/** Set on the nodes, since the style sheets may be what has failed. */
const LOOK = {
  notice:
    "display:flex;flex-wrap:wrap;gap:6px 12px;align-items:center;justify-content:center;margin:8px 0 0;text-align:center;font:14px/20px system-ui,sans-serif",
  button:
    "padding:7px 12px;border:1px solid;border-radius:7px;background:none;color:inherit;font:inherit;cursor:pointer",
};

export class Downloads {
  #underWay = 0;
  /** Each lets a failed download go on. */
  readonly #retries = new Set<() => void>();
  #notice: HTMLElement | undefined;

  constructor(
    private readonly root: ShadowRoot,
    private readonly onFailure: () => void,
  ) {}

  get isUnderWay(): boolean {
    return this.#underWay > 0;
  }

  get hasFailed(): boolean {
    return this.#retries.size > 0;
  }

  readonly run: Download = async (attempt, signal) => {
    for (;;) {
      signal?.throwIfAborted();
      this.#underWay++;
      try {
        return await attempt();
      } catch (error) {
        // The author needs to know which file it was.
        console.warn(`Takeaway: ${NOT_LOADED.message}`, (error as Error).cause ?? error);
      } finally {
        this.#underWay--;
        queueMicrotask(() => this.#tell());
      }
      if (!signal?.aborted) await this.#retried(signal);
    }
  };

  #retried(signal: AbortSignal | undefined): Promise<void> {
    return new Promise((resolve) => {
      const retry = (): void => {
        this.#retries.delete(retry);
        resolve();
      };
      this.#retries.add(retry);
      signal?.addEventListener("abort", () => {
        retry();
        this.#tell();
      });
      this.onFailure();
    });
  }

  /** The notice stays while its button's attempt is under way, and so keeps the focus. */
  #tell(): void {
    if (this.hasFailed) this.#notice ??= this.root.appendChild(this.#newNotice());
    this.#notice?.style.setProperty("opacity", this.hasFailed ? "1" : "0.5");
    if (this.hasFailed || this.isUnderWay) return;
    this.#notice?.remove();
    this.#notice = undefined;
  }

  #newNotice(): HTMLElement {
    const [notice, button] = [document.createElement("p"), document.createElement("button")];
    [notice.style.cssText, button.style.cssText] = [LOOK.notice, LOOK.button];
    notice.part.add("error");
    notice.setAttribute("role", "alert");
    speaking(languageOf(this.root.host), () => {
      notice.append(say("engine.notLoaded"), button);
      button.append(say("status.retry"));
    });
    button.addEventListener("click", () => {
      for (const retry of this.#retries) retry();
      this.#tell();
    });
    return notice;
  }
}

// What the element knows of the page around it.

import { additions } from "../words/additions.js";
import { withHosts } from "./language.js";

/** Work starts a little before the element scrolls into view. */
const LOOKAHEAD = "100px";
/** A page that is never idle counts as idle after this long, as does one in a browser that cannot tell. */
const IDLE_MILLISECONDS = 500;
const HALF = 0.5;
const PRINT_EVENTS = ["beforeprint", "afterprint"];

function isLight(colour: string): boolean {
  const [red = 0, green = 0, blue = 0] = colour.match(/[\d.]+(e-\d+)?/g)?.map(Number) ?? [];
  // During the probe's transition, its first number is the lightness.
  if (colour.startsWith("oklab")) return red > 0.6;
  const full = colour.startsWith("rgb") ? 255 : 1;
  return 0.3 * red + 0.6 * green + 0.1 * blue > full / 2;
}

export class Surroundings {
  isVisible = false;
  /** Whether the figure has a stage, and less than half of that is in view. */
  isStageHidden = false;
  /** Whether the page has had a quiet moment since the element joined it. */
  hasBeenIdle = false;
  isPrinting = false;
  /** In the inherited colour, with a transition that reports each change. */
  readonly probe = document.createElement("div");
  #stop: (() => void) | undefined;
  #drawnSize = "";
  #stage: { element: Element; sight: IntersectionObserver } | undefined;

  /** `room` is watched rather than the element, which has no box under `display: contents`. */
  constructor(
    private readonly room: HTMLElement,
    /** Of what may change how the figure looks. */
    private readonly onChange: () => void,
    /** Of what changes only how much it may work. */
    private readonly onAttention: () => void,
  ) {
    this.probe.className = "probe";
    this.probe.addEventListener("transitionend", () => this.onChange());
  }

  /** A page is dark if its text is light. That follows a site's own switch, which no media query does. */
  get isDark(): boolean {
    return isLight(getComputedStyle(this.probe).color);
  }

  get #size(): string {
    return `${this.room.clientWidth} ${this.room.clientHeight}`;
  }

  /** The size that the figure has given itself is no reason to draw it again. */
  noteSize(): void {
    this.#drawnSize = this.#size;
  }

  /** With the observers of the window that the element is in now. */
  watch(): void {
    this.watchStage(null);
    this.#stop?.();
    const view = this.room.ownerDocument.defaultView;
    if (!view) return;
    // A frame later, since redrawing inside the observer would resize the page's own observed boxes.
    const size = new view.ResizeObserver(() => {
      if (this.#size !== this.#drawnSize) view.requestAnimationFrame(() => this.onChange());
    });
    const visibility = new view.IntersectionObserver(
      (entries) => {
        this.isVisible = entries.at(-1)?.isIntersecting ?? false;
        this.onAttention();
      },
      { rootMargin: LOOKAHEAD },
    );
    const onIdle = (): void => {
      if (this.hasBeenIdle || !this.#stop) return;
      this.hasBeenIdle = true;
      this.onAttention();
    };
    const timer = setTimeout(onIdle, IDLE_MILLISECONDS);
    view.requestIdleCallback?.(onIdle);
    const onPrint = ({ type }: Event): void => {
      this.isPrinting = type === "beforeprint";
      this.onChange();
    };
    for (const type of PRINT_EVENTS) view.addEventListener(type, onPrint);
    const onLanguage = (): void => this.onChange();
    const marking = new view.MutationObserver(onLanguage);
    for (const one of withHosts(this.room).slice(1))
      marking.observe(one.getRootNode(), { subtree: true, attributeFilter: ["lang"] });
    additions().watchers.add(onLanguage);
    size.observe(this.room);
    visibility.observe(this.room);
    this.#stop = () => {
      clearTimeout(timer);
      for (const type of PRINT_EVENTS) view.removeEventListener(type, onPrint);
      additions().watchers.delete(onLanguage);
      marking.disconnect();
      size.disconnect();
      visibility.disconnect();
    };
    this.onChange();
  }

  watchStage(element: Element | null): void {
    if (element === (this.#stage?.element ?? null)) return;
    this.#stage?.sight.disconnect();
    this.#stage = undefined;
    const note = (isHidden: boolean): void => {
      if (isHidden === this.isStageHidden) return;
      this.isStageHidden = isHidden;
      this.onAttention();
    };
    const view = element?.ownerDocument.defaultView;
    note(false);
    if (!element || !view) return;
    const sight = new view.IntersectionObserver((entries) => note((entries.at(-1)?.intersectionRatio ?? 0) < HALF), {
      threshold: HALF,
    });
    sight.observe(element);
    this.#stage = { element, sight };
  }

  stop(): void {
    this.watchStage(null);
    this.#stop?.();
    this.#stop = undefined;
    this.isVisible = this.hasBeenIdle = false;
  }
}

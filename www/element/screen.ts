// Puts a round on screen: measures each panel, fits the figure to its height, and keeps the reader's focus.

import { render } from "preact";
import type { Model } from "../model/figure/model.js";
import type { Box } from "../panels/panel.js";
import { markOverflow } from "../ui/scrolling.js";
import { applyStyles } from "../ui/styles.js";
import { Announcer } from "./announcer.js";
import { boxesOf, type Drawing, figure, type Widths } from "./figure.js";
import { showsFirstPicture } from "./first-picture.js";
import type { Round } from "./round.js";

/** For a figure that is not laid out, such as one on a hidden slide. */
const LIKELY_WIDTH = 680;
const NARROWEST = 160;
/** A figure that would have to shrink further than this scrolls instead. */
const SMALLEST_SCALE = 0.45;

/** That of the empty panels under a notice. It is measured, since they may stand in one column or two. */
function heightOf(notice: HTMLElement): string {
  const own = notice.parentElement as HTMLElement;
  const panels = [...(notice.closest(".body")?.querySelectorAll<HTMLElement>(".panel") ?? [])];
  let bottom = 0;
  for (const { classList, offsetTop, offsetHeight } of panels.slice(panels.indexOf(own))) {
    if (!classList.contains("empty")) break;
    bottom = Math.max(bottom, offsetTop + offsetHeight);
  }
  return notice.matches(".over") ? `${bottom - own.offsetTop}px` : "";
}

export class Screen {
  readonly #announcer: Announcer;
  readonly #widths: Widths = { figure: LIKELY_WIDTH, panels: new Map() };
  #isDrawn = false;
  #hasFallback = true;

  /** `room` is as tall as the figure, or as the element where that has a height of its own. */
  constructor(
    private readonly root: ShadowRoot,
    private readonly room: HTMLElement,
    /** False for a pre-rendered tag, whose content is a picture for feed readers. */
    private readonly offersFallback: boolean,
  ) {
    this.#announcer = new Announcer(root);
    room.addEventListener(
      "scroll",
      ({ target }) => (target as Element).matches(".scrolls, .room") && markOverflow(target as Element),
      true,
    );
  }

  get hasFirstPicture(): boolean {
    return showsFirstPicture(this.room);
  }

  get stage(): Element | null {
    return this.room.querySelector("[data-panel=stage]");
  }

  /** Scrolls no further than it must. Where not all fits, the later of these panels wins. */
  bringGameIntoView({ isPlayed, makeup, wantedInView }: Model): void {
    const names = makeup.follows === "run" ? ["code", "playback", "quiz"] : isPlayed ? [] : ["line", "playback"];
    names.push("caption", "stage");
    if (wantedInView === "verdict" && makeup.has("tabs")) names.push("verdict");
    for (const name of names) this.room.querySelector(`[data-panel=${name}]`)?.scrollIntoView({ block: "nearest" });
  }

  /** It yields between changing the page and measuring it, so that figures can share a layout. */
  *show(round: Round, model: Model, isOnDark: () => boolean, onMeasured: () => void): Generator<void> {
    const { room, root, hasFirstPicture } = this;
    const focused = root.activeElement;
    applyStyles(root);
    room.classList.add("room");
    yield;
    const isDark = isOnDark();
    // Most figures have one column and no padding, and are then drawn only once.
    if (!this.#isDrawn && room.clientWidth > 0) this.#widths.figure = Math.max(NARROWEST, room.clientWidth);
    yield;
    if (!this.#isDrawn) room.replaceChildren();
    this.#isDrawn = true;
    this.#hasFallback &&= this.offersFallback && !round.isAnswered;
    let boxes: Drawing["boxes"];
    // A third time where the new heights have brought or taken away a scrollbar.
    for (let times = 1; ; times++) {
      boxes = boxesOf(round, model, this.#widths, { isDark, isPicture: false });
      render(figure({ round, model, boxes, isDark, hasFallback: this.#hasFallback }), room);
      yield;
      if (times === 3 || !this.#measure()) break;
      yield;
    }
    // What the first picture has shown is not to fade in again.
    if (hasFirstPicture) for (const animation of room.getAnimations({ subtree: true })) animation.cancel();
    onMeasured();
    const scale = this.#scaleToFit();
    for (const [name, answer] of round.answers) {
      const element = room.querySelector<HTMLElement>(`[data-panel=${name}]`);
      if (element && answer.state === "done")
        round.panels.get(name)?.settle?.(element, answer.value, model, boxes.get(name) as Box);
    }
    room.querySelectorAll(".scrolls").forEach(markOverflow);
    const notices = [...room.querySelectorAll<HTMLElement>(".notice")].map((one) => [one, heightOf(one)] as const);
    yield;
    for (const [notice, height] of notices) notice.style.height = height;
    room.className = `room ${scale === 1 ? "" : scale ? "shrunk" : "scrolled"}`;
    room.style.setProperty("--scale", scale && scale < 1 ? String(scale) : null);
    this.#announcer.speak();
    const isLost = focused?.isConnected ? focused.matches(".body") : focused && !root.activeElement;
    if (isLost) {
      const heir = room.querySelector<HTMLElement>("[data-heir]") ?? room.querySelector<HTMLElement>(".body");
      heir?.focus({ preventScroll: true });
    }
  }

  clear(): void {
    if (this.#isDrawn) render(null, this.room);
    this.#hasFallback = true;
  }

  /** What shrinks the figure to the element's height. None where the figure is to scroll instead. */
  #scaleToFit(): number | undefined {
    const scale = this.room.clientHeight / (this.room.firstElementChild as HTMLElement).offsetHeight;
    if (!(scale < 0.998)) return 1;
    const isScrolled = scale < SMALLEST_SCALE || /auto|scroll/.test(getComputedStyle(this.root.host).overflowY);
    return isScrolled ? undefined : scale;
  }

  /** Returns whether any panel is not as wide as it was drawn. */
  #measure(): boolean {
    const { figure, panels } = this.#widths;
    let isChanged = false;
    for (const { dataset, clientWidth } of this.room.querySelectorAll<HTMLElement>(".body, [data-panel]")) {
      if (clientWidth === 0) continue;
      const [name, width] = [dataset.panel, Math.max(NARROWEST, clientWidth)];
      isChanged ||= width !== ((name && panels.get(name)) || figure);
      if (name) panels.set(name, width);
      else this.#widths.figure = width;
    }
    return isChanged;
  }
}

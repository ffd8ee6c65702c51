// A cursor over the steps of a game or a run, which all the panels of a figure share.
// Every control, key and method moves it through `goTo`.

/** A move's stones gather, and then they rest. Before that, the view may have to zoom in on what the last move left. */
export type Phase = "zoom" | "gather" | "rest";

export interface Track {
  /** Identifies the game or run. The cursor starts again when this changes. */
  key: string;
  last: number;
  /** How long each phase lasts at normal speed. With no time to gather, a step has one phase. */
  milliseconds: { rest: number } & Partial<Record<Phase, number>>;
  zoomsAt?(step: number): boolean;
  /** The step that the reader has to answer something to get past. */
  waitsAt?(): number | undefined;
  onRestart?(): void;
}

export interface Pace {
  isVisible: boolean;
  speed: number;
  loop: boolean;
}

/** The end of a loop is held this many times longer than a step. */
const LOOP_PAUSE = 3;

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export class Playback {
  step = 0;
  phase: Phase = "rest";
  isPlaying = false;
  /** Whether anyone has moved it, which turns a still figure into one that steps. */
  isMoved = false;
  #track: Track | undefined;
  #loadedKey: string | undefined;
  /** A command that came before any track was loaded, to be carried out once one is. */
  #pending: { step?: number; offset?: number; isPlaying?: boolean } = {};
  #timer: ReturnType<typeof setTimeout> | undefined;
  #timed = "";
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get track(): Track | undefined {
    return this.#track;
  }

  get last(): number {
    return this.#track?.last ?? 0;
  }

  /** The step, or while the track is on its way, the one that was asked for. */
  get wantedStep(): number {
    return (this.#pending.step ?? this.step) + (this.#pending.offset ?? 0);
  }

  get furthest(): number {
    return this.#track?.waitsAt?.() ?? this.last;
  }

  get isWaiting(): boolean {
    return this.#track?.waitsAt?.() === this.step;
  }

  /** Until the next `load` there is nothing to play. */
  unload(): void {
    this.#track = undefined;
  }

  /** Unloads the track, and drops any command that was waiting for one. */
  abandon(): void {
    this.unload();
    this.#pending = {};
    this.isMoved = false;
  }

  load(track: Track, start: { step: number | null; autoplay: boolean }): void {
    this.#track = track;
    if (track.key !== this.#loadedKey) {
      this.#loadedKey = track.key;
      this.step = start.step ?? 0;
      this.phase = "rest";
      this.isPlaying = start.autoplay && !prefersStillness();
    }
    this.step = Math.max(0, Math.min(this.wantedStep, this.furthest));
    this.isPlaying = (this.#pending.isPlaying ?? this.isPlaying) && track.last > 0;
    this.#pending = {};
  }

  /** Stands at a step of a still figure. If that starts to move, it starts from the beginning. */
  standAt(step: number): void {
    this.step = step;
    this.#loadedKey = undefined;
  }

  goTo(step: number): void {
    const target = Math.max(0, Math.trunc(step) || 0);
    this.isMoved = true;
    if (this.#track) this.#move(Math.min(target, this.furthest));
    else Object.assign(this.#pending, { step: target, offset: 0 });
    this.#onChange();
  }

  readonly play = (): void => {
    if (this.#track && this.step === this.last) this.restart();
    this.#setPlaying(true);
  };

  readonly pause = (): void => this.#setPlaying(false);
  readonly previous = (): void => this.#shift(-1);
  readonly next = (): void => this.#shift(1);

  readonly restart = (): void => {
    this.#track?.onRestart?.();
    this.goTo(0);
  };

  /** Goes to a step and stays there. */
  seek(step: number): void {
    this.pause();
    this.goTo(step);
  }

  /** Sets the timer for whatever comes next. */
  schedule({ isVisible, speed, loop }: Pace): void {
    const isAtEnd = this.step === this.last;
    const hasNext = this.phase !== "rest" || (this.isPlaying && !this.isWaiting);
    const track = isVisible && hasNext ? this.#track : undefined;
    const timed = track ? [track.key, this.step, this.phase, speed, loop].join() : "";
    if (timed === this.#timed) return;
    this.#timed = timed;
    clearTimeout(this.#timer);
    if (!track) return;
    const hold = this.phase === "rest" && isAtEnd ? (loop ? LOOP_PAUSE : 0) : 1;
    this.#timer = setTimeout(() => this.#tick(loop), ((track.milliseconds[this.phase] ?? 0) * hold) / speed);
  }

  #tick(loop: boolean): void {
    this.#timed = "";
    if (this.phase !== "rest") this.phase = this.phase === "zoom" ? "gather" : "rest";
    else if (this.step < this.last) this.#move(this.step + 1);
    else if (loop) this.restart();
    else this.isPlaying = false;
    this.#onChange();
  }

  #shift(offset: number): void {
    this.pause();
    if (this.#track) this.goTo(this.step + offset);
    else this.#pending.offset = (this.#pending.offset ?? 0) + offset;
    this.isMoved = true;
  }

  #move(step: number): void {
    const gathers = step === this.step + 1 && Boolean(this.#track?.milliseconds.gather) && !prefersStillness();
    this.phase = !gathers ? "rest" : this.#track?.zoomsAt?.(step) ? "zoom" : "gather";
    this.step = step;
  }

  #setPlaying(isPlaying: boolean): void {
    this.isMoved ||= isPlaying;
    if (this.#track) this.isPlaying = isPlaying;
    else this.#pending.isPlaying = isPlaying;
    this.#onChange();
  }
}

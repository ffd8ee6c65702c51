// <takeaway-game>: attributes in, events out, and one redraw for every change between them.

import { type Playback, prefersStillness } from "../state/playback.js";
import { Session } from "../state/session.js";
import {
  ATTRIBUTES,
  type Attribute,
  type Attributes,
  attributesFrom,
  isOn,
  QUESTION_ATTRIBUTES,
  readSettings,
} from "../state/settings.js";
import { Frame } from "../views/frame.js";
import { shell } from "../views/shell.js";
import { containKeys } from "./keys.js";
import { adoptEarlyProperties, defineProperties, reflect } from "./properties.js";
import { Screen } from "./screen.js";
import { Surroundings } from "./surroundings.js";

/** Within one game, the old picture stays this long for an answer to arrive, rather than blink. */
const GRACE_MILLISECONDS = 80;

/** A server that renders the page imports this without a DOM. */
const Base = globalThis.HTMLElement ?? (Object as never);

export class GameElement extends Base {
  static readonly observedAttributes = ATTRIBUTES;

  readonly #screen: Screen;
  readonly #surroundings = new Surroundings(this, () => this.#refresh());
  #session = this.#newSession();
  #frame: Frame | undefined;
  #shownPosition: string | undefined;
  #eventKeys = new Map<string, string>();
  #isQueued = false;
  #graceTimer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    root.append(this.#surroundings.probe);
    containKeys(root);
    this.#screen = new Screen(root);
  }

  get step(): number {
    return this.#session.playback.step;
  }

  set step(value: unknown) {
    reflect(this, "step", value);
  }

  play(): void {
    this.#playback?.play();
  }

  pause(): void {
    this.#playback?.pause();
  }

  next(): void {
    this.#playback?.next();
  }

  previous(): void {
    (this.#playback ?? this.#frame?.actions)?.previous();
  }

  restart(): void {
    (this.#playback ?? this.#frame?.actions)?.restart();
  }

  goTo(step: number): void {
    this.#playback?.seek(step);
  }

  connectedCallback(): void {
    adoptEarlyProperties(this);
    this.#surroundings.watch();
  }

  disconnectedCallback(): void {
    // A move is a removal and an insertion, and keeps everything.
    queueMicrotask(() => this.isConnected || this.#release());
  }

  attributeChangedCallback(name: Attribute, before: string | null, now: string | null): void {
    const { playback } = this.#session;
    if (name === "step" && now !== null && this.#frame) this.#playback?.goTo(readSettings({ step: now }).step ?? 0);
    if (before === now) return;
    if (name === "view") playback.abandon();
    if (name === "hide-answer") this.#session.forget("secret");
    if (name === "autoplay" && this.#frame) (isOn(now) && !prefersStillness() ? playback.play : playback.pause)();
    if (QUESTION_ATTRIBUTES.some((asked) => asked === name)) this.#session.supersede();
    this.#refresh();
  }

  /** In the play view the cursor follows the game, and is not the page's to move. */
  get #playback(): Playback | undefined {
    return readSettings(this.#session.attributes).view === "play" ? undefined : this.#session.playback;
  }

  #newSession(): Session {
    return new Session({
      read: () => attributesFrom((name) => this.getAttribute(name)),
      write: (changes) => this.#write(changes),
      refresh: () => this.#refresh(),
    });
  }

  #write(changes: Attributes): void {
    const attributes = ATTRIBUTES.filter((name) => name in changes && changes[name] !== this.getAttribute(name));
    for (const name of attributes) reflect(this, name, changes[name]);
    // Later, so that a listener that sets an attribute has the last word.
    if (attributes.length > 0) queueMicrotask(() => this.#emit("takeaway-change", { attributes }));
  }

  #emit(name: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(name, { detail: structuredClone(detail), bubbles: true, composed: true }));
  }

  #refresh(): void {
    if (this.#isQueued) return;
    this.#isQueued = true;
    queueMicrotask(() => {
      this.#isQueued = false;
      if (this.isConnected) this.#draw();
    });
  }

  #draw(): void {
    const { requests, playback, writtenKey } = this.#session;
    const { isVisible } = this.#surroundings;
    requests.setAwake(isVisible);
    playback.unload();
    const frame = new Frame(this.#session, this.#surroundings);
    const content = shell(frame);
    requests.sweep();
    playback.schedule({ ...frame.settings, isVisible });

    const waited = requests.waitedMilliseconds();
    clearTimeout(this.#graceTimer);
    if (waited !== undefined && waited < GRACE_MILLISECONDS && writtenKey === this.#shownPosition) {
      this.#graceTimer = setTimeout(() => this.#refresh(), GRACE_MILLISECONDS - waited);
      return;
    }
    this.#frame = frame;
    this.#shownPosition = writtenKey;
    this.#screen.show(content, waited !== undefined || !isVisible);
    this.#screen.speak(frame.sentences);
    for (const effect of frame.effects) effect(this.shadowRoot as ShadowRoot);

    const earlier = this.#eventKeys;
    this.#eventKeys = new Map([...frame.events].map(([name, { key }]) => [name, key]));
    for (const [name, { key, detail }] of frame.events) if (earlier.get(name) !== key) this.#emit(name, detail);
  }

  #release(): void {
    clearTimeout(this.#graceTimer);
    this.#surroundings.stop();
    this.#session.supersede();
    this.#session.requests.setAwake(false);
    this.#session.playback.schedule({ isVisible: false, speed: 1, loop: false });
    this.#session = this.#newSession();
    this.#frame = this.#shownPosition = undefined;
    this.#eventKeys.clear();
    this.#screen.show(null, false);
  }
}

defineProperties(GameElement.prototype);

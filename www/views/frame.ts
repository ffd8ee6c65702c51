// One redraw: what a view may read, and what it leaves for the element to do afterwards.

import type { Operation, Operations } from "../engine/protocol.js";
import type { Description, Solver } from "../engine/results.js";
import type { TakeawayEvents } from "../state/events.js";
import type { Track } from "../state/playback.js";
import type { Request } from "../state/requests.js";
import type { Session } from "../state/session.js";
import { readSettings, type Settings } from "../state/settings.js";

export interface Place {
  isDark: boolean;
  width: number;
}

// Drawings need their width before they are laid out, so these repeat the figures in styles/layout.css.
const INSET = { narrow: 26, wide: 50, wideFrom: 520 };
const SPLIT = { from: 860, gap: 24 };
const BESIDE = { from: 820, takes: 352 };

export class Frame {
  readonly settings: Settings;
  /** The width inside the frame. */
  readonly width: number;
  readonly isDark: boolean;
  readonly sentences: string[] = [];
  readonly effects: ((root: ShadowRoot) => void)[] = [];
  readonly events = new Map<string, { key: string; detail: unknown }>();
  /** A view without playback may give these methods a meaning of its own. */
  actions: { previous(): void; restart(): void } | undefined;

  constructor(
    readonly session: Session,
    place: Place,
  ) {
    this.settings = readSettings(session.attributes);
    const { theme } = this.settings;
    this.isDark = theme === "auto" ? place.isDark : theme === "dark";
    this.width = Math.max(200, place.width - (place.width < INSET.wideFrom ? INSET.narrow : INSET.wide));
  }

  /** The width of either half of a `.split`. */
  get splitWidth(): number {
    return this.width >= SPLIT.from ? (this.width - SPLIT.gap) / 2 : this.width;
  }

  /** The width of the main part of a `.beside`. */
  get besideWidth(): number {
    return this.width >= BESIDE.from ? this.width - BESIDE.takes : this.width;
  }

  /** Whether the result must not be given away yet. */
  get isSecret(): boolean {
    return this.settings.hideAnswer && !this.#secret.isRevealed;
  }

  get #secret(): { isRevealed: boolean } {
    return this.session.remember("secret", this.session.positionKey, () => ({ isRevealed: false }));
  }

  readonly reveal = (): void => this.set(this.#secret, { isRevealed: true });

  use<Name extends Operation>(operation: Name, question: object): Request<Operations[Name]> {
    return this.session.requests.use(operation, question);
  }

  /** Changes a view's remembered state, and redraws. */
  set<State extends object>(state: State, changes: Partial<State>): void {
    Object.assign(state, changes);
    this.session.refresh();
  }

  load(track: Track): void {
    this.session.playback.load(track, this.settings);
  }

  /** The event fires unless the last frame named it with the same key. */
  emit<Name extends keyof TakeawayEvents>(name: Name, key: string, detail: TakeawayEvents[Name]): void {
    this.events.set(name, { key, detail });
  }

  /** Offers a sentence to screen readers, and returns it. */
  say(sentence: string): string {
    this.sentences.push(sentence);
    return sentence;
  }
}

/** The question about a description's position, without its opening. */
export function about({ game, misere, position }: Description, method?: { solver: Solver; order: string }): object {
  return { game, misere, [typeof position === "number" ? "n" : "piles"]: position, ...method };
}

// What pages may rely on: the element's properties, methods and events.

import type { TakeawayEvents } from "../model/figure/events.js";

type Value = string | number | bigint;
type List = readonly (Value | { pile: number; take: number })[];

/** Each property mirrors its attribute. Setting one to `null` removes the attribute. */
export interface TakeawayGame extends HTMLElement {
  get game(): string | null;
  set game(value: string | List | null);
  get n(): string | null;
  set n(value: Value | null);
  get piles(): string | null;
  set piles(value: string | List | null);
  get row(): string | null;
  set row(value: string | readonly Value[] | null);
  get secondRow(): string | null;
  set secondRow(value: string | readonly Value[] | null);
  get opening(): string | null;
  set opening(value: Value | List | null);
  get speed(): string | null;
  set speed(value: Value | null);
  get players(): string | null;
  set players(value: string | readonly string[] | null);
  get show(): string | null;
  set show(value: string | readonly string[] | null);
  get played(): string | null;
  set played(value: Value | List | null);
  get upTo(): string | null;
  set upTo(value: Value | null);
  get rowWidth(): string | null;
  set rowWidth(value: Value | null);
  get modulus(): string | null;
  set modulus(value: Value | null);
  /** Reads as the step on show. */
  get step(): number;
  set step(value: Value | null);
  solver: string | null;
  order: string | null;
  view: string | null;
  tool: string | null;
  computer: string | null;
  controls: string | null;
  theme: string | null;
  codeLanguage: string | null;
  colourBy: string | null;
  colorBy: string | null;
  guess: string | null;
  misere: boolean;
  autoplay: boolean;
  loop: boolean;
  hideAnswer: boolean;
  quiz: boolean;
  values: boolean;
  hints: boolean;
  /** On unless the attribute turns it off. */
  help: boolean;

  play(): void;
  pause(): void;
  next(): void;
  previous(): void;
  goTo(step: number): void;
  restart(): void;
}

type CustomEvents = { [Name in keyof TakeawayEvents]: CustomEvent<TakeawayEvents[Name]> };

declare global {
  interface HTMLElementTagNameMap {
    "takeaway-game": TakeawayGame;
  }

  interface GlobalEventHandlersEventMap extends CustomEvents {}
}

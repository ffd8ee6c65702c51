// One figure's controllers. Their methods that return a request are for a panel's `ask`; the others are its actions.

import { isAmong, QUESTION_ATTRIBUTES } from "./attributes.js";
import { CurrentQuestion } from "./current-question.js";
import { type Offer, PATIENCE } from "./requests.js";
import { State } from "./state.js";
import { Stepper } from "./stepper.js";
import { Tabs } from "./tabs.js";

/** Optional methods of a controller, which the model calls on every controller that has them. */
export interface Duties {
  /** After each round of asking: sets the timers for whatever comes next. */
  schedule?(): void;
  /** Called when the page sets another game or position. */
  leavePosition?(): void;
  /** Resets the controller's fields to the values of the attributes. */
  forgetTyping?(): void;
  /** Submits text that is typed but not yet applied. Resolves to false if that is newly refused. */
  useTyping?(): Promise<boolean>;
}

export class Model extends State {
  readonly question = new CurrentQuestion(this);
  readonly stepper = new Stepper(this);
  readonly tabs = new Tabs(this, this.question);
  readonly #controllers = new Map<unknown, Duties>();

  /** The figure's one controller of this kind. A panel imports those that it uses, so no other figure loads them. */
  use<Controller extends object>(Kind: new (model: Model, question: CurrentQuestion) => Controller): Controller {
    if (!this.#controllers.has(Kind)) this.#controllers.set(Kind, new Kind(this, this.question));
    return this.#controllers.get(Kind) as Controller;
  }

  accept({ changes }: Offer): void {
    if (Object.keys(changes).some((name) => isAmong(QUESTION_ATTRIBUTES, name))) this.question.change(changes);
    else this.set(changes);
  }

  touch(): void {
    // A redraw during the click would put a checkbox back before its change is heard.
    if (!this.isTouched) setTimeout(this.refresh);
    this.isTouched = true;
    // Even a press that does nothing, such as the second of a double tap, extends the burst of presses.
    if (this.stepTimer) this.showStep();
  }

  leavePosition(): void {
    for (const controller of this.#controllers.values()) controller.leavePosition?.();
  }

  forgetTyping(): void {
    for (const controller of this.#controllers.values()) controller.forgetTyping?.();
    this.question.refusal = undefined;
    this.refresh();
  }

  async useTyping(): Promise<boolean> {
    for (const controller of this.#controllers.values()) if ((await controller.useTyping?.()) === false) return false;
    return true;
  }

  /** Ends a round of asking: cancels what nobody named, and sets the timers for whatever comes next. */
  conclude(): void {
    this.requests.sweep();
    this.playback.schedule({ ...this.settings, isVisible: this.isVisible });
    for (const controller of this.#controllers.values()) controller.schedule?.();
  }

  stop(): void {
    this.isVisible = false;
    this.question.supersede();
    this.requests.setPatience(PATIENCE.asleep);
    this.conclude();
  }
}

// What a template may write on the tag. It follows the element's own lists, so a new attribute or choice is here too.

import type { TakeawayGame } from "../element/interface.js";
import type { Amount, Method, Opening, Rules, SeveralPiles } from "../engine/query.js";
import type { Attribute } from "../model/figure/attributes.js";
import type { TakeawayEvents } from "../model/figure/events.js";
import type { CHOICES } from "../model/figure/settings.js";

export type CamelCase<Name> = Name extends `${infer Head}-${infer Tail}`
  ? `${Head}${Capitalize<CamelCase<Tail>>}`
  : Name;

type Choices = typeof CHOICES & { "color-by": (typeof CHOICES)["colour-by"] };

/** What these take besides text and numbers: lists, and names for an editor to offer. */
interface Extras extends Method {
  game: Rules["game"];
  piles: SeveralPiles["piles"];
  row: readonly Amount[];
  "second-row": readonly Amount[];
  opening: Opening["opening"];
  played: Opening["opening"];
  show: readonly string[];
  players: readonly string[];
}

/** Does not compile while an attribute is missing from `TakeawayGame`. */
type Properties = { [Name in Attribute]: TakeawayGame[CamelCase<Name>] };

type Value<Name extends Attribute> = Name extends keyof Choices
  ? Choices[Name][number]
  : Properties[Name] extends boolean
    ? boolean | "true" | "false"
    : Exclude<Amount, string> | (string & {}) | (Name extends keyof Extras ? Extras[Name] : never);

export type AttributeProps = { [Name in Attribute]?: Value<Name> | "" | null | undefined };

export type Listeners = {
  [Name in keyof TakeawayEvents]?: ((event: CustomEvent<TakeawayEvents[Name]>) => void) | undefined;
};

// `takeaway-games/vue`. A declaration file, since Vue is not installed here; tests/wide checks it against Vue.

import type { HTMLAttributes, PublicProps } from "vue";
import type { TakeawayGame } from "../element/interface.js";
import type { AttributeProps, CamelCase, Listeners } from "./props.js";

/** Vue's checker turns the names in a template into camel case before it looks them up. */
type CamelProps = { [Name in keyof AttributeProps as CamelCase<Name>]: AttributeProps[Name] };
type EventProps = { [Name in keyof Listeners as CamelCase<`on-${Name}`>]: Listeners[Name] };

export type TakeawayGameProps = HTMLAttributes & PublicProps & AttributeProps & CamelProps & EventProps;

declare module "vue" {
  interface GlobalComponents {
    /** The checker knows a tag only as a component. The element itself has no `$props`. */
    "takeaway-game": new () => TakeawayGame & { $props: TakeawayGameProps };
  }
}

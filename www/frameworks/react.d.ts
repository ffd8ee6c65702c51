// `takeaway-games/react`. A declaration file, since React is not installed here; tests/wide checks it against React.

import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { TakeawayGame } from "../element/interface.js";
import type { AttributeProps, Listeners } from "./props.js";

/** React listens for exactly the name that follows `on`. */
type EventProps = { [Name in keyof Listeners as `on${Name}`]: Listeners[Name] };

export type TakeawayGameProps = DetailedHTMLProps<HTMLAttributes<TakeawayGame>, TakeawayGame> &
  AttributeProps &
  EventProps;

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "takeaway-game": TakeawayGameProps;
    }
  }
}

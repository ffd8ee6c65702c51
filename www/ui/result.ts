// How a game on a row comes out, as a part of a sentence.

import "../words/en/leads.js";
import { Fragment, h, type VNode } from "preact";
import type { Players } from "../model/figure/settings.js";
import { playerAt } from "../model/game/record.js";
import { say, weave } from "../words/say.js";
import { player } from "./marks.js";

export interface Result {
  /** The first player's points less the second's. Where nothing is scored, only its sign counts. */
  lead: number;
  isScored: boolean;
  isSolo?: boolean | undefined;
}

export function sideAhead({ lead, isSolo }: Result): number {
  return lead > 0 || isSolo ? 0 : 1;
}

function keyOf({ lead, isScored, isSolo }: Result) {
  return isSolo ? "lead.alone" : !isScored ? "lead.wins" : lead ? "lead.winsBy" : "lead.tie";
}

function marginOf({ lead, isSolo }: Result): number {
  return isSolo ? lead : Math.abs(lead);
}

export function resultText(result: Result, players: Players): string {
  return say(keyOf(result), { player: playerAt(players, sideAhead(result)), margin: marginOf(result) });
}

/** With the name in its colour. */
export function resultMarkup(result: Result, players: Players): VNode {
  const side = sideAhead(result);
  return h(
    Fragment,
    {},
    weave(keyOf(result), { player: player(playerAt(players, side), side), margin: marginOf(result) }),
  );
}

// Why this answer: every first move, and what comes of it.

import "../../words/en/leads.js";
import "../../words/en/moves.js";
import "../../words/en/other-moves.js";
import "../../words/en/play.js";
import { Component, type ComponentChildren, type VNode } from "preact";
import type { ListedMove } from "../../engine/results.js";
import { isRow } from "../../engine/rows.js";
import type { Model } from "../../model/figure/model.js";
import type { Players } from "../../model/figure/settings.js";
import { type FirstMoves, Watching } from "../../model/game/watch.js";
import { Checkbox } from "../../ui/controls.js";
import { player } from "../../ui/marks.js";
import { resultMarkup } from "../../ui/result.js";
import { Rest } from "../../ui/status.js";
import { actLabel, actText } from "../../words/acts.js";
import { type Language, language } from "../../words/language.js";
import { moveLeaving, moveOrder } from "../../words/moves.js";
import { positionLabel, writtenOut } from "../../words/numbers.js";
import { say, weave } from "../../words/say.js";
import { pager } from "./pager.js";

const FILTER_FROM = 6;
/** A list this short is shown whole, even where it needs more than the room that was kept. */
export const WHOLE_UP_TO = 10;

interface Row {
  move: ListedMove;
  wins: boolean | null;
  /** Whether a plain list opens at this move, since those around it may not be judged. */
  isProof: boolean;
  /** None where no other panel would show the choice. */
  isChosen: boolean | undefined;
  /** Where the moves have words of their own, what this one leaves stands with its result. */
  left: string | false;
  isBest: boolean;
  isSolo: boolean;
  first: string;
  second: string;
  watch: Watching;
  /** A row is drawn again when this changes. */
  language: Language;
}

function result({
  move: { move, length, reply, act, margin },
  wins,
  isBest,
  isSolo,
  first,
  second,
}: Row): ComponentChildren {
  if (wins === null) return say("moves.unjudged");
  if (act && margin !== undefined)
    return [
      `${say("lead.now", { points: actLabel(act) })} · `,
      resultMarkup({ lead: margin, isScored: true, isSolo }, [first, second]),
      isBest && [" · ", <b>{say("lead.best")}</b>],
    ];
  const name = wins ? player(first, 0) : player(second, 1);
  if (length === null) return weave("moves.wins", { player: name });
  if (wins || reply === null || typeof move === "object") return weave("moves.winsIn", { player: name, count: length });
  return weave("moves.winsReplying", { player: name, count: length, reply });
}

class FirstMove extends Component<Row> {
  /** Hundreds of rows stay as they are while the line plays. */
  override shouldComponentUpdate(next: Row): boolean {
    return Object.entries(next).some(([name, value]) => value !== this.props[name as keyof Row]);
  }

  render(row: Row): VNode {
    const { move, left, isChosen, isProof, watch } = row;
    const words = (
      <span>
        {move.act ? actText(move.act) : left ? moveOrder(move.move) : moveLeaving(move)}{" "}
        <small>
          {left && `${left} · `}
          {result(row)}
        </small>
      </span>
    );
    if (isChosen === undefined) return <p class={isProof ? "proof" : ""}>{words}</p>;
    // The class stands in for `:has(:checked)`, which Firefox learnt only in version 121.
    return (
      <label class={isChosen ? "chosen" : ""}>
        <input type="radio" name="first-move" checked={isChosen} onClick={() => watch.openWith(move.move)} />
        {words}
      </label>
    );
  }
}

export function firstMoves(
  { start, kind, chosen, chosenWins, bestMargin, isSolo, page, listed, count, winning, moreWin, rest }: FirstMoves,
  model: Model,
  players: Players,
  isChoice: boolean,
  { filter, isLarge, mayGrow }: { filter: number; isLarge: boolean; mayGrow: boolean },
): VNode {
  const watch = model.use(Watching);
  const hasOwnWords = /split|board|stairs|odd/.test(kind);
  const isByPlace = isRow(start) || hasOwnWords;
  return (
    <>
      <p class="title" id="first-moves">
        {isChoice
          ? say("moves.title", { player: players[0] })
          : say("moves.titleFrom", { player: players[0], position: positionLabel(start) })}{" "}
        {(listed >= FILTER_FROM || count !== listed) && (
          <span class="quiet">
            {count === null
              ? say("moves.many", { listed })
              : say(count === listed ? "play.choices" : "moves.some", { listed, count })}
          </span>
        )}
      </p>
      {rest ? (
        <Rest request={rest} model={model} />
      ) : (
        filter > 0 &&
        listed >= FILTER_FROM &&
        (bestMargin !== null || !!winning) && (
          <div class="over-moves">
            <Checkbox
              label={
                bestMargin === null && !moreWin
                  ? say("moves.onlyWinning", { count: winning as number, player: players[0] })
                  : say("lead.onlyBest")
              }
              isOn={watch.isFiltered}
              change={watch.filter}
            />
          </div>
        )
      )}
      {count === 0 && <p class="quiet">{say("moves.none")}</p>}
      <div
        key="list"
        class={`first-moves scrolls ${isChoice ? "" : "listed"} ${mayGrow && listed <= WHOLE_UP_TO ? "short" : ""} ${isLarge || isByPlace ? "two-lines" : ""}`}
        role="group"
        aria-labelledby="first-moves"
        tabIndex={isChoice ? undefined : 0}
      >
        {page.items.map((move) => {
          const wins = move === chosen ? chosenWins : move.wins;
          return (
            <FirstMove
              move={move}
              wins={wins}
              left={hasOwnWords && Array.isArray(start) && writtenOut(move.to)}
              isChosen={isChoice ? move === chosen : undefined}
              isProof={isLarge && move === chosen}
              isBest={move.margin === bestMargin}
              isSolo={isSolo}
              first={players[0]}
              second={players[1]}
              watch={watch}
              language={language()}
            />
          );
        })}
      </div>
      {pager(page, isByPlace)}
    </>
  );
}

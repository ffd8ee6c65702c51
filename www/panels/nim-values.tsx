// Why a position wins: the piles' nim-values added in binary without carrying, and where one pile's value comes from.

import "../styles/nim-values.css";
import "../words/en/nim-values.js";
import "../words/en/stage.js";
import type { VNode } from "preact";
import type { Move, Valued } from "../engine/results.js";
import { type Explained, Explanation } from "../model/game/nim-values.js";
import { playerAt } from "../model/game/record.js";
import { BinarySum, followChosen, sumHeight } from "../ui/binary-sum.js";
import { follow } from "../ui/scrolling.js";
import { isSplit, moveOrder, type SplitMove } from "../words/moves.js";
import { digits, positionLabel } from "../words/numbers.js";
import { say } from "../words/say.js";
import { sizeForAll, sizeForAny } from "../words/text-size.js";
import { linesOf, nameLength, type Outline, type Panel, pileLength, titleHeight, writtenPiles } from "./panel.js";

const STRIP = 74;
const LONGEST = { title: 66, note: 76, ofPile: 24, sum: 92 };
/** The XOR of more values is not written out in a sentence. */
const MOST_TERMS = 4;

function partsOf({ left, right }: SplitMove): number[] {
  return [left, right].filter(Boolean);
}

function moveLabel(move: Move | null): string {
  if (move === null) return say("nim.missing");
  if (!isSplit(move)) return say("nim.take", { take: move as number });
  const parts = partsOf(move);
  return parts.length > 0 ? say("nim.leave", { parts: parts.map(digits).join(" + ") }) : say("nim.take", move);
}

/** What the values mean for the player to move. */
function title(
  { sizes, piles, winning, isEndgame, firstPlayerWins }: Explained,
  player: string,
  hasTable: boolean,
): string {
  const [move] = winning ?? [];
  const isOwnValue = !hasTable && !isEndgame;
  const { size, value } = piles[0] as Valued;
  const values = { size: sizes.length > 1 ? positionLabel(sizes) : size, value, player };
  if (isSplit(move)) return say(hasTable ? "nim.split" : "nim.value.split", { player, move: moveOrder(move) });
  if (typeof move === "object" && "pile" in move) {
    const kind = isOwnValue ? "nim.value.winning" : isEndgame ? "nim.endgame" : "nim.move";
    return say(kind, { ...values, take: move.take, pile: move.pile + 1 });
  }
  if (firstPlayerWins) return say("nim.stuck", values);
  return say(isOwnValue ? "nim.value.losing" : isEndgame ? "nim.singles" : "nim.cancel", values);
}

function titleRoom(outline: Outline): number {
  const words = sizeForAny(LONGEST.title, /^nim.(move|cancel|endgame|value\.)/);
  return titleHeight(words + nameLength(outline) + pileLength(outline), outline);
}

/** The values one move away, each over the amount that leads to it, with the first gap marked. */
function strip({ value, nearby, largest }: Valued): VNode {
  const more = <li class="more">…</li>;
  return (
    <ol class="nearby scrolls" tabIndex={0} aria-label={say("nim.nearby")}>
      {nearby.map(([near, move], index) => (
        <>
          {index > 0 && nearby[index - 1]?.[0] !== near - 1 && more}
          <li class={near === value ? "missing least" : move === null ? "missing" : ""}>
            <b>{digits(near)}</b> {moveLabel(move)}
          </li>
        </>
      ))}
      {(largest ?? 0) > (nearby.at(-1)?.[0] ?? 0) && more}
    </ol>
  );
}

export const nimValues: Panel<Explained | undefined> = {
  height(outline) {
    const piles = writtenPiles(outline).length;
    const own =
      STRIP +
      titleRoom(outline) +
      4 +
      20 *
        linesOf(
          sizeForAll(LONGEST.note + (piles < 2 ? 0 : LONGEST.ofPile), /^nim.(ofPile|smallest)/),
          14,
          outline.width,
        );
    const table = sumHeight(piles) + 17 + 18 * linesOf(sizeForAny(LONGEST.sum, /^nim.(odd|even)/), 12, outline.width);
    return piles < 2 ? own : own + table;
  },
  ask: (model) => model.use(Explanation).values(),
  draw(explained, model, box) {
    if (!explained) return <p class="quiet withheld-values">{say("nim.withheld")}</p>;
    const { sizes, piles, chosen, sum, isEndgame, side } = explained;
    const pile = piles[chosen] as Valued;
    // Where piles split, their number changes from step to step, and the room that was kept does not.
    const rows = (model.makeup.family === "split" ? writtenPiles(box) : piles).length;
    const isSeveral = rows > 1;
    const terms = piles.length > MOST_TERMS ? "XOR" : piles.map(({ value }) => digits(value)).join(" XOR ");
    const usual = model.question.lastGood?.misere ? "nim.misere" : sum > 0 ? "nim.odd" : "nim.even";
    const note = sizes.length > piles.length && !box.isPicture ? "nim.part" : isEndgame ? "nim.beyondSum" : usual;
    const [move, value = 0] = explained.winning ?? [];
    const after =
      typeof move === "object" && "pile" in move
        ? {
            pile: move.pile,
            size: (sizes[move.pile] ?? 0) - move.take,
            value,
            ...(isSplit(move) && { parts: partsOf(move) }),
          }
        : undefined;
    // Beside a game, nothing may move from one step to the next.
    const isFollowing = box.follows === "game";
    return (
      <>
        <p
          class="picture-title"
          style={isFollowing ? { minHeight: `${titleRoom(box)}px` } : undefined}
          data-spoken={isFollowing && !box.has("caption") ? "" : undefined}
        >
          {title(explained, playerAt(box.settings.players, side), isSeveral)}
        </p>
        {isSeveral && (
          <BinarySum
            {...{ piles, sum, after, chosen, side }}
            added={piles.length}
            count={sizes.length}
            marksOdd={!isEndgame}
            choose={(pile) => model.use(Explanation).choose(pile)}
            room={{ ...box, height: sumHeight(rows) }}
          />
        )}
        {isSeveral && <p class="note">{say(note, { shown: piles.length, count: sizes.length })}</p>}
        <p class="quiet" data-spoken={isSeveral ? "" : undefined}>
          {isSeveral && say("nim.ofPile", { value: pile.value, pile: chosen + 1 })}{" "}
          {say(pile.largest === null ? "nim.noMove" : isSeveral || piles.length === 1 ? "nim.smallest" : "nim.parts", {
            size: pile.size,
            terms,
            sum,
          })}
        </p>
        {strip(pile)}
      </>
    );
  },
  settle(element, explained) {
    const piles = explained?.piles;
    follow(element.querySelector(".nearby"), element.querySelector<HTMLElement>(".least"), [piles, explained?.chosen]);
    followChosen(element, [piles]);
  },
};

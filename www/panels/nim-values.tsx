// Why a position wins: the piles' nim-values added in binary without carrying, and where one pile's value comes from.

import "../styles/nim-values.css";
import "../styles/tables.css";
import "../words/en/nim-values.js";
import "../words/en/pattern.js";
import "../words/en/play.js";
import type { VNode } from "preact";
import type { Valued } from "../engine/results.js";
import type { Model } from "../model/figure/model.js";
import { type Explained, Explanation } from "../model/game/nim-values.js";
import { Button } from "../ui/controls.js";
import { follow } from "../ui/scrolling.js";
import { digits } from "../words/numbers.js";
import { say } from "../words/say.js";
import { sizeForAll, sizeForAny } from "../words/text-size.js";
import { type Box, linesOf, type Panel, titleHeight } from "./panel.js";

const ROW = 26;
/** More piles scroll, and the list then ends in the middle of a row. */
const MOST_ROWS = 6.5;
/** The header, the XOR and the move. */
const OTHER_ROWS = 3;
const PICTURED_PILES = 16;
const STRIP = 74;
/** The room for a row's name, and for its name with the decimal columns. */
const [NAME, WORDS] = [108, 230];
const BIT = { least: 7, most: 26, largestFont: 15 };
const LONGEST = { title: 72, note: 76, ofPile: 24, sum: 92 };

function sum({ piles, sum, winning, chosen, isEndgame }: Explained, model: Model, { width, isPicture }: Box): VNode {
  const explanation = model.use(Explanation);
  const length = Math.max(...piles.map(({ value }) => value.toString(2).length));
  const binary = (value: number): string[] => [...value.toString(2).padStart(length, "0")];
  const odd = binary(isEndgame ? 0 : sum);
  // Where not all of it fits, the bits are what explains the move.
  const name = sizeForAny(NAME, /^nim.after/);
  const words = name + sizeForAll(WORDS - NAME, /^(nim.stones|map.colour.nim)/);
  const hasDecimals = words + length * BIT.least <= width;
  const hasSizes = hasDecimals && piles.some(({ size, value }) => size !== value);
  const pitch = Math.max(BIT.least, Math.min(BIT.most, (width - (hasDecimals ? words : name)) / length));
  const row = (head: VNode | string, size: string, value: number, look = ""): VNode => (
    <tr class={look}>
      <th scope="row" colSpan={hasSizes && !size ? 2 : 1}>
        {head}
      </th>
      {hasSizes && size && <td>{size}</td>}
      {hasDecimals && <td>{digits(value)}</td>}
      <td class="bits" style={{ "--bit": `${pitch}px`, fontSize: `${Math.min(BIT.largestFont, 1.5 * pitch)}px` }}>
        {binary(value).map((bit, place) => (
          <span class={`bit-${bit} ${odd[place] === "1" ? "odd" : ""}`}>{bit}</span>
        ))}
      </td>
    </tr>
  );
  const [move, left = 0] = winning ?? [];
  const moved = typeof move === "object" && move;
  return (
    // Two boxes, since the fade of a box that scrolls down would cover the rows that stay put.
    <div class="scrolls">
      <div
        class={piles.length > MOST_ROWS ? "sum long" : "sum"}
        tabIndex={0}
        role="group"
        aria-label={say("nim.label")}
      >
        <table>
          <thead>
            <tr>
              <th>
                <span class="unseen">{say("play.piles")}</span>
              </th>
              {hasSizes && <th>{say("nim.stones")}</th>}
              {hasDecimals && <th>{say("map.colour.nim")}</th>}
              <th>{say(hasDecimals ? "nim.binary" : "nim.valueInBinary")}</th>
            </tr>
          </thead>
          <tbody>
            {piles.map(
              ({ size, value }, pile) =>
                (!isPicture || pile === chosen || pile < PICTURED_PILES - Number(chosen >= PICTURED_PILES)) &&
                row(
                  <Button class="link" aria-pressed={pile === chosen} action={() => explanation.choose(pile)}>
                    {say("play.pile", { pile: pile + 1 })}
                  </Button>,
                  digits(size),
                  value,
                ),
            )}
          </tbody>
          <tfoot>
            {row(say("nim.sum"), "", sum)}
            {moved &&
              row(
                say("nim.after", { pile: moved.pile + 1 }),
                digits((piles[moved.pile]?.size ?? 0) - moved.take),
                left,
                "after",
              )}
          </tfoot>
        </table>
      </div>
    </div>
  );
}

function title({ winning, isEndgame, firstPlayerWins }: Explained, player: string): string {
  const [move] = winning ?? [];
  if (typeof move !== "object")
    return say(firstPlayerWins ? "nim.stuck" : isEndgame ? "nim.singles" : "nim.cancel", { player });
  const values = { player, take: move.take, pile: move.pile + 1 };
  return say(isEndgame ? "nim.endgame" : "nim.move", values);
}

/** The values one move away, each over the amount that leads to it, with the first gap marked. */
function strip({ value, nearby, largest }: Valued): VNode {
  const more = <li class="more">…</li>;
  return (
    <ol class="nearby scrolls" tabIndex={0} aria-label={say("nim.nearby")}>
      {nearby.map(([near, take], index) => (
        <>
          {index > 0 && nearby[index - 1]?.[0] !== near - 1 && more}
          <li class={near === value ? "missing least" : take === null ? "missing" : ""}>
            <b>{digits(near)}</b> {take === null ? say("nim.missing") : say("nim.take", { take })}
          </li>
        </>
      ))}
      {(largest ?? 0) > (nearby.at(-1)?.[0] ?? 0) && more}
    </ol>
  );
}

export const nimValues: Panel<Explained> = {
  height(outline) {
    const piles = outline.attributes.piles?.match(/\d[^,;\s]*/g)?.length ?? 0;
    const own =
      STRIP +
      titleHeight(sizeForAny(LONGEST.title, /^nim.(move|cancel|endgame)/), outline) +
      4 +
      20 *
        linesOf(
          sizeForAll(LONGEST.note + (piles < 2 ? 0 : LONGEST.ofPile), /^nim.(ofPile|smallest)/),
          14,
          outline.width,
        );
    const table =
      ROW * (Math.min(piles, MOST_ROWS) + OTHER_ROWS) +
      18 +
      18 * linesOf(sizeForAny(LONGEST.sum, /^nim.(odd|even)/), 12, outline.width);
    return piles < 2 ? own : own + table;
  },
  ask: (model) => model.use(Explanation).values(),
  draw(explained, model, box) {
    const { piles, chosen } = explained;
    const pile = piles[chosen] as Valued;
    const isSeveral = piles.length > 1;
    const note = explained.isEndgame ? "nim.beyondSum" : explained.sum > 0 ? "nim.odd" : "nim.even";
    return (
      <>
        <p class="picture-title">{isSeveral ? title(explained, box.settings.players[0]) : say("nim.value", pile)}</p>
        {isSeveral && sum(explained, model, box)}
        {box.isPicture && piles.length > PICTURED_PILES && (
          <p class="note">{say("nim.part", { shown: PICTURED_PILES, count: piles.length })}</p>
        )}
        {isSeveral && <p class="note">{say(note)}</p>}
        <p class="quiet" data-spoken={isSeveral ? "" : undefined}>
          {isSeveral && say("nim.ofPile", { ...pile, pile: chosen + 1 })} {say("nim.smallest", pile)}
        </p>
        {strip(pile)}
      </>
    );
  },
  settle(element, { piles, chosen }) {
    const [sum, nearby] = [".sum", ".nearby"].map((part) => element.querySelector(part));
    follow(nearby ?? null, element.querySelector<HTMLElement>(".least"), [piles, chosen]);
    follow(sum ?? null, element.querySelector("[aria-pressed=true]")?.closest("tr"), [piles], 2 * ROW);
  },
};

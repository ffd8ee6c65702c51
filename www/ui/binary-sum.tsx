// Piles' nim-values added in binary without carrying, and the move that cancels the sum.

import "../styles/nim-values.css";
import "../styles/tables.css";
import "../words/en/nim-values.js";
import "../words/en/pattern.js";
import "../words/en/play.js";
import type { VNode } from "preact";
import { digits } from "../words/numbers.js";
import { say } from "../words/say.js";
import { sizeForAll, sizeForAny } from "../words/text-size.js";
import { Button } from "./controls.js";
import { sideOf } from "./marks.js";
import { follow } from "./scrolling.js";

const ROW = 26;
/** More piles scroll, and the list then ends in the middle of a row. */
const MOST_ROWS = 6.5;
/** The header, the XOR and the move. */
const OTHER_ROWS = 3;
const PICTURED_PILES = 16;
/** The room for a row's name, and for its name with the decimal columns. */
const [NAME, WORDS] = [108, 230];
const BIT = { least: 7, most: 26, largestFont: 15 };

interface Pile {
  size: number;
  value: number;
}

interface Sum {
  piles: Pile[];
  /** How many there are in all, if those are only the first. */
  count?: number;
  /** How many piles are in the sum so far. The values of the others are withheld. */
  added: number;
  /** False while it is withheld. */
  sum: number | false;
  /** Whether the columns that do not cancel are marked. */
  marksOdd: boolean;
  /** The pile that a move changes, as the move leaves it: in `parts`, if it splits. */
  after: (Pile & { pile: number; parts?: number[] }) | undefined;
  /** The side that makes that move. */
  side: number;
  chosen: number;
  choose?(pile: number): void;
  /** Its text alternative, where no sentence beside it is sure to be one. */
  summary?: string;
  room: { width: number; height: number; isPicture: boolean };
}

export function sumHeight(piles: number): number {
  return ROW * (Math.min(piles, MOST_ROWS) + OTHER_ROWS) + 1;
}

export function BinarySum({
  piles,
  count = piles.length,
  added,
  sum,
  marksOdd,
  after,
  side,
  chosen,
  choose,
  summary,
  room,
}: Sum): VNode {
  const { width, height, isPicture } = room;
  const length = Math.max(sum || 0, after?.value ?? 0, ...piles.map(({ value }) => value)).toString(2).length;
  const binary = (value: number): string[] => [...value.toString(2).padStart(length, "0")];
  const odd = binary((marksOdd && sum) || 0);
  // Where not all of it fits, the bits are what explains the move.
  const name = sizeForAny(NAME, /^nim.after/);
  const words = name + sizeForAll(WORDS - NAME, /^(nim.stones|map.colour.nim)/);
  const hasDecimals = words + length * BIT.least <= width;
  const hasSizes = hasDecimals && (!choose || piles.some(({ size, value }) => size !== value));
  const pitch = Math.max(BIT.least, Math.min(BIT.most, (width - (hasDecimals ? words : name)) / length));
  const row = (head: VNode | string, size: string, value: number | false, look = ""): VNode => (
    <tr class={look}>
      <th scope="row" colSpan={hasSizes && !size ? 2 : 1}>
        {head}
      </th>
      {hasSizes && size && <td>{size}</td>}
      {hasDecimals && <td>{value === false ? "?" : digits(value)}</td>}
      <td class="bits" style={{ "--bit": `${pitch}px`, fontSize: `${Math.min(BIT.largestFont, 1.5 * pitch)}px` }}>
        {binary(value || 0).map((bit, place) =>
          value === false ? <span /> : <span class={`bit-${bit} ${odd[place] === "1" ? "odd" : ""}`}>{bit}</span>,
        )}
      </td>
    </tr>
  );
  const pileRow = ({ size, value }: Pile, pile: number): VNode | false => {
    const text = say("play.pile", { pile: pile + 1 });
    const head = choose ? (
      <Button class="link" aria-pressed={pile === chosen} action={() => choose(pile)}>
        {text}
      </Button>
    ) : (
      text
    );
    const isShown = !isPicture || pile === chosen || pile < PICTURED_PILES - Number(chosen >= PICTURED_PILES);
    return isShown && row(head, digits(size), pile < added && value, pile === chosen ? "chosen" : "");
  };
  return (
    <>
      {/* Two boxes, since the fade of a box that scrolls down would cover the rows that stay put. */}
      <div class="scrolls" style={{ minHeight: `${isPicture ? 0 : height}px` }}>
        <div
          class={ROW * (piles.length + OTHER_ROWS) > height ? "sum long" : "sum"}
          style={{ maxHeight: `${height}px` }}
          tabIndex={0}
          role="group"
          aria-label={say("nim.label")}
        >
          <table aria-label={summary}>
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
            <tbody>{piles.map(pileRow)}</tbody>
            <tfoot>
              {row(say("nim.sum"), "", sum)}
              {after &&
                row(
                  say("nim.after", { pile: after.pile + 1 }),
                  after.parts?.map(digits).join(" + ") || digits(after.size),
                  after.value,
                  `after ${sideOf(side)}`,
                )}
            </tfoot>
          </table>
        </div>
      </div>
      {isPicture && piles.length > PICTURED_PILES && (
        <p class="note">{say("nim.part", { shown: PICTURED_PILES, count })}</p>
      )}
    </>
  );
}

/** Scrolls a long sum to its chosen pile, whenever one of the reasons has changed. */
export function followChosen(panel: HTMLElement, reasons: unknown[]): void {
  follow(panel.querySelector(".sum"), panel.querySelector<HTMLElement>(".chosen"), reasons, 2 * ROW);
}

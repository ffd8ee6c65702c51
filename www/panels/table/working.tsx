// How nim-values are worked out, at one step: the values that a cell reaches, and the XOR of the piles.

import "../../styles/nim-values.css";
import "../../words/en/nim-values.js";
import "../../words/en/solvers.js";
import type { VNode } from "preact";
import { pilesOf } from "../../model/game/record.js";
import { isEndgame, narration } from "../../model/solver/narration.js";
import { isOfCell, type Replay, sumUpTo, valuesReached } from "../../model/solver/replay.js";
import type { RunStep } from "../../model/solver/run.js";
import { once } from "../../once.js";
import { BinarySum } from "../../ui/binary-sum.js";
import { cutNote } from "../../ui/diagram.js";
import { isSplit } from "../../words/moves.js";
import { digits, FEW_PILES } from "../../words/numbers.js";
import { say } from "../../words/say.js";
import type { Box } from "../panel.js";

/** The height of the row of values with its caption, as in `styles/nim-values.css`. */
export const STRIP = 60;
/** Where a run has more values than this, the row is the block of them that has the cell's own. */
const MOST_VALUES = 8;
/** Of more piles than this, the XOR lists only the first few, with a note of this height. */
const [MOST_PILES, NOTE] = [100, 72];

const largestOf = once(({ steps }: Replay) =>
  steps.filter(isOfCell).reduce((most, step) => Math.max(most, (step as { value: number }).value), 0),
);

/** The values that the cell in hand has reached so far. The first gap is marked once the cell is filled. */
export function reached({ replay, index, step, poser }: RunStep): VNode {
  const { position } = poser ?? step;
  const values = valuesReached(replay, index, position);
  const { value = 0, knownAt = index + 1 } = replay.cells.get(position) ?? {};
  const [from, end, isKnown] = [value - (value % MOST_VALUES), largestOf(replay) + 1, knownAt <= index];
  const row = Array.from({ length: Math.min(MOST_VALUES, end - from) }, (_, offset) => from + offset);
  // The step's sentence says the same.
  return (
    <div class="working" aria-hidden="true">
      <ol class="nearby">
        {from > 0 && <li class="more">…</li>}
        {row.map((one) => (
          <li class={values.includes(one) ? "" : isKnown && one === value ? "missing least" : "missing"}>
            <b>{digits(one)}</b>
          </li>
        ))}
        {from + MOST_VALUES < end && <li class="more">…</li>}
      </ol>
      <p class="note">{say(isKnown ? "table.missing" : "nim.nearby")}</p>
    </div>
  );
}

export function xorOf(run: RunStep, room: Box): VNode {
  const { replay, index, step, description, poser } = run;
  const { steps, sumAt = 0 } = replay;
  const all = pilesOf(description.position);
  const isPart = all.length > MOST_PILES;
  const sizes = isPart ? all.slice(0, FEW_PILES) : all;
  const piles = sizes.map((size, pile) => {
    const own = steps[sumAt + pile];
    return { size, value: own?.kind === "xor" ? own.value : 0 };
  });
  // The quiz gives the piles' values, and asks what their XOR says.
  const added = poser ? sizes.length : Math.min(index + 1 - sumAt, sizes.length);
  const move = steps.slice(sumAt, index + 1).find((one) => one.kind === "cancel");
  const split = move?.split;
  const after = move && {
    ...move,
    size: move.to,
    parts: isSplit(split) ? [split.left, split.right].filter(Boolean) : [],
  };
  return (
    <>
      <BinarySum
        {...{ piles, added }}
        room={{ ...room, height: room.height - (isPart ? NOTE : 0) }}
        sum={!poser && added > 0 && sumUpTo(replay, index)}
        marksOdd={!isEndgame(run)}
        after={after}
        summary={poser ? say("nim.label") : narration(run)}
        side={0}
        chosen={step.kind === "xor" ? step.pile : (move?.pile ?? -1)}
      />
      {isPart && (
        <p class="note">
          {say("nim.part", { shown: FEW_PILES, count: all.length })} {cutNote(run, "run.cut")}
        </p>
      )}
    </>
  );
}

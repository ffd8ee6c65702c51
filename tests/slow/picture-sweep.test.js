// Every panel as a picture of every kind of game, narrow and wide and in each language.

import assert from "node:assert/strict";
import test from "node:test";
import { picture } from "takeaway-games/render";
import { FIGURES, inResvg } from "../support/pictures.js";
import { LANGUAGES, ROW_RULES, RULES, SPLIT_AND_TIED_RULES } from "../support/samples.js";

const GAMES = {
  ...RULES,
  ...SPLIT_AND_TIED_RULES,
  ...ROW_RULES,
  "no stones": { n: 0 },
  "one stone": { n: 1 },
  "one stone and no move": { game: "divisor", n: 1 },
  "the judge's bound": { n: 100_000 },
  "the largest number": { game: "divisor", n: Number.MAX_SAFE_INTEGER },
  "huge piles": { game: "nim", piles: "10^15,10^14,12345678901234" },
  "forty piles": { game: "nim", piles: Array.from({ length: 40 }, (_, pile) => pile + 1) },
  "long names": { n: 38, players: "Wolfeschlegelsteinhausenbergerdorff Jr,Maria de los Remedios Cipriana Ruiz" },
  "a game to play": { n: 38, view: "play", hints: true },
  "a hidden answer": { n: 14, hideAnswer: true },
};
/** What a panel may refuse, as the live one does. Anything else must be drawn. */
const REFUSED = {
  "several piles": ["positions", "game-tree", "call-tree", "table", "compare", "map", "statistics"],
  misère: ["nim-values"],
  "a row": ["graph", "nim-values", "pattern", "map", "guess", "statistics"],
  "tied piles": ["nim-values", "pattern", "map", "guess", "statistics"],
  "splits in misère play": ["pattern", "map", "guess", "statistics"],
  "over 60 positions": ["positions"],
  "a large pile": ["positions", "game-tree"],
  "a huge pile": ["game-tree", "call-tree", "compare"],
};
/** Half of a hairline may lie over the edge. */
const OVERHANG = 0.6;
const UNFINISHED = /NaN|Infinity|undefined|\[object|var\(--/;

function mayRefuse(show, { game, n, piles, row, misere }) {
  const kinds = {
    "a row": row,
    "several piles": piles,
    misère: misere === "",
    "tied piles": ["wythoff", "fibonacci-nim", "staircase", "one-from-each"].includes(game),
    "splits in misère play": game === "kayles" && misere === "",
    "over 60 positions": ["kayles", "fibonacci-nim"].includes(game) && n > 10,
    "a large pile": n > 1000,
    "a huge pile": n > 10 ** 6,
  };
  return Object.entries(REFUSED).some(([kind, panels]) => kinds[kind] && panels.includes(show));
}

async function faultOf(figure, width) {
  const { data, alt, height } = await picture(figure, { width });
  const box = inResvg(data).getBBox();
  const isOutside = Math.max(-box.x, -box.y, box.x + box.width - width, box.y + box.height - height) > OVERHANG;
  return UNFINISHED.exec(data)?.[0] ?? (isOutside ? "outside the paper" : alt ? undefined : "no alternative text");
}

for (const [row, [show, { attributes }]] of Object.entries(FIGURES).entries()) {
  test(`${show} is whole and on its paper, whatever the game`, async () => {
    const faults = [];
    for (const [column, [name, game]] of Object.entries(GAMES).entries()) {
      // Each game is drawn at the narrowest, where things spill, and takes its turn at the other widths and languages.
      const turn = row + column;
      for (const [shift, width] of [280, turn % 3 ? 680 : 2000].entries()) {
        const lang = LANGUAGES[(turn + shift) % LANGUAGES.length];
        const fault = await faultOf({ ...game, show, lang, guess: attributes.guess }, width).catch((error) =>
          error.code && mayRefuse(show, game) ? undefined : error.message,
        );
        if (fault) faults.push(`${name}, ${width} px, ${lang}: ${fault}`);
      }
    }
    assert.deepEqual(faults, []);
  });
}

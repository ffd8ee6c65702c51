// The table, memo or shortcut of a game on a row, with the working of the cell in hand beside it or under it.

import "../../styles/diagrams.css";
import "../../styles/row-table.css";
import "../../words/en/row-steps.js";
import "../../words/en/solvers.js";
import { positionName } from "../../model/solver/row-run.js";
import { Run, type RunStep } from "../../model/solver/run.js";
import { solverName } from "../../model/solver/solver-names.js";
import { Diagram, FITTED_ZOOM, legendOf, type Title, titleHeight } from "../../ui/diagram.js";
import { say } from "../../words/say.js";
import { sizeForAny } from "../../words/text-size.js";
import { likelySolver, type Outline, type Panel, pileOf } from "../panel.js";
import { tallest } from "../run-heights.js";
import { CARD, moveCards, shortcutCards } from "./row-cards.js";
import { focusOf } from "./row-focus.js";
import { cellWidth } from "./row-shapes.js";
import { GRID_ROW, grid, masks } from "./row-sheets.js";
import { oneIndex, shortcut } from "./row-strips.js";

/** From this width, the cards stand beside a table that is not a strip. */
const BESIDE_FROM = 560;
const ASIDE = 260;
/** The room under a table for two cards, of one line or two. */
const UNDER = { flat: CARD.head + 2 * CARD.flat, tall: CARD.head + 2 * CARD.tall };
/** Over a table's first line. */
const HEADINGS = 42;
/** The height that a strip and its cards need. Only the engine knows whether the table is one. */
const LEAST = 240;
/** A picture cannot be panned, so its window may be this tall. */
const PICTURED = 560;

function titleOf(name: string, { has, settings, isPicture }: Outline): Title {
  return { name, isFirst: !has("call-tree"), hasControls: settings.controls !== "none" && !isPicture };
}

export const rowTable: Panel<RunStep> = {
  height(outline) {
    const { attributes, width } = outline;
    const [count, isShortcut] = [pileOf(outline), likelySolver(outline) === "shortcut"];
    const lines = isShortcut ? count >> 1 : attributes.n || attributes["second-row"] ? 2 ** count : count;
    const table = HEADINGS + lines * GRID_ROW + (width < BESIDE_FROM ? UNDER.tall : 0);
    const top = titleHeight(titleOf(say("table.table"), outline), width);
    return Math.min(top + Math.max(LEAST, table), tallest(outline).table);
  },
  ask: (model) => model.use(Run).step(),
  draw(run, model, box) {
    const focus = focusOf(run);
    const { game, solver, trace } = focus;
    const isShortcut = solver === "shortcut";
    const isStrip = isShortcut || game.layout.endsWith("front");
    const name = isShortcut ? solverName(solver, game) : say(solver === "top-down" ? "table.memo" : "table.table");
    const title = titleOf(name, box);
    const top = titleHeight(title, box.width);
    const aside =
      !isStrip && box.width >= BESIDE_FROM ? ASIDE + Math.min(50, 2 * Math.round(cellWidth(trace) - 30)) : 0;
    const [width, height] = [box.width - aside, box.height - top];
    const sheet = (isShortcut ? shortcut : isStrip ? oneIndex : game.layout === "subset" ? masks : grid)(focus, width);
    const { content } = sheet;
    const zoom = Math.max(FITTED_ZOOM.least, Math.min(FITTED_ZOOM.most, width / content.width));
    const natural = Math.ceil(content.height * zoom);
    // Cards have one line where that lets the whole table be seen, or much more of it. They get what the table leaves.
    const fits = (under: number): boolean => height - under >= content.height * FITTED_ZOOM.least;
    const isFlat = width >= BESIDE_FROM || !title.isFirst || (!box.isPicture && fits(UNDER.flat) && !fits(UNDER.tall));
    const rule = isShortcut && !game.isScored && sizeForAny(UNDER.tall, /^rowCard.odd/);
    const under = aside ? 0 : Math.max(rule || UNDER[isFlat ? "flat" : "tall"], height - natural);
    const window = box.isPicture ? Math.min(natural, PICTURED) : height - under;
    const cards = (isShortcut ? shortcutCards : moveCards)(
      focus,
      aside ? { width: aside, height: height - Number(trace.omittedSteps !== "0") * 40 } : { width, height: under },
    );
    const position = positionName(focus.start);
    const isPart = Math.min(width / content.width, window / content.height) < FITTED_ZOOM.least;
    return (
      <div class="row-table">
        <Diagram
          {...title}
          {...sheet}
          summary={say("rowTable.summary", { name, position })}
          legend={isShortcut && game.shortcut !== "running-best" ? <span /> : legendOf(game)}
          controls={null}
          run={run}
          camera={model.use(Run).camera}
          room={{ width: box.width, height: top + window }}
          windowHeight={box.isPicture ? window : undefined}
          aside={aside > 0 && { width: aside, content: cards }}
        />
        {!aside && cards}
        {box.isPicture && isPart && <p class="note">{say("rowTable.part")}</p>}
      </div>
    );
  },
};

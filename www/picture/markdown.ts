// A figure as Markdown, for places that allow neither scripts nor pictures.

import "../words/en/line.js";
import "../words/en/other-moves.js";
import "../words/en/pattern.js";
import "../words/en/row-steps.js";
import "../words/en/solvers.js";
import type { Position } from "../engine/results.js";
import { isRow } from "../engine/rows.js";
import { shownListing } from "../listings/shown.js";
import type { Players, Settings } from "../model/figure/settings.js";
import { momentOf } from "../model/game/moment.js";
import { type Moment, moverAt, pilesOf, playerAt } from "../model/game/record.js";
import type { Sheet } from "../model/pattern/map.js";
import { isLosing } from "../model/pattern/pattern.js";
import type { Comparison } from "../model/solver/costs.js";
import { nameOf, outcome } from "../model/solver/narration.js";
import { valueText } from "../model/solver/row-run.js";
import type { RunStep, SolverChoice } from "../model/solver/run.js";
import { solverName } from "../model/solver/solver-names.js";
import { moveCaption, standingCaption } from "../stage/captions.js";
import { reasonOf } from "../stage/reasons.js";
import { LONGEST_ROW, rowMoveCaption, rowStandingCaption } from "../stage/row/captions.js";
import { roughly } from "../words/measures.js";
import { isSplit, moveLeaving } from "../words/moves.js";
import { digits, positionLabel, shortList, ungrouped, writtenOut } from "../words/numbers.js";
import { joined, say } from "../words/say.js";
import { descendantsOf, type Element, isElement } from "./elements.js";
import type { HeadlessFigure } from "./headless.js";
import type { Block } from "./layout/items.js";
import { type Passage, passagesOf, wordsOf } from "./passages.js";
import { rowTableCells } from "./row-tables.js";
import { panelsIn } from "./sheet.js";
import { sayOfPicture } from "./words.js";

const MOST_ROWS = 200;
const FENCE = "```";
/** The panels that one table of the game's moves stands for. */
const OF_THE_GAME = ["stage", "caption", "line", "graph"];

type Row = (string | number)[];

/** With nothing in it that Markdown would read as markup or make a link of. */
function literal(text: string): string {
  return text
    .replace(/[\\`*_[\]<>&|~#$@]|(?<=\w)[:.](?=[/a-z])|^[-+]|(?<=^\d+)[.)](?= )/gi, "\\$&")
    .replace(/\s+/g, " ");
}

/** `count` is of the rows that there are. A long table has only the first of them, and an empty one is no text. */
function table(head: string[], count: number, rowAt: (index: number) => Row): string {
  if (count === 0) return "";
  const rows = Array.from({ length: Math.min(count, MOST_ROWS) }, (_, index) => rowAt(index));
  const lines = [head, head.map(() => "---"), ...rows.map((row) => row.map((cell) => literal(String(cell))))];
  const cut = count > MOST_ROWS ? `\n\n${sayOfPicture("markdown.cut", { count: MOST_ROWS })}` : "";
  return lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n") + cut;
}

/** What the first row of a game's table would leave out, which a reader of the file could not look up. */
function startInFull(start: Position): string[] {
  if (!isRow(start))
    return writtenOut(start)
      ? []
      : [sayOfPicture("markdown.piles", { piles: shortList(pilesOf(start), MOST_ROWS, digits) })];
  const { row, secondRow } = start;
  const written = (values: number[]): string => values.map(ungrouped).join(" ");
  if (!secondRow && positionLabel(start, undefined, LONGEST_ROW) === written(row)) return [];
  return [
    sayOfPicture("markdown.row", { row: written(row) }),
    ...(secondRow ? [sayOfPicture("markdown.secondRow", { row: written(secondRow) })] : []),
  ];
}

/** The move to a step where piles split or are tied together, and how things then stand. */
function cellsAt(moment: Moment, players: Players): string[] {
  const { record, step, isJudged } = moment;
  const [turn, to = 0] = [record.turns[step - 1], record.line[step]];
  const player = playerAt(players, moverAt(record, step - 1));
  // A split names only its own parts.
  const piles = isSplit(turn?.move) && writtenOut(to);
  const act = turn && moveLeaving({ ...turn, to }) + (piles ? ` → ${piles}` : "");
  const standing = standingCaption(record, step, players, isJudged);
  const reason = reasonOf(moment);
  return [
    act ? say("move.by", { player, act }) : moveCaption(record, step, players),
    reason ? joined(reason, standing) : standing,
  ];
}

function recordTable(moment: Moment, players: Players, isPlayed: boolean): string {
  const { record, isJudged } = moment;
  const [start = 0] = record.line;
  const head = (["step", "move", "then"] as const).map((column) => sayOfPicture(`markdown.${column}`));
  const [move, standing] = isRow(start) ? [rowMoveCaption, rowStandingCaption] : [moveCaption, standingCaption];
  const moves = table(head, record.line.length, (step) =>
    /amounts|row/.test(record.kind)
      ? [step, move(record, step, players), standing(record, step, players, isJudged)]
      : [step, ...cellsAt({ ...moment, step }, players)],
  );
  const isCut = !record.isOver && !isPlayed && record.turns.length > 0 && record.line.length <= MOST_ROWS;
  return [...startInFull(start), moves, ...(isCut ? [say("line.cut", { count: record.line.length })] : [])].join(
    "\n\n",
  );
}

function mapTable({ pattern }: Sheet): string {
  const { first, last, values, colourBy } = pattern;
  const head = ["n", sayOfPicture("markdown.outcome"), ...(values ? [say(`map.colour.${colourBy}`)] : [])];
  return table(head, last - first + 1, (index) => {
    const n = first + index;
    return [n, say(`legend.${outcome(!isLosing(pattern, n))}`), ...(values?.subarray(n, n + 1) ?? [])];
  });
}

function solverTable(run: RunStep): string {
  const { replay, index, solver, trace, description } = run;
  if (description.rowGame) {
    const [head = [], ...rows] = rowTableCells(run, description.rowGame);
    return table(head, rows.length, (row) => rows[row] as Row);
  }
  const known = [...replay.cells].filter(([, { knownAt }]) => knownAt <= index).sort(([one], [other]) => one - other);
  const head = [trace.positions ? sayOfPicture("markdown.position") : "n", sayOfPicture("markdown.outcome")];
  const game = run.description.rowGame;
  if (game?.isScored)
    return table([head[0] as string, say(game.isSolo ? "rowTable.solo" : "rowTable.lead")], known.length, (row) => {
      const [state, { value = 0 }] = known[row] as (typeof known)[number];
      return [nameOf(run, state), valueText(value, game)];
    });
  return table(solver === "nim-values" ? [...head, say("map.colour.nim")] : head, known.length, (row) => {
    const [n, { wins, value }] = known[row] as (typeof known)[number];
    return [trace.positions ? nameOf(run, n) : n, say(`legend.${outcome(wins)}`)].concat(value ?? []);
  });
}

/** A solver that cannot reach n is left out. */
function costTable({ rows, description }: Comparison): string {
  const costs = rows.flatMap(({ request }) => request.value?.cost ?? []);
  const head = (["solver", "calls", "moves", "hits", "depth"] as const).map((column) => say(`compare.${column}`));
  return table(head, costs.length, (index) => {
    const { solver, calls, movesTried, memoHits, maxDepth } = costs[index] as (typeof costs)[number];
    return [
      solverName(solver, description.rowGame),
      ...[calls, movesTried, memoHits, maxDepth].map((count) => roughly(count)),
    ];
  });
}

function fencedCode(choice: SolverChoice, settings: Settings): string {
  const { lines, warning } = shownListing(choice, settings);
  const fenced = [FENCE + settings["code-language"], ...lines.map(({ text }) => text), FENCE];
  return [...fenced, ...(warning ? ["", warning] : [])].join("\n");
}

/** The piles' nim-values as the picture sets them out, or nothing for one pile. */
function nimTable(panel: Element): string {
  const textsOf = (cell: Element): string[] => [
    wordsOf(cell),
    ...Array(Number(cell.attributes.colSpan ?? 1) - 1).fill(""),
  ];
  const [head, ...rows] = descendantsOf(panel)
    .filter(({ name }) => name === "tr")
    .map(({ children }) => children.filter(isElement).flatMap(textsOf));
  return head ? table(head, rows.length, (index) => rows[index] as Row) : "";
}

/** What a panel's drawing says of each of its parts, as a list. */
function titlesIn(panel: Element): Passage[] {
  return descendantsOf(panel).flatMap((part) =>
    part.name === "title" ? { text: part.children.join(""), isItem: true } : [],
  );
}

function prose(passages: Passage[]): string {
  const lines = passages.map(({ text, isItem }, index) => {
    const gap = isItem && passages[index - 1]?.isItem ? "\n" : "\n\n";
    return `${gap}${isItem ? "- " : ""}${literal(text)}`;
  });
  return lines.join("").trimStart();
}

/** Code, tables and lists keep their form. Any other panel is its sentences. */
export function markdownOf({ model, round }: HeadlessFigure, page: Block): string {
  const { settings, makeup } = model;
  const parts = [...passagesOf(page)].flatMap(([name, passages]) => {
    const value = round.answers.get(name as "code")?.value;
    const moment =
      value !== undefined && makeup.follows === "game" && OF_THE_GAME.includes(name) && momentOf(model).value;
    if (moment) return recordTable(moment, settings.players, model.isPlayed);
    if (value && name === "code") return fencedCode(value as SolverChoice, settings);
    if (value && name === "table") {
      const tables = [solverTable(value as RunStep), nimTable(panelsIn(page).get(name)?.item as Element)];
      return tables.some(Boolean) ? tables : prose(passages);
    }
    if (name === "map" && (value as Sheet | undefined)?.pattern) return mapTable(value as Sheet);
    if (value && name === "compare") return costTable(value as Comparison);
    if (value && name === "nim-values") return [nimTable(panelsIn(page).get(name)?.item as Element), prose(passages)];
    if (value && name === "positions")
      return prose([...passages, ...titlesIn(panelsIn(page).get(name)?.item as Element)]);
    return prose(passages);
  });
  return `${[...new Set(parts.filter(Boolean))].join("\n\n")}\n`;
}

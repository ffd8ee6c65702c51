// The answers of a reader's own program: what the reader is asked about them, and how they compare with the truth.

import { type Copying, copyOrSelect } from "../../clipboard.js";
import { hasDriverInputs, isCheckedByLists } from "../../engine/checking.js";
import type { Problem } from "../../engine/protocol.js";
import type { Operations, Paste, Reading, Check as Result, RowPosition } from "../../engine/results.js";
import { once } from "../../once.js";
import type { CurrentQuestion } from "../figure/current-question.js";
import { andThen, type Request } from "../figure/requests.js";
import type { Settings } from "../figure/settings.js";
import type { State } from "../figure/state.js";

export const QUANTITIES = ["outcome", "losing", "nim", "length"] as const;
export const STARTS = ["0", "1", "other"] as const;
type Start = (typeof STARTS)[number];
type Quantity = (typeof QUANTITIES)[number];

/** Enough of a paste to show how a column starts. */
const SAMPLED_CHARACTERS = 4_000;

/** The reader's reply to a doubt about their paste: options for `check`, or a `line` to leave out. */
export interface Reply {
  win?: string;
  loss?: string;
  column?: string;
  of?: Quantity;
  line?: number;
}

export interface Doubt {
  problem: Problem;
  /** The replies to the doubts before it, taken together. */
  known: Reply;
  /** How each column that it offers starts. */
  samples: string[][];
  reply?: Reply;
}

/** One paste, and all that the reader has said about it. */
interface Paper {
  lines: string[];
  /** The text without the lines that are left out. */
  answers: string;
  /** A short stand-in for the text in request keys, since the text may be megabytes long. */
  serial: number;
  settled: Doubt[];
  /** What was last read, which stays in view while a reply is read. */
  reading?: Reading;
  /** Why the numbers in the text are not taken for n. */
  aboutNumbers?: Problem | undefined;
}

export interface Marking {
  /** The doubts that are settled, and then any that is open. */
  doubts: Doubt[];
  reading: Reading | undefined;
  lines: string[];
  aboutNumbers: Problem | undefined;
  /** Nothing while a question is open. */
  verdict: Request<Result> | undefined;
}

function together(doubts: Doubt[]): Reply {
  return Object.assign({}, ...doubts.map(({ reply }) => reply));
}

/** For rows, all that matters of a reading is which lines were set aside. It is the same for the same news. */
const readingOf = once(
  (news: Result | Problem | Paper): Reading => ({
    first: [],
    count: 0,
    numbered: true,
    setAside: "setAside" in news ? news.setAside : [],
  }),
);

export class Check {
  /** The n of the first answer. It is asked for each paste, since a right `dp` and a wrong loop can print the same. */
  start: Start | undefined;
  typedStart = "";
  /** The text stays in its box until it is needed: a browser may report a paste once for each of its lines. */
  readText = (): string => "";
  /** The test driver that was last copied, until its output is handed in. */
  driver: { language: Settings["code-language"]; source: string; outcome?: Copying } | undefined;
  #chosen: Quantity = "outcome";
  #from: string | undefined;
  #paper: Paper | undefined;
  #serial = 0;

  constructor(
    private readonly state: State,
    private readonly question: CurrentQuestion,
  ) {}

  /** What the answers are. A reply to that question holds for its own paste only. */
  get of(): Quantity {
    return together(this.#paper?.settled ?? []).of ?? this.#chosen;
  }

  /** Whether they say who wins, and are not nim-values or lengths. */
  get areOutcomes(): boolean {
    return this.of === "outcome" || this.of === "losing";
  }

  /** Nothing until the answers are handed in. */
  marking(): Marking | undefined {
    const paper = this.#paper;
    if (!paper) return undefined;
    if (isCheckedByLists(this.question.lastGood)) return this.#markRows(paper);
    const known = together(paper.settled);
    const paste = this.#ask("paste", paper, known);
    if (paste.value?.followsPositions) return this.#markRows(paper);
    const { reading = paper.reading, doubt }: Partial<Paste> = paste.value ?? {};
    paper.reading = reading;
    if (paste.value) paper.aboutNumbers = doubt?.key === "from" ? doubt : undefined;
    const problem = doubt?.key === "from" ? undefined : doubt;
    const isQuestion = problem && (problem.choices || problem.line);
    const verdict = isQuestion ? undefined : this.#verdict(paper, paste, problem);
    if (verdict?.state === "failed") this.state.report(verdict.problem);
    const doubts = isQuestion
      ? [...paper.settled, { problem, known, samples: this.#samples(paper, problem, known) }]
      : paper.settled;
    return { doubts, reading, lines: paper.lines, aboutNumbers: paper.aboutNumbers, verdict };
  }

  /** The rows that a test driver carries, or the lists of piles as rows. */
  driverRows(): RowPosition[] | undefined {
    const { lastGood } = this.question;
    if (!hasDriverInputs(lastGood)) return undefined;
    return this.state.requests.use("driverRows", { game: lastGood?.game, misere: lastGood?.misere }).value as
      | RowPosition[]
      | undefined;
  }

  edit(readText: () => string): void {
    this.readText = readText;
    if (!this.#paper) return;
    [this.#paper, this.start, this.#from] = [undefined, undefined, undefined];
    this.state.refresh();
  }

  readonly choose = (of: Quantity): void => {
    this.#chosen = of;
    this.#settle([]);
  };

  readonly handIn = (): void => {
    this.driver = undefined;
    if (this.start === "other") this.#from = this.typedStart;
    this.#paper ??= { lines: this.readText().split(/\r\n?|\n/), answers: "", serial: 0, settled: [] };
    this.#settle(this.#paper.settled);
  };

  /** Records the reply to a doubt, or with no reply reopens it. Later doubts may then no longer arise. */
  reply(doubt: Doubt, reply: Reply | undefined): void {
    const settled = this.#paper?.settled ?? [];
    const earlier = settled.includes(doubt) ? settled.slice(0, settled.indexOf(doubt)) : settled;
    this.#settle(reply ? [...earlier, { ...doubt, reply }] : earlier);
  }

  readonly chooseStart = (start: Start): void => {
    [this.start, this.#from] = [start, start === "other" ? undefined : start];
    this.state.requests.insist();
  };

  readonly typeStart = (text: string): void => {
    [this.typedStart, this.#from] = [text, undefined];
    this.state.refresh();
  };

  async copyDriver(language: Settings["code-language"], source: string, shown: Element): Promise<void> {
    this.driver = { language, source };
    this.state.refresh();
    this.driver = { language, source, outcome: await copyOrSelect(source, shown) };
    this.state.refresh();
  }

  /** Each answer comes with its row, so the only doubt is whether to leave a line out. */
  #markRows(paper: Paper): Marking {
    const verdict = this.#ask("check", paper, {});
    const problem = verdict.state === "failed" ? verdict.problem : undefined;
    const doubts = paper.settled.filter(({ reply }) => reply?.line);
    if (problem?.line) doubts.push({ problem, known: {}, samples: [] });
    else if (problem) this.state.report(problem);
    const reading = readingOf(verdict.value ?? problem ?? paper);
    return {
      doubts,
      reading,
      lines: paper.lines,
      aboutNumbers: undefined,
      verdict: problem?.line ? undefined : verdict,
    };
  }

  #settle(settled: Doubt[]): void {
    const paper = this.#paper;
    if (paper) {
      const leftOut = settled.map(({ reply }) => reply?.line);
      const answers = paper.lines.map((text, index) => (leftOut.includes(index + 1) ? "" : text)).join("\n");
      Object.assign(paper, { settled, answers, serial: answers === paper.answers ? paper.serial : ++this.#serial });
    }
    this.state.requests.insist();
  }

  #samples(paper: Paper, { key, choices = [] }: Problem, known: Reply): string[][] {
    if (key !== "column") return [];
    const end = paper.answers.indexOf("\n", SAMPLED_CHARACTERS);
    const start = { ...paper, answers: end < 0 ? paper.answers : paper.answers.slice(0, end) };
    const read = (column: string): Paste | undefined => this.#ask("paste", start, { ...known, column }).value;
    return choices.map((column) => read(column)?.reading.first.map(({ text }) => text) ?? []);
  }

  #verdict(paper: Paper, paste: Request<Paste>, problem: Problem | null | undefined): Request<Result> | undefined {
    if (problem) return { state: "failed", problem };
    if (paste.state !== "done") return paste;
    const { numbered } = paste.value.reading;
    if (!numbered && this.#from === undefined) return undefined;
    return this.#ask("check", paper, together(paper.settled), numbered ? undefined : this.#from);
  }

  #ask<Name extends "check" | "paste">(
    name: Name,
    { answers, serial }: Paper,
    { line: _, ...keys }: Reply,
    from?: string,
  ): Request<Operations[Name]> {
    return andThen(this.question.description(), (description) => {
      const { game, misere } = description;
      const question = { game, misere, of: isCheckedByLists(description) ? undefined : this.#chosen, from, ...keys };
      return this.state.requests.use(name, { ...question, answers }, { ...question, serial, length: answers.length });
    });
  }
}

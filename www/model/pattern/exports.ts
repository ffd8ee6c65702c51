// Saves the pattern of winning and losing positions as a file.

import "../../words/en/pattern.js";
import "../../words/en/saving.js";
import { asFileName, download } from "../../download.js";
import type { Phrase } from "../../engine/results.js";
import { phrase } from "../../words/say.js";
import type { CurrentQuestion } from "../figure/current-question.js";
import type { State } from "../figure/state.js";
import { isLosing, type Pattern } from "./pattern.js";

/** Lines written between two pauses for the page. */
const BATCH = 50_000;
/** The most rows that Excel and LibreOffice open. */
const SPREADSHEET_ROWS = 2 ** 20;

export const FORMATS = ["csv", "bFile", "letters"] as const;
type Format = (typeof FORMATS)[number];

interface FileLayout {
  ending: string;
  heading?: string;
  /** Its entries are numbered from `from` to `to`. */
  from: number;
  to: number;
  entry(index: number): string;
  /** What the reader should know about it. */
  caution?: Phrase | false;
}

function layoutsOf(pattern: Pattern, offset = 0): Record<Format, FileLayout> {
  const { colourBy, first, last, losing, values } = pattern;
  const positions = { from: first, to: last };
  const bFile = values
    ? { ...positions, entry: (n: number) => `${n} ${values[n]}\n` }
    : {
        from: 0,
        to: losing.length - 1,
        entry: (index: number) => `${index + offset} ${losing[index]}\n`,
        caution: losing.length === 0 && phrase("export.empty", { last }),
      };
  // The heading is a row too.
  const [count, lastOpened] = [last - first + 2, first + SPREADSHEET_ROWS - 2];
  return {
    csv: {
      ending: ".csv",
      heading: `n,first_player_wins${values ? `,${colourBy}` : ""}\n`,
      ...positions,
      entry: (n) => `${n},${!isLosing(pattern, n)}${values ? `,${values[n]}` : ""}\n`,
      caution: last > lastOpened && phrase("export.tooLong", { count, limit: SPREADSHEET_ROWS, n: lastOpened }),
    },
    bFile: { ending: "-b-file.txt", ...bFile },
    letters: {
      ending: "-wl.txt",
      heading: `from n = ${first}: `,
      ...positions,
      entry: (n) => (isLosing(pattern, n) ? "L" : "W"),
    },
  };
}

async function fileOf({ heading = "", from, to, entry }: FileLayout): Promise<Blob> {
  const parts = [new Blob([heading])];
  for (let start = from; start <= to; start += BATCH) {
    const entries = Array.from({ length: Math.min(BATCH, to - start + 1) }, (_, offset) => entry(start + offset));
    parts.push(new Blob([entries.join("")]));
    await new Promise((resume) => setTimeout(resume));
  }
  return new Blob(parts, { type: "text/plain" });
}

export class Exports {
  writing: Format | undefined;
  /** What there is to say about the last file, and the pattern that it was made from. */
  #last: { name: string; cautions: Phrase[] } | undefined;

  constructor(
    private readonly state: State,
    private readonly question: CurrentQuestion,
  ) {}

  /** About the last file, for as long as its pattern is on show. */
  cautionsFor(pattern: Pattern): Phrase[] {
    return this.#last?.name === this.#nameOf(pattern) ? this.#last.cautions : [];
  }

  async saveText(format: Format, pattern: Pattern): Promise<void> {
    if (this.writing) return;
    const layout = layoutsOf(pattern, this.question.lastGood?.offset)[format];
    const last = { name: this.#nameOf(pattern), cautions: layout.caution ? [layout.caution] : [] };
    [this.writing, this.#last] = [format, last];
    this.state.refresh();
    try {
      const file = await fileOf(layout);
      if (file.size > 0 && !download(last.name + layout.ending, file)) last.cautions.push(phrase("download.framed"));
    } finally {
      this.writing = undefined;
      this.state.refresh();
    }
  }

  /** `span` names the positions that the picture shows. */
  savePicture(canvas: HTMLCanvasElement, pattern: Pattern, span: string | undefined): void {
    const name = `${this.#nameOf(pattern, span)}.png`;
    const last = { name: this.#nameOf(pattern), cautions: [] as Phrase[] };
    this.#last = last;
    canvas.toBlob((file) => {
      if (file && !download(name, file)) last.cautions.push(phrase("download.framed"));
      this.state.refresh();
    });
  }

  #nameOf({ colourBy, last }: Pattern, span = String(last)): string {
    const { game = "", misere } = this.question.lastGood ?? {};
    const of = colourBy === "outcome" ? "losing" : colourBy;
    return `${asFileName(game)}${misere ? "-misere" : ""}-${of}-${span}`;
  }
}

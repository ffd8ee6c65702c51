// The pattern as files.

import { asFileName, download } from "../download.js";
import { isLosing, type Pattern } from "./pattern.js";
import type { Question } from "./question.js";
import type { State } from "./state.js";

/** Lines written between two pauses for the page. */
const BATCH = 50_000;

export const FORMATS = ["csv", "bFile", "letters"] as const;
type Format = (typeof FORMATS)[number];

interface Layout {
  ending: string;
  heading?: string;
  /** Its entries are numbered from `from` to `to`. */
  from: number;
  to: number;
  entry(index: number): string;
}

function layoutsOf(pattern: Pattern, offset = 0): Record<Format, Layout> {
  const { colourBy, first, last, losing, values } = pattern;
  const positions = { from: first, to: last };
  const bFile = values
    ? { ...positions, entry: (n: number) => `${n} ${values[n]}\n` }
    : { from: 0, to: losing.length - 1, entry: (index: number) => `${index + offset} ${losing[index]}\n` };
  return {
    csv: {
      ending: ".csv",
      heading: `n,first_player_wins${values ? `,${colourBy}` : ""}\n`,
      ...positions,
      entry: (n) => `${n},${!isLosing(pattern, n)}${values ? `,${values[n]}` : ""}\n`,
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

async function fileOf({ heading = "", from, to, entry }: Layout): Promise<Blob> {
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
  /** Whether a file was handed over where the browser may have dropped it without a word. */
  isInDoubt = false;

  constructor(
    private readonly state: State,
    private readonly question: Question,
  ) {}

  async saveText(format: Format, pattern: Pattern): Promise<void> {
    if (this.writing) return;
    const layout = layoutsOf(pattern, this.question.lastGood?.offset)[format];
    const name = this.#nameOf(pattern) + layout.ending;
    this.writing = format;
    this.state.refresh();
    try {
      this.isInDoubt = !download(name, await fileOf(layout));
    } finally {
      this.writing = undefined;
      this.state.refresh();
    }
  }

  /** `span` names the positions that the picture shows. */
  savePicture(canvas: HTMLCanvasElement, pattern: Pattern, span: string | undefined): void {
    const name = `${this.#nameOf(pattern, span)}.png`;
    canvas.toBlob((file) => {
      if (file) this.isInDoubt = !download(name, file);
      this.state.refresh();
    });
  }

  #nameOf({ colourBy, last }: Pattern, span = String(last)): string {
    const { game = "", misere } = this.question.lastGood ?? {};
    const of = colourBy === "outcome" ? "losing" : colourBy;
    return `${asFileName(game)}${misere ? "-misere" : ""}-${of}-${span}`;
  }
}

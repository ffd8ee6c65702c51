// The pattern as files.

import { html, type TemplateResult } from "lit-html";
import { download } from "../../download.js";
import type { Description } from "../../engine/results.js";
import type { Frame } from "../frame.js";
import { isLosing, type Pattern } from "./data.js";

/** Lines written between two pauses for the page. */
const BATCH = 50_000;
const LONGEST_NAME = 40;

interface Format {
  label: string;
  ending: string;
  heading?: string;
  /** Its entries are numbered from `from` to `to`. */
  from: number;
  to: number;
  entry(index: number): string;
}

function formatsOf(pattern: Pattern): Format[] {
  const { of, first, last, losing, values } = pattern;
  const positions = { from: first, to: last };
  const csv = (n: number): string => `${n},${!isLosing(pattern, n)}${values ? `,${values[n]}` : ""}\n`;
  const bFile = values
    ? { ...positions, entry: (n: number) => `${n} ${values[n]}\n` }
    : { from: 0, to: losing.length - 1, entry: (index: number) => `${index} ${losing[index]}\n` };
  return [
    {
      label: "CSV",
      ending: ".csv",
      heading: `n,first_player_wins${values ? `,${of}` : ""}\n`,
      ...positions,
      entry: csv,
    },
    { label: "OEIS b-file", ending: "-b-file.txt", ...bFile },
    { label: "W and L", ending: "-wl.txt", ...positions, entry: (n) => (isLosing(pattern, n) ? "L" : "W") },
  ];
}

async function fileOf({ heading = "", from, to, entry }: Format): Promise<Blob> {
  const parts = [new Blob([heading])];
  for (let start = from; start <= to; start += BATCH) {
    const entries = Array.from({ length: Math.min(BATCH, to - start + 1) }, (_, offset) => entry(start + offset));
    parts.push(new Blob([entries.join("")]));
    await new Promise((resume) => setTimeout(resume));
  }
  return new Blob(parts, { type: "text/plain" });
}

export function exportButtons(frame: Frame, { game, misere }: Description, pattern: Pattern): TemplateResult {
  const name = `${game.replaceAll(",", "-").slice(0, LONGEST_NAME)}${misere ? "-misere" : ""}-${pattern.of}-${pattern.last}`;
  const state = frame.session.remember("export", "", () => ({ writing: "" }));
  const save = async (format: Format): Promise<void> => {
    if (state.writing) return;
    frame.set(state, { writing: format.label });
    try {
      download(name + format.ending, await fileOf(format));
    } finally {
      frame.set(state, { writing: "" });
    }
  };
  const savePicture = ({ currentTarget }: Event): void =>
    (currentTarget as Element)
      .closest(".view")
      ?.querySelector("canvas")
      ?.toBlob((file) => file && download(`${name}.png`, file));
  return html`<div class="row" role="group" aria-label="Export">
    <span class="quiet">Export</span>
    ${formatsOf(pattern).map((format) => html`<button @click=${() => save(format)}>${state.writing === format.label ? "Writing…" : format.label}</button>`)}
    <button @click=${savePicture}>PNG</button>
  </div>`;
}

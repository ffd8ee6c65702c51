// Puts figures in place of the fences of a Markdown text, and keeps every other character.

import { fromMarkdown } from "mdast-util-from-markdown";
import { figuresIn, type Place } from "./tree.js";

const BYTE_ORDER_MARK = "\ufeff";
const LINE_ENDS = /\r\n?|\n/g;
/** YAML or TOML. With a blank line under it, `---` is a rule. */
const FRONT_MATTER = /^(---|\+\+\+)[ \t]*(?:\r\n?|\n)(?=[ \t]*\S).*?[\r\n](?:\1|\.\.\.)[ \t]*(?=[\r\n]|$)/s;

export class Post {
  readonly figures: Place[];
  /** The parser's offsets do not count a byte order mark. */
  readonly #mark: string;
  readonly #text: string;

  constructor(text: string) {
    this.#mark = text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
    this.#text = text.slice(this.#mark.length);
    const blanked = this.#text.replace(FRONT_MATTER, (matter) => matter.replace(/[^\r\n]/g, " "));
    this.figures = figuresIn(fromMarkdown(blanked));
  }

  /** The text with one line of markup for each figure. */
  withImages(markups: string[]): string {
    let [result, copied] = [this.#mark, 0];
    for (const [index, place] of this.figures.entries()) {
      const { from, to, text } = this.#replacement(place, markups[index] as string, this.figures[index - 1]);
      result += this.#text.slice(copied, from) + text;
      copied = to;
    }
    return result + this.#text.slice(copied);
  }

  /** A fence may touch its neighbours, but an image would join them and HTML swallow them, so blank lines go there. */
  #replacement({ node, previous, next }: Place, markup: string, earlier: Place | undefined) {
    const { start, end } = node.position as NonNullable<typeof node.position>;
    const offset = start.offset as number;
    const source = this.#text.slice(offset, end.offset).trimEnd();
    const lineEnds = source.match(LINE_ENDS) ?? [];
    const [lineEnd = "\n"] = lineEnds;
    const from = offset - (start.column - 1);
    const margin = this.#text.slice(from, offset);
    const blank = margin.replace(/[^\s>]/g, " ").trimEnd();
    const touchesPrevious = previous?.position?.end.line === start.line - 1 && previous !== earlier?.node;
    const touchesNext = next?.position?.start.line === start.line + lineEnds.length + 1 && next.type !== "listItem";
    const lines = [...(touchesPrevious ? [blank] : []), margin + markup, ...(touchesNext ? [blank] : [])];
    return { from, to: offset + source.length, text: lines.join(lineEnd) };
  }
}

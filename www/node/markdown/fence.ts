// Reads a `takeaway` fence: one `name: value` a line.

import { ATTRIBUTES, isAmong, isOn, SWITCHES } from "../../model/figure/attributes.js";
import { shortened } from "../../model/figure/settings.js";
import { Complaint } from "../complaints.js";

/** A fenced block, as any Markdown parser gives it. */
export interface Fence {
  /** What follows the opening backticks. */
  info: string;
  body: string;
  /** That of the opening backticks, from 1. */
  line: number;
}

export interface Entry {
  /** A switch is "true" or "false". */
  value: string;
  line: number;
}

export class BadFigure extends Complaint {
  constructor(
    message: string,
    readonly line: number,
  ) {
    super(message);
  }
}

const NAMES = [...ATTRIBUTES, "format", "width", "scale", "alt"];
const LANGUAGE = /^\s*takeaway(?:\s+|$)/i;
const ENTRY = /^([a-z][\w -]*?)(?:\s*[:=：]\s*(.*))?$/is;
const QUOTED = /^(?:"([^"]*)"|'([^']*)'|“([^”]*)”|‘([^’]*)’)$/;
const ON = /^(|true|yes|y|on|1)$/i;
/** The lists that the engine does not read, and whose brackets would be taken for part of a word. */
const WORD_LISTS = ["show", "players"];

export function isFigure(info: string): boolean {
  return LANGUAGE.test(info);
}

/** `hide-answer`, `hideAnswer` and `Hide answer` are one name. */
const lettersOf = (name: string): string => name.toLowerCase().replace(/[ _-]/g, "");
const unquoted = (text: string): string => QUOTED.exec(text)?.slice(1).join("") ?? text;

function readValue(name: string, typed: string, line: number): string {
  const value = unquoted(typed).trim();
  if (isAmong(SWITCHES, name)) {
    if (isOn(value) && !ON.test(value))
      throw new BadFigure(`The value of ${name} must be true or false, not “${shortened(value)}”.`, line);
    return String(isOn(value));
  }
  if (!value) throw new BadFigure(`The value of ${name} is missing. Write it on the same line.`, line);
  const items = WORD_LISTS.includes(name) ? /^\[([^[\]]*)\]$/.exec(value)?.[1]?.split(",") : undefined;
  return items?.map((item) => unquoted(item.trim())).join() ?? value;
}

/** The entries by their standard names. Throws for the first line that cannot be read. */
export function readFence({ info, body, line: opening }: Fence): Map<string, Entry> {
  const extra = info.replace(LANGUAGE, "").trim();
  if (extra)
    throw new BadFigure(`“${shortened(extra)}” follows “takeaway”. Give each attribute a line of its own.`, opening);
  const entries = new Map<string, Entry>();
  for (const [index, raw] of body.split(/\r\n?|\n/).entries()) {
    const [text, line] = [raw.trim(), opening + 1 + index];
    if (!text || text.startsWith("#")) continue;
    const [, typedName = "", typedValue] = ENTRY.exec(text) ?? [];
    const name = NAMES.find((one) => lettersOf(one) === lettersOf(typedName));
    if (!name && typedValue === undefined)
      throw new BadFigure(`“${shortened(text)}” is not a name and a value, such as “n: 7”.`, line);
    if (!name)
      throw new BadFigure(`There is no attribute called “${shortened(typedName)}”. Use ${NAMES.join(", ")}.`, line);
    if (entries.has(name)) throw new BadFigure(`This figure has ${name} twice.`, line);
    entries.set(name, { value: readValue(name, typedValue ?? "", line), line });
  }
  return entries;
}

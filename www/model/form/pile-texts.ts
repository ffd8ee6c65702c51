// The texts of the piles' fields, to and from a question.

/** More piles than this share one field. */
export const MOST_FIELDS = 100;
/** A row of stones and gaps, such as `++-+++`, which stands for all the piles. */
export const BOARD = /^\W*[+-]\W*$|currentState/;

export function isLongList(text = ""): boolean {
  return text.split(/[\s,;]+/, MOST_FIELDS + 1).length > MOST_FIELDS;
}

/** A judge's input starts with how many piles it has. A long list cannot be edited, so that line is dropped here. */
export function withoutCount(list: string): string {
  const [, count, piles = ""] = /^(?:1 +↵ )?(\d+) +↵ (.*)/.exec(list) ?? [];
  return piles.split(/[ ↵]+/).length === Number(count) ? piles : list;
}

/** A field has one line, so a line break is shown as a sign, which the engine reads as one. */
export function onOneLine(text: string): string {
  return text.replace(/[\n\r]\s*/g, " ↵ ");
}

/** For a question that the engine has not read. Only a list in the standard spelling is parted without it. */
export function fieldsFor(text: string, isList: boolean): string[] {
  return isList && !isLongList(text) && /^\d+(, ?(0|[1-9]\d*))+$/.test(text) ? text.split(/, ?/) : [onOneLine(text)];
}

export function filled(piles: string[]): string[] {
  const some = piles.filter((text) => text.trim());
  return some.length > 0 ? some : [""];
}

/** Where the piles' places matter, an empty field before a filled one stays, and is refused. */
export function positionOf(piles: string[], keepsPlaces = false): { n: string } | { piles: string | string[] } {
  const [n = "", ...others] = keepsPlaces
    ? piles.slice(0, piles.findLastIndex((text) => text.trim()) + 1)
    : filled(piles);
  if (isLongList(n)) return { piles: n };
  return others.length > 0 ? { piles: [n, ...others] } : { n };
}

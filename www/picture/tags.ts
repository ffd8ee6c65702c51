// Markup as plain data, and as the text of a file.

export interface Tag {
  name: string;
  attributes: Record<string, string | number | undefined>;
  children: (Tag | string)[];
}

export function tag(name: string, attributes: Tag["attributes"] = {}, children: Tag["children"] = []): Tag {
  return { name, attributes, children };
}

export function textIn(node: Tag | string): string {
  return typeof node === "string" ? node : node.children.map(textIn).join("");
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

function escaped(text: string): string {
  // XML has no way to write a control character, or half of a pair.
  return text.replace(/[&<>"]|[\p{Cc}\p{Cs}\ufffe\uffff]/gu, (character) => ENTITIES[character] ?? " ");
}

/** Cuts each number to five figures, or to a hundredth where that is finer, which no screen shows. */
export function rounded(text: string): string {
  return text.replace(/\d+\.\d{3,}(e-\d+)?/g, (long) => {
    const number = Number(long);
    return String(Number(number < 100 ? number.toPrecision(5) : number.toFixed(2)));
  });
}

export function markupOf(node: Tag | string): string {
  if (typeof node === "string") return escaped(node);
  const { name, attributes, children } = node;
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? "" : ` ${key}="${escaped(rounded(String(value)))}"`,
  );
  return `<${name}${written.join("")}${children.length > 0 ? `>${children.map(markupOf).join("")}</${name}>` : "/>"}`;
}

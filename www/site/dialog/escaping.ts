// Text that means the same wherever a snippet is pasted: in HTML, Markdown, MDX or a Vue template.

const NAMED: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

function withReferences(text: string, special: RegExp): string {
  // XML has no way to write a control character, and a line break could end a Markdown paragraph.
  return text.replace(special, (one) => NAMED[one] ?? `&#${one.charCodeAt(0)};`).replace(/\p{Cc}/gu, " ");
}

/** For a value in double quotes. Some hosts look for templates and for code before they look for tags. */
export function asAttribute(text: string): string {
  return withReferences(text, /[&<>"{}`\\]/g);
}

/** For what stands between tags, where Markdown is still read. A colon before a word starts an emoji or a directive. */
export function asText(text: string): string {
  // Markdown turns references back into characters, and Vue would then read two braces as an expression.
  return withReferences(text, /[&<>{}`\\*_[\]~|$^]|:(?=\S)/g).replace(/&#123;(?=&#123;)/g, "$&<wbr />");
}

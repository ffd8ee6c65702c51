// How dist/takeaway.js holds a catalogue of `en/`. The build folds them, and calls this.

/** Each line is a key, a space and a sentence. A key that starts with a dot shares the rest with the key before. */
export function unfolded(lines: string): Record<string, string> {
  const sentences: Record<string, string> = {};
  let key = "";
  for (const line of lines.split("\n")) {
    const [own = ""] = line.split(" ");
    key = own.startsWith(".") ? key.replace(/\.[^.]*$/, "") + own : own;
    sentences[key] = line.slice(own.length + 1);
  }
  return sentences;
}

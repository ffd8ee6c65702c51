/** Long enough for any browser to have started reading the file. */
const KEEP_MILLISECONDS = 30_000;

/** Returns whether the page is sure to be allowed downloads. A frame is not told when its sandbox drops one. */
export function download(name: string, file: Blob): boolean {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MILLISECONDS);
  return window === top;
}

const LONGEST_NAME = 40;

/** A list or a formula, without the signs that a file's name cannot hold. */
export function asFileName(text: string): string {
  return text.replace(/\W+/g, "-").slice(0, LONGEST_NAME).replace(/^-|-$/g, "");
}

/** Long enough for any browser to have started reading the file. */
const KEEP_MILLISECONDS = 30_000;

/** Returns whether the page is sure to be allowed downloads. A frame is not told when its sandbox drops one. */
export function download(name: string, file: Blob): boolean {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MILLISECONDS);
  return window === top;
}

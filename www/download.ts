/** Long enough for any browser to have started reading the file. */
const KEEP_MILLISECONDS = 30_000;

export function download(name: string, file: Blob): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MILLISECONDS);
}

/** Copies text. Where the page may not, it selects the node that shows the text. Returns what to tell the reader. */
export async function copyOrSelect(text: string, shown: Element): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return "Copied";
  } catch {
    getSelection()?.selectAllChildren(shown);
    return "Selected: copy it now";
  }
}

export type Copying = "copied" | "selected";

/** Copies text. Where the page may not, it selects the node that shows the text. */
export async function copyOrSelect(text: string, shown: Element): Promise<Copying> {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    shown.ownerDocument.getSelection()?.selectAllChildren(shown);
    return "selected";
  }
}

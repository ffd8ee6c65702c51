// The sheets of `styles/` that have been loaded so far. A module imports those whose classes it writes.

const texts: string[] = [];
let count = 0;
/** Constructed, because a strict `style-src` blocks style elements in shadow roots too. A sheet belongs to one document. */
const sheets = new WeakMap<Document, { sheet: CSSStyleSheet; count: number }>();

/** The build calls this for each sheet, with its place in `styles/element.css`. */
export function addStyles(place: number, text: string): void {
  texts[place] = text;
  count++;
}

export function stylesText(): string {
  return texts.join("");
}

/** The one sheet that all the figures of a document share, brought up to date. */
function sheetFor(view: typeof window): CSSStyleSheet {
  const known = sheets.get(view.document) ?? { sheet: new view.CSSStyleSheet(), count: 0 };
  if (known.count !== count) known.sheet.replaceSync(stylesText());
  sheets.set(view.document, { ...known, count });
  return known.sheet;
}

/** With the sheet of the document that the root is in now. */
export function applyStyles(root: ShadowRoot): void {
  const view = root.ownerDocument.defaultView;
  const sheet = view && sheetFor(view);
  if (sheet && root.adoptedStyleSheets[0] !== sheet) root.adoptedStyleSheets = [sheet];
}

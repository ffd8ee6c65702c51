// Documentation sites turn pages on arrow keys and search on letters, even while a reader types in a shadow root.

const CONTROL_KEYS = /^(Arrow.+|Home|End|Page.+|Enter| )$/;
const PAGE_KEYS = /^(Tab|Escape)$/;

function isOurs(event: KeyboardEvent): boolean {
  if (CONTROL_KEYS.test(event.key)) return true;
  const isTyping = event.target instanceof Element && event.target.matches("input[type=text], textarea, select");
  return isTyping && !PAGE_KEYS.test(event.key) && !event.ctrlKey && !event.metaKey;
}

export function containKeys(root: ShadowRoot): void {
  for (const type of ["keydown", "keypress", "keyup"]) {
    root.addEventListener(type, (event) => {
      if (event instanceof KeyboardEvent && isOurs(event)) event.stopPropagation();
    });
  }
}

// Hosts turn pages and search on keys, even while a reader types in a shadow root.
// A key that does something in the figure stops there. Any other goes on, so a slide show still turns.

/** The keys that each kind of control acts on by itself. */
const OWN_KEYS: [control: string, keys: RegExp][] = [
  ["textarea", /^(?!Tab$|Escape$)/],
  ["input[type=text], select", /^(?!Tab$|Escape$|Page)/],
  ["input[type=radio], input[type=range]", /^(Arrow.+|Home|End| )$/],
  ["button, summary, input", /^(Enter| )$/],
  ['[data-more]:not([data-more=""])', /^(Arrow.+|Home|End)$/],
];

function isOurs({ target, key, defaultPrevented, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (defaultPrevented) return true;
  const isShortcut = (ctrlKey || metaKey) && key.length === 1;
  return !isShortcut && OWN_KEYS.some(([control, keys]) => (target as Element).matches(control) && keys.test(key));
}

export function containKeys(root: ShadowRoot): void {
  let held: string | undefined;
  for (const type of ["keydown", "keypress", "keyup"]) {
    root.addEventListener(type, (event) => {
      const { key = "" } = event as KeyboardEvent;
      if (type === "keydown") held = key && isOurs(event as KeyboardEvent) ? key : undefined;
      if (key === held) event.stopPropagation();
    });
  }
}

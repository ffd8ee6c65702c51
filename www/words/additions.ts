// The languages that a page has added. They are kept on the global object, so scripts may load in any order.

/** Sentences by their keys. */
export type Messages = Record<string, string>;

export interface Addition {
  /** In lower case. */
  code: string;
  messages: Messages;
  /** The text of a shipped language's file. */
  source?(): string;
}

/** Language files of any release write to this, so its shape is fixed. */
interface Additions {
  /** Of two sentences with one key, the later wins. */
  all: Addition[];
  watchers: Set<() => void>;
}

const KEY = Symbol.for("takeaway.languages");

export function additions(): Additions {
  const shared = globalThis as { [KEY]?: Additions };
  shared[KEY] ??= { all: [], watchers: new Set() };
  return shared[KEY];
}

export function standardCode(code: string): string {
  return code.trim().toLowerCase().replaceAll("_", "-");
}

/** A shipped file goes beneath the author's own sentences, even where it loads after them. */
export function add(addition: Addition): void {
  const { all, watchers } = additions();
  all[addition.source ? "unshift" : "push"](addition);
  for (const watcher of watchers) watcher();
}

/** Adds a language, or overrides some of its sentences. Figures on the page follow at once. */
export function addLanguage(code: string, messages: Messages): void {
  if (typeof code !== "string" || !/^[a-z]{2,3}(-[a-z\d]{2,8})*$/.test(standardCode(code)))
    throw new TypeError(`“${code}” is not a language code, such as de or pt-BR.`);
  if (typeof messages !== "object" || !messages || Array.isArray(messages))
    throw new TypeError("The messages are an object of sentences by their keys.");
  add({ code: standardCode(code), messages: { ...messages } });
}

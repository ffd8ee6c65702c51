// The language of the listings, and copying one.

import { type Copying, copyOrSelect } from "../clipboard.js";
import type { Settings } from "./settings.js";
import type { State } from "./state.js";

export class Code {
  /** The text that was last copied, and how that went. */
  copied: { source: string; outcome: Copying } | undefined;

  constructor(private readonly state: State) {}

  choose(language: Settings["code-language"]): void {
    this.state.host.writeCodeLanguage(language);
  }

  async copy(source: string, shown: Element): Promise<void> {
    this.copied = { source, outcome: await copyOrSelect(source, shown) };
    this.state.refresh();
  }
}

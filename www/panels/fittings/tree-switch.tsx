// Brings a single pile's game tree and nim-value into the whole view.

import "../../styles/tabs.css";
import "../../words/en/game-tree.js";
import "../../words/en/nim-values.js";
import { done } from "../../model/requests.js";
import { hasChanged } from "../../once.js";
import { Button } from "../../ui/controls.js";
import { say } from "../../words/say.js";
import type { Panel } from "../panel.js";

export const treeSwitch: Panel = {
  height: () => 0,
  ask: ({ question }) => (question.unreadable ? question.description() : done(undefined)),
  draw: (_, { tabs, question }) => (
    <p class="switches">
      <Button class="link" aria-expanded={tabs.isTreeOpen} action={tabs.toggleTree}>
        {say(tabs.isTreeOpen ? "gameTree.hide" : "gameTree.show")}
      </Button>
      {(tabs.isNimValueOpen || question.lastGood?.hasNimValues !== false) && (
        <Button class="link" aria-expanded={tabs.isNimValueOpen} action={tabs.toggleNimValue}>
          {say(tabs.isNimValueOpen ? "nim.hide" : "nim.show")}
        </Button>
      )}
    </p>
  ),
  // Each opens below the fold, where the button would seem to have done little.
  settle(element, _, { tabs }) {
    const show = (name: string): void =>
      element.parentElement?.querySelector(`[data-panel=${name}]`)?.scrollIntoView({ block: "nearest" });
    if (hasChanged(tabs, [tabs.isTreeOpen]) && tabs.isTreeOpen) show("game-tree");
    if (hasChanged(tabs.toggleNimValue, [tabs.isNimValueOpen]) && tabs.isNimValueOpen) show("nim-values");
  },
};

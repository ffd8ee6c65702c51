// Brings the game tree into the whole view.

import { done } from "../../model/requests.js";
import { hasChanged } from "../../once.js";
import { Button } from "../../ui/controls.js";
import { say } from "../../words/say.js";
import type { Panel } from "../panel.js";

export const treeSwitch: Panel = {
  height: () => 0,
  ask: ({ form, question }) => (form.unreadable ? question.description() : done(undefined)),
  draw: (_, { tabs }) => (
    <p>
      <Button class="link" aria-expanded={tabs.isTreeOpen} action={tabs.toggleTree}>
        {say(tabs.isTreeOpen ? "gameTree.hide" : "gameTree.show")}
      </Button>
    </p>
  ),
  // The tree opens below the fold, where the button would seem to have done little.
  settle(element, _, { tabs }) {
    if (hasChanged(tabs, [tabs.isTreeOpen]) && tabs.isTreeOpen)
      element.nextElementSibling?.scrollIntoView({ block: "nearest" });
  },
};

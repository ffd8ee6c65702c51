// The choice of view and tool, and what a view shows while the answer is hidden.

import "../../styles/tabs.css";
import "../../styles/whole.css";
import "../../words/en/form.js";
import { lacksRow } from "../../model/figure/current-question.js";
import { andThen, done, SECRET } from "../../model/figure/requests.js";
import { CHOICES } from "../../model/figure/settings.js";
import { hasMap, toolsOf } from "../../model/figure/tools.js";
import { Button } from "../../ui/controls.js";
import { say } from "../../words/say.js";
import { wordy } from "../../words/text-size.js";
import type { Panel } from "../panel.js";

const TAB_KEYS: Record<string, (index: number) => number> = {
  ArrowLeft: (index) => index - 1,
  ArrowRight: (index) => index + 1,
  Home: () => 0,
  End: () => -1,
};

export const tabs: Panel = {
  height: () => 0,
  ask: () => done(undefined),
  draw(_, model, { settings }) {
    const { lastGood, unreadable } = model.question;
    const hasPattern = model.makeup.family !== "row" && !lacksRow(unreadable) && (!lastGood || hasMap(lastGood));
    const views = CHOICES.view.filter((view) => view !== "pattern" || hasPattern || view === settings.view);
    const onKeyDown = (event: KeyboardEvent): void => {
      const index = TAB_KEYS[event.key]?.(views.indexOf(settings.view));
      if (index === undefined) return;
      event.preventDefault();
      const tab = [...(event.currentTarget as Element).querySelectorAll("button")].at(index % views.length);
      tab?.focus();
      tab?.click();
    };
    const { tools, tool: open } = model.tabs;
    const isUnfit =
      lastGood &&
      tools.length > 1 &&
      open !== settings.tool &&
      toolsOf(settings.view, undefined).includes(settings.tool);
    return (
      <>
        <div
          class={`tab-list ${wordy(/^view.(?!label)/)}`}
          part="tabs"
          role="tablist"
          aria-label={say("view.label")}
          onKeyDown={onKeyDown}
        >
          {views.map((view) => (
            <Button
              role="tab"
              id={`tab-${view}`}
              aria-selected={view === settings.view}
              aria-controls="view"
              tabIndex={view === settings.view ? 0 : -1}
              action={() => model.tabs.open(view)}
            >
              {say(`view.${view}`)}
            </Button>
          ))}
        </div>
        {tools.length > 1 && (
          <div class="tools" part="tools" role="group" aria-label={say("tool.label")}>
            {tools.map((tool) => (
              <Button key={tool} aria-pressed={tool === open} action={() => model.tabs.open(settings.view, tool)}>
                {say(`tool.${tool}`)}
              </Button>
            ))}
          </div>
        )}
        {isUnfit && <p class="note unfit">{say("tool.unfit", { tool: say(`tool.${settings.tool}`) })}</p>}
      </>
    );
  },
};

export const withheld: Panel = {
  height: () => 44,
  ask: ({ question }) => andThen(question.description(), () => SECRET),
  draw: () => null,
};

// The calls of a recursive solver: nodes while they fit, and otherwise an overview to zoom in from.

import "../../styles/zoom.css";
import "../../styles/diagrams.css";
import "../../words/en/solvers.js";
import type { VNode } from "preact";
import { Quiz } from "../../model/exercise/quiz.js";
import type { Model } from "../../model/figure/model.js";
import { type Call, callsSoFar } from "../../model/solver/calls.js";
import { Run, type RunCalls } from "../../model/solver/run.js";
import { Button } from "../../ui/controls.js";
import { cutNote, DiagramTitle, legendOf, type Title, titleHeight } from "../../ui/diagram.js";
import { digits } from "../../words/numbers.js";
import { say } from "../../words/say.js";
import { lengthOf, sizeForAny } from "../../words/text-size.js";
import { type Box, isStacked, linesOf, type Outline, type Panel, pileOf } from "../panel.js";
import { tallest } from "../run-heights.js";
import { closeUp } from "./close-up.js";
import { layoutOfRun, nodes } from "./nodes.js";
import { headline, overview } from "./overview.js";
import { counted, LINE, nameOf, type Sight } from "./parts.js";

/** The height of a level of calls. A row's node has its value under its stones. */
const LEVEL = { pile: 36, row: 54 };
const STACK = { height: 22, frames: 8 };
const BUTTON = { width: 100, height: 30 };
/** The buttons share the readout's line where they leave it this width. Its size shrinks to fit. */
const READOUT = { width: 250, fontSize: 13, character: 0.56 };

function treeTitle(): Title {
  return { name: say("tree.title"), isFirst: true, hasControls: false };
}

/** Where the figure has to fit a screen, the stack gives its room to the memo. */
function hasStack(outline: Outline): boolean {
  return (outline.settings.show ? outline.has("playback") : !outline.has("table")) && !isStacked(outline);
}

function stackOf(sight: Sight, top: Call): string {
  const frames: string[] = [];
  for (let call: Call | undefined = top; call && frames.length < STACK.frames; call = call.parent)
    frames.push(nameOf(sight, call.position));
  return say("tree.stack", { frames: [...frames, ...(top.depth >= STACK.frames ? ["…"] : [])].join(" ‹ ") });
}

/** Only where nothing else in the figure chooses the solver, or depends on there being a memo. */
function memoSwitch({ tree: { hasMemo }, withoutMemo }: Sight, model: Model, { has }: Box): VNode | undefined {
  const run = model.use(Run);
  if (!withoutMemo || ["solver-options", "form", "table"].some(has)) return undefined;
  return (
    <Button key="memo" data-heir action={() => run.useMemo(!hasMemo)}>
      {say(hasMemo ? "tree.dropMemo" : "tree.useMemo")}
    </Button>
  );
}

/** The call that is seen from close up. The overview is of the whole run, so a part of one is always seen that way. */
function focusOf({ tree, shown, selection: { focus }, current, index }: Sight): Call | undefined {
  if (shown === tree) return focus === "current" ? current : focus;
  return typeof focus === "object" && focus.openedAt <= index ? focus : current;
}

function largeRun(sight: Sight, model: Model, box: Box, room: number): VNode {
  const { tree, shown, selection, current } = sight;
  const { width, figureWidth } = box;
  const focus = focusOf(sight);
  const title = headline(sight);
  const [fontSize, line] = figureWidth > 440 ? [19, 25] : [17, 22];
  const top = focus ? titleHeight(treeTitle(), width) : linesOf(lengthOf(title), fontSize, width, "serif") * line + 6;
  const hasControls = box.settings.controls !== "none";
  const follow = current && focus && focus === selection.focus && (
    <Button action={() => selection.zoomTo("current")}>{say("window.follow")}</Button>
  );
  const memo = hasControls && memoSwitch(sight, model, box);
  const hasZoom = shown === tree && (hasControls || focus);
  const beside =
    width - sizeForAny(BUTTON.width, /^tree.(zoom|useMemo|dropMemo)/) * [follow, hasZoom, memo].filter(Boolean).length;
  const isOneFooter = beside >= READOUT.width;
  const height = room - top - BUTTON.height - (isOneFooter ? 0 : LINE);
  const size = { width, height };
  const view = focus ? closeUp(sight, focus, size) : overview(sight, size);
  const fitting = (isOneFooter ? beside : width) / lengthOf(view.readout) / READOUT.character;
  const onKeyDown = (event: KeyboardEvent): void => {
    const act = view.keys[event.key];
    if (!act) return;
    event.preventDefault();
    act();
  };
  return (
    <div class="diagram" style={{ height: `${room}px` }}>
      {focus ? (
        <DiagramTitle title={treeTitle()} width={width} legend={legendOf(sight.game)} />
      ) : (
        <p class="picture-title" title={digits(tree.count(tree.root))} style={{ height: `${top}px` }}>
          {title}
        </p>
      )}
      <svg
        class={focus ? "picture" : "picture overview"}
        role="img"
        tabindex={0}
        aria-label={
          box.isPicture ? view.readout : say(focus ? "tree.closeUp" : "tree.overview", { title, readout: view.readout })
        }
        height={height}
        viewBox={`0 0 ${width} ${height}`}
        onKeyDown={onKeyDown}
        {...view.handlers}
      >
        {view.shapes}
      </svg>
      <div class="diagram-foot">
        <p
          class="readout"
          aria-hidden="true"
          style={{ fontSize: `${Math.min(READOUT.fontSize, fitting)}px`, width: `${isOneFooter ? beside : width}px` }}
          data-spoken={typeof selection.focus === "object" || selection.pointed !== undefined ? "" : undefined}
        >
          {view.readout}
        </p>
        <div class="zoom">
          {follow}
          {hasZoom && (
            <Button key="zoom" action={view.zoomIn ?? (() => selection.zoomTo(undefined))}>
              {say(focus ? "tree.zoomOut" : "tree.zoomIn")}
            </Button>
          )}
          {memo}
        </div>
      </div>
    </div>
  );
}

export const callTree: Panel<RunCalls> = {
  height(outline) {
    const frame = titleHeight(treeTitle(), outline.width) + (hasStack(outline) ? STACK.height : 0);
    return Math.min(
      frame + (pileOf(outline) + 1) * LEVEL[outline.attributes.row ? "row" : "pile"],
      tallest(outline).tree,
    );
  },
  ask: (model) => model.use(Run).calls(),
  draw(run, model, box) {
    const { tree, withoutMemo, isMarked } = run;
    const { width } = box;
    const current = run.replay.callAt[run.index] as Call;
    const shown = model.use(Quiz).open ? callsSoFar(tree, run.index, current) : tree;
    // A question is about the call that returns next.
    const marked = run.poser ? run.replay.callAt[run.index + 1] : current;
    const sight = {
      tree,
      shown,
      positions: run.trace.positions,
      trace: run.trace,
      game: run.description.rowGame,
      withoutMemo,
      selection: model.use(Run).selection,
      index: isMarked ? run.index : Number.POSITIVE_INFINITY,
      current: isMarked ? marked : undefined,
    };
    // The tree is never cut off. What stops at the last step kept is the cursor, and the panels that follow it.
    const cut = (isMarked || box.has("table") || box.has("caption")) && cutNote(run, "tree.cut");
    const room = box.height - (hasStack(box) ? STACK.height : 0) - (cut ? linesOf(lengthOf(cut), 12, width) * 18 : 0);
    const memo = model.use(Run).isSwitched && memoSwitch(sight, model, box);
    const size = { width, height: room - titleHeight(treeTitle(), width) - (memo ? BUTTON.height : 0) };
    const whole = layoutOfRun(sight, size);
    return (
      <>
        {whole ? (
          <div class="diagram" style={{ height: `${room}px` }}>
            <DiagramTitle title={treeTitle()} width={width} legend={legendOf(sight.game)} />
            <svg
              class="picture"
              role="img"
              aria-label={say("tree.summary", counted(shown.count(tree.root)))}
              height={size.height}
              viewBox={`0 0 ${width} ${size.height}`}
            >
              {nodes(sight, whole, size)}
            </svg>
            {memo && (
              <div class="diagram-foot">
                <div class="zoom">{memo}</div>
              </div>
            )}
          </div>
        ) : (
          largeRun(sight, model, box, room)
        )}
        {hasStack(box) && <p class="call-stack">{stackOf(sight, current)}</p>}
        {cut && <p class="note">{cut}</p>}
      </>
    );
  },
};

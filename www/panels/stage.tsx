// The stones, as they leave the pile for the players' shelves. In the reader's own game they are the control.

import "../styles/stage.css";
import "../words/en/moves.js";
import "../words/en/stage.js";
import type { VNode } from "preact";
import type { ListedMove } from "../engine/results.js";
import { done } from "../model/figure/requests.js";
import { momentOf } from "../model/game/moment.js";
import { Playing, type Turn } from "../model/game/play.js";
import { MOVE_MILLISECONDS, type Moment, pilesOf, unplayed } from "../model/game/record.js";
import { Watching } from "../model/game/watch.js";
import { moveCaption } from "../stage/captions.js";
import { furniture, lettering, shapeOf, sheen } from "../stage/drawing.js";
import type { Box } from "../stage/figures.js";
import { stageHeight } from "../stage/layout.js";
import type { Mark } from "../stage/marks.js";
import { type Scene, sceneOf } from "../stage/scene.js";
import { indexAfterKey, pointOf, unlessRepeated } from "../ui/pointing.js";
import { leftText, moveText } from "../words/numbers.js";
import { say } from "../words/say.js";
import type { Panel } from "./panel.js";

const colour = (name: string): string => `var(--${name})`;

function placed({ x, y, width, height }: Box): string {
  return `translate(${x}px,${y}px) scale(${width},${height})`;
}

function moving(mark: Mark): VNode {
  const { key, shape, tone, from, isLeaving } = mark;
  return (
    <g
      key={key}
      class={`mark ${shape} ${tone} ${isLeaving ? "leaving" : ""} ${key === "aimed" ? key : ""}`}
      style={{ transform: placed(mark), "--from": from && placed(from) }}
    >
      {shapeOf(mark, colour)}
    </g>
  );
}

/** Up to this many stones in all, a finger can tell which it touches. */
const FEW_STONES = 24;

/** A click does not say so in every browser. */
let isFingerDown = false;

function controls(turn: Turn, { moveAt }: Scene, play: Playing): object {
  const { legal, aim, record, step } = turn;
  const isCrowded = pilesOf(record.line[step] ?? 0).reduce((sum, pile) => sum + pile) > FEW_STONES;
  const make = (move: ListedMove | undefined): void => move && play.move(move.move);
  return {
    role: "application",
    tabindex: 0,
    "aria-label": say("stage.control", { count: legal.length }),
    "aria-hidden": false,
    "data-spoken": aim && say("moves.move", { move: moveText(aim.move), position: leftText(aim.to, aim.pile) }),
    onPointerDown({ pointerType }: PointerEvent): void {
      isFingerDown = pointerType === "touch";
    },
    onPointerMove: (event: PointerEvent) => event.pointerType !== "touch" && play.aimAt(moveAt(pointOf(event))),
    onPointerLeave: ({ pointerType }: PointerEvent) => pointerType !== "touch" && play.aimAt(undefined),
    onBlur: () => play.aimAt(undefined),
    onClick: unlessRepeated((event) => {
      const point = pointOf(event);
      if (isFingerDown && isCrowded) play.touch(point, moveAt(point), turn);
      else make(moveAt(point));
    }),
    onKeyDown(event: KeyboardEvent): void {
      // A take grows from the right end of the pile.
      const key = { ArrowLeft: "ArrowRight", ArrowRight: "ArrowLeft" }[event.key] ?? event.key;
      const index = indexAfterKey(key, aim ? legal.indexOf(aim) : -1, legal.length);
      const isMaking = key === "Enter" || key === " ";
      if (index === undefined && !isMaking) return;
      event.preventDefault();
      if (!isMaking || !aim) play.aimAt(legal[index ?? 0]);
      else if (!event.repeat) make(aim);
    },
  };
}

export const stage: Panel<Moment | Turn> = {
  height: ({ width }) => stageHeight(width),
  ask(model) {
    const [moment, best] = [momentOf(model), model.makeup.has("tabs") && model.use(Watching).best()];
    // In a whole view the verdict's place explains a long wait, so the pile can stand through it.
    const isWaiting = best && best.state !== "done" && (best.state !== "working" || best.progress);
    const description = model.question.description().value;
    // Another panel then has the button that starts the game.
    const isHeld = moment.state === "secret" && ["caption", "line", "moves"].some(model.makeup.has);
    const stands = isHeld || (isWaiting && best.state !== "failed");
    if (moment.state === "done" || !stands || !description) return moment;
    return done({ record: unplayed(description), step: 0, phase: "rest", isJudged: false });
  },
  draw(moment, model, { width, height, settings, has, isPicture }) {
    const { question } = model;
    const play = model.use(Playing);
    const turn = "mover" in moment && moment.mover === "reader" && !isPicture ? moment : undefined;
    const scene = sceneOf(moment, settings.players, width, turn);
    return (
      <svg
        class={turn?.aim ? "stones aiming" : "stones"}
        viewBox={`0 0 ${width} ${height}`}
        height={height}
        role="img"
        aria-label={moveCaption(moment.record, moment.step, settings.players)}
        style={{ "--move": `${(MOVE_MILLISECONDS.gather * 0.75) / settings.speed}ms` }}
        // It keeps the focus while the computer plays.
        tabindex={"mover" in moment ? -1 : undefined}
        aria-hidden={has("caption") && !("mover" in moment)}
        {...(turn && controls(turn, scene, play))}
      >
        {sheen()}
        {furniture(scene, colour)}
        {/* A new game or width gets new nodes, so that its stones do not fly in from the old one. */}
        <g key={question.key + width}>{scene.marks.map(moving)}</g>
        <g key="labels" class="labels">
          {scene.labels.map((label) => lettering(label, colour))}
        </g>
      </svg>
    );
  },
};

// What the stages share: the moment that they show, and the SVG that takes the reader's moves.

import "../styles/stage.css";
import "../words/en/stage.js";
import type { ComponentChildren, VNode } from "preact";
import type { ListedMove } from "../engine/results.js";
import type { Model } from "../model/figure/model.js";
import { done, type Request } from "../model/figure/requests.js";
import { momentOf } from "../model/game/moment.js";
import { Playing, type Turn } from "../model/game/play.js";
import { MOVE_MILLISECONDS, type Moment, unplayed } from "../model/game/record.js";
import { Watching } from "../model/game/watch.js";
import type { Point } from "../point.js";
import { sheen } from "../stage/drawing.js";
import { stageHeight } from "../stage/layout.js";
import { indexAfterKey, pointOf, unlessRepeated } from "../ui/pointing.js";
import { say } from "../words/say.js";
import type { Box, Panel } from "./panel.js";

/** How the reader chooses a move on a stage. */
export interface Aiming {
  turn: Turn;
  /** The move that is aimed at, in words. */
  spoken: string | undefined;
  /** The moves in the order of the keys, and whether that runs from right to left. */
  moves: ListedMove[];
  isMirrored: boolean;
  moveAt(point: Point): ListedMove | undefined;
  /** Whether a finger cannot tell what it touches there, and so first aims. */
  isCrowded(point: Point): boolean;
  /** Takes a click that means no move, where it may be the first of several. */
  pick?(point: Point): void;
}

/** A click does not say so in every browser. */
let isFingerDown = false;

function controls({ turn, spoken, moves, isMirrored, moveAt, isCrowded, pick }: Aiming, play: Playing): object {
  const { aim } = turn;
  const make = (move: ListedMove | undefined): void => move && play.move(move.move);
  const click = (event: MouseEvent): void => {
    const point = pointOf(event);
    const move = moveAt(point);
    if (pick && !move && !turn.isTouched) pick(point);
    else if (isFingerDown && isCrowded(point)) play.touch(point, move, turn);
    else make(move);
  };
  return {
    role: "application",
    tabindex: 0,
    "aria-label": say("stage.control", { count: moves.length }),
    "aria-hidden": false,
    "data-spoken": spoken,
    onPointerDown({ pointerType }: PointerEvent): void {
      isFingerDown = pointerType === "touch";
    },
    onPointerMove: (event: PointerEvent) => event.pointerType !== "touch" && play.aimAt(moveAt(pointOf(event))),
    onPointerLeave: ({ pointerType }: PointerEvent) => pointerType !== "touch" && play.aimAt(undefined),
    onBlur: () => play.aimAt(undefined),
    // The second half of a double click may finish the move that the first began.
    onClick: turn.picked?.length ? click : unlessRepeated(click),
    onKeyDown(event: KeyboardEvent): void {
      if (event.key === "Escape") play.keepPicked();
      const key = (isMirrored && { ArrowLeft: "ArrowRight", ArrowRight: "ArrowLeft" }[event.key]) || event.key;
      // Of two moves in a row, each arrow key means the one on its side.
      const unaimed = !isMirrored && moves.length === 2 ? 0 : -1;
      const index = indexAfterKey(key, aim ? moves.indexOf(aim) : unaimed, moves.length);
      const isMaking = key === "Enter" || key === " ";
      if (index === undefined && !isMaking) return;
      event.preventDefault();
      if (!isMaking || !aim) play.aimAt(moves[index ?? 0]);
      else if (!event.repeat) make(aim);
    },
  };
}

export function stagedMoment(model: Model): Request<Moment | Turn> {
  const [moment, best] = [momentOf(model), model.makeup.has("tabs") && model.use(Watching).best()];
  // In a whole view the verdict's place explains a long wait, so the pile can stand through it.
  const isWaiting = best && best.state !== "done" && (best.state !== "working" || best.progress);
  const description = model.question.description().value;
  // Another panel then has the button that starts the game.
  const isHeld = moment.state === "secret" && ["caption", "line", "moves"].some(model.makeup.has);
  const stands = isHeld || (isWaiting && best.state !== "failed");
  if (moment.state === "done" || !stands || !description) return moment;
  return done({ record: unplayed(description), step: 0, phase: "rest", isJudged: false });
}

/** What every stage of piles has. Its height cannot depend on the game, which only the engine can read. */
export const PILE_STAGE: Omit<Panel<Moment | Turn>, "draw"> = {
  height: ({ width }) => stageHeight(width),
  ask: stagedMoment,
};

/** The moment as a turn, if the reader may move on this stage. */
export function readersTurn(moment: Moment | Turn, { isPicture }: Box): Turn | undefined {
  return "mover" in moment && moment.mover === "reader" && !isPicture ? moment : undefined;
}

interface Frame {
  moment: Moment;
  model: Model;
  box: Box;
  label: string;
  aiming: Aiming | undefined;
  children: ComponentChildren;
}

export function StageFrame({ moment, model, box, label, aiming, children }: Frame): VNode {
  const { width, height, settings, has } = box;
  return (
    <svg
      class={aiming?.turn.aim ? "stones aiming" : "stones"}
      viewBox={`0 0 ${width} ${height}`}
      height={height}
      role="img"
      aria-label={label}
      style={{ "--move": `${(MOVE_MILLISECONDS.gather * 0.75) / settings.speed}ms` }}
      // It keeps the focus while the computer plays.
      tabindex={"mover" in moment ? -1 : undefined}
      aria-hidden={has("caption") && !("mover" in moment)}
      {...(aiming && controls(aiming, model.use(Playing)))}
    >
      {sheen()}
      {children}
    </svg>
  );
}

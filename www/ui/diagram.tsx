// A diagram's title, and a window on a solver's table, which may be far larger than the screen: pan, zoom and follow.

import "../styles/zoom.css";
import "../words/en/row-steps.js";
import "../words/en/solvers.js";
import type { ComponentChildren, VNode } from "preact";
import type { RowGame } from "../engine/results.js";
import type { Camera } from "../model/solver/camera.js";
import type { RunStep } from "../model/solver/run.js";
import type { Point } from "../point.js";
import type { Box } from "../stage/figures.js";
import { roughly } from "../words/measures.js";
import { say } from "../words/say.js";
import { lengthOf } from "../words/text-size.js";
import { Button } from "./controls.js";
import { badge, Legend, legendWidth } from "./marks.js";

const NOTCH = 1.3;
/** A drawing is scaled to fit its window between these sizes. */
export const FITTED_ZOOM = { least: 0.75, most: 1.25 };
const LINE = 20;
/** The title's row, alone and with controls in it. */
const TITLE_ROW = { plain: 24, withControls: 28 };
/** The widths of what shares that row: a letter of the name, the legend in English, and all the controls. */
const WIDTH = { letter: 8, legend: 280, controls: 290 };
/** From this width, Follow is a word and not a sign. */
const WORDED_FROM = 400;
const KEY_PAN: Record<string, Point> = {
  ArrowLeft: { x: -60, y: 0 },
  ArrowRight: { x: 60, y: 0 },
  ArrowUp: { x: 0, y: -60 },
  ArrowDown: { x: 0, y: 60 },
};

export interface Size {
  width: number;
  height: number;
}

export interface Title {
  name: string;
  /** A figure explains its marks once, on its first diagram. */
  isFirst: boolean;
  /** Whether its row keeps room for controls. */
  hasControls: boolean;
}

interface Drawing extends Title {
  summary: string;
  legend: VNode | undefined;
  /** The diagram's own controls, which stand before those of the window. */
  controls: ComponentChildren;
  run: RunStep;
  camera: Camera;
  /** The room for the title and the window together. */
  room: Size;
  /** Without it, the window takes all the room that is left. */
  windowHeight: number | undefined;
  /** What stands to the right of the window. */
  aside?: false | { width: number; content: VNode };
  content: Size;
  focus: Point;
  /** Draws what lies in this part of the content. */
  draw(visible: Box): ComponentChildren;
}

function isCrowded({ name, isFirst, hasControls }: Title, width: number): boolean {
  const needed = WIDTH.letter * lengthOf(name) + legendWidth(WIDTH.legend) + (hasControls ? WIDTH.controls : 0);
  return isFirst && width < needed;
}

export function titleHeight(title: Title, width: number): number {
  return (
    TITLE_ROW[title.hasControls ? "withControls" : "plain"] + (title.hasControls && isCrowded(title, width) ? LINE : 0)
  );
}

/** Where points are scored, the marks say who comes out ahead. Any other game has the usual legend. */
export function legendOf(game: RowGame | null): VNode | undefined {
  if (!game?.isScored) return undefined;
  return (
    <span class="legend">
      {!game.isSolo && [badge(true, say("rowTable.ahead")), badge(false, say("rowTable.behind"))]}
      <span>{say(game.isSolo ? "rowTable.solo" : "legend.whose")}</span>
    </span>
  );
}

/** Controls stand in this row, so that they never cover the picture. */
export function DiagramTitle(props: {
  title: Title;
  width: number;
  legend?: VNode | undefined;
  children?: ComponentChildren;
}): VNode {
  const { title, width, legend = <Legend />, children } = props;
  // A crowded legend takes the name's place, or a row of its own where the name has controls beside it.
  const crowded = isCrowded(title, width);
  const isApart = crowded && title.hasControls;
  return (
    <div style={{ height: `${titleHeight(title, width)}px` }}>
      <div class={title.hasControls ? "diagram-title with-controls" : "diagram-title"}>
        {(isApart || !crowded) && <b>{title.name}</b>}
        {title.isFirst && !isApart && legend}
        {title.hasControls && <div class="zoom">{children}</div>}
      </div>
      {isApart && <div class="diagram-title">{legend}</div>}
    </div>
  );
}

/** That the steps on show are not all, if they are not. */
export function cutNote({ trace: { steps, omittedSteps } }: RunStep, kind: "run.cut" | "tree.cut"): string | false {
  return omittedSteps !== "0" && say(kind, { shown: steps.length, more: roughly(omittedSteps) });
}

/** Where the window's centre may be along one axis: near `wanted`, but with no empty margin. */
function within(wanted: number, span: number, content: number): number {
  return span >= content ? content / 2 : Math.min(Math.max(wanted, span / 2), content - span / 2);
}

/** Following moves in thirds of the window, so the picture mostly stands still. */
function near(focus: number, span: number): number {
  return Math.round(focus / (span / 3)) * (span / 3);
}

export function Diagram(drawing: Drawing): VNode {
  const { name, summary, isFirst, hasControls, legend, controls, run, camera, room, content, focus, draw } = drawing;
  const cut = isFirst && cutNote(run, "run.cut");
  const top = titleHeight(drawing, room.width);
  const windowHeight = drawing.windowHeight ?? room.height - top - (cut ? 2 * LINE : 0);
  const { aside } = drawing;
  const windowWidth = room.width - (aside ? aside.width : 0);
  const fitted = Math.min(FITTED_ZOOM.most, windowWidth / content.width, windowHeight / content.height);
  const zoom =
    camera.zoom ?? (fitted >= FITTED_ZOOM.least ? fitted : Math.min(1, Math.max(0.8, windowWidth / content.width)));
  const [width, height] = [windowWidth / zoom, windowHeight / zoom];
  const centre = {
    x: within(camera.centre?.x ?? near(focus.x, width), width, content.width),
    y: within(camera.centre?.y ?? near(focus.y, height), height, content.height),
  };
  const visible = { x: centre.x - width / 2, y: centre.y - height / 2, width, height };
  const more = {
    left: visible.x > 1,
    top: visible.y > 1,
    right: visible.x + width < content.width - 1,
    bottom: visible.y + height < content.height - 1,
  };
  const cutSides = Object.entries(more).flatMap(([side, isCut]) => (isCut ? side : []));
  const canPan = cutSides.length > 0;

  const offsetOf = ({ currentTarget, clientX, clientY }: PointerEvent): Point => {
    const box = (currentTarget as Element).getBoundingClientRect();
    return { x: ((clientX - box.x) / box.width - 0.5) * width, y: ((clientY - box.y) / box.height - 0.5) * height };
  };
  const hold = (event: PointerEvent): void => {
    // A finger scrolls the page, unless there is more to the side.
    if (event.pointerType === "touch" && !more.left && !more.right) return;
    const { x, y } = offsetOf(event);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    camera.hold({ x: centre.x + x, y: centre.y + y });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const distance = KEY_PAN[event.key];
    if (!distance) return;
    event.preventDefault();
    camera.lookAt({ x: centre.x + distance.x / zoom, y: centre.y + distance.y / zoom });
  };
  const onWheel = (event: WheelEvent): void => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    camera.zoomTo(zoom * NOTCH ** (-event.deltaY / 100));
  };
  const turn = (way: "up" | "down", hasMore: boolean, sign: number): VNode => (
    <Button
      aria-label={say(`window.${way}`, { name })}
      action={hasMore && (() => camera.lookAt({ x: centre.x, y: centre.y + (sign * height * 2) / 3 }))}
    >
      {sign < 0 ? "↑" : "↓"}
    </Button>
  );
  const panning = canPan && {
    tabindex: 0,
    onKeyDown,
    onPointerDown: hold,
    onPointerMove: (event: PointerEvent) => camera.drag(offsetOf(event)),
    onLostPointerCapture: () => camera.hold(undefined),
  };
  const picture = (
    <svg
      class={canPan ? "picture pannable" : "picture"}
      data-more={cutSides.join(" ")}
      role="img"
      aria-label={canPan ? say("window.pan", { summary }) : summary}
      height={windowHeight}
      viewBox={`${visible.x} ${visible.y} ${width} ${height}`}
      onWheel={onWheel}
      {...panning}
    >
      {draw(visible)}
    </svg>
  );
  return (
    <div class="diagram">
      <DiagramTitle title={{ name, isFirst, hasControls }} width={room.width} legend={legend}>
        {controls}
        {(more.top || more.bottom) && [turn("up", more.top, -1), turn("down", more.bottom, 1)]}
        {(canPan || camera.zoom !== undefined) && (
          <>
            <Button aria-label={say("window.out", { name })} action={() => camera.zoomTo(zoom / NOTCH)}>
              −
            </Button>
            <Button aria-label={say("window.in", { name })} action={() => camera.zoomTo(zoom * NOTCH)}>
              +
            </Button>
            <Button
              aria-label={say("window.followLabel", { name })}
              title={say("window.follow")}
              aria-pressed={!camera.centre}
              action={() => camera.lookAt(camera.centre ? undefined : centre)}
            >
              {room.width >= WORDED_FROM ? say("window.follow") : "◎"}
            </Button>
          </>
        )}
      </DiagramTitle>
      {aside ? (
        <div style={{ display: "grid", gridTemplateColumns: `${windowWidth}px 1fr` }}>
          {picture}
          {aside.content}
        </div>
      ) : (
        picture
      )}
      {cut && <p class="note">{cut}</p>}
    </div>
  );
}

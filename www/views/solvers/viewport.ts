// A window on a drawing that may be far larger than the screen: pan, zoom and follow.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Box, Point } from "../../stage/figures.js";
import type { Frame } from "../frame.js";

const ZOOM = { least: 0.35, most: 2, notch: 1.3 };
/** A drawing that nearly fits is shrunk until it does, down to this. */
const LEAST_FITTED_ZOOM = 0.75;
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

export interface Drawing {
  name: string;
  /** The camera starts again when this changes. */
  scope: string;
  window: Size;
  content: Size;
  focus: Point;
  /** Draws what lies in this part of the content. */
  draw(visible: Box): unknown;
}

interface Camera {
  centre: Point;
  zoom: number | undefined;
  isFollowing: boolean;
  grip: Point | undefined;
}

/** Where the camera's centre may be along one axis: near `wanted`, but with no empty margin. */
function within(wanted: number, span: number, content: number): number {
  return span >= content ? content / 2 : Math.min(Math.max(wanted, span / 2), content - span / 2);
}

export function viewport(frame: Frame, { name, scope, window, content, focus, draw }: Drawing): TemplateResult {
  const camera = frame.session.remember<Camera>(name, scope, () => ({
    centre: focus,
    zoom: undefined,
    isFollowing: true,
    grip: undefined,
  }));
  const fitted = Math.min(1, window.width / content.width, window.height / content.height);
  const zoom = camera.zoom ?? (fitted >= LEAST_FITTED_ZOOM ? fitted : 1);
  const [width, height] = [window.width / zoom, window.height / zoom];
  // Following moves only as far as keeps the focus in the middle half, so the picture mostly stands still.
  const follow = (now: number, target: number, span: number): number =>
    camera.isFollowing ? Math.min(Math.max(now, target - span / 4), target + span / 4) : now;
  const centre = {
    x: within(follow(camera.centre.x, focus.x, width), width, content.width),
    y: within(follow(camera.centre.y, focus.y, height), height, content.height),
  };
  camera.centre = centre;
  const visible = { x: centre.x - width / 2, y: centre.y - height / 2, width, height };
  const canPan = width < content.width - 1 || height < content.height - 1;

  const pan = ({ x, y }: Point): void =>
    frame.set(camera, { isFollowing: false, centre: { x: camera.centre.x + x / zoom, y: camera.centre.y + y / zoom } });
  const scale = (factor: number): void =>
    frame.set(camera, { zoom: Math.min(Math.max(zoom * factor, ZOOM.least), ZOOM.most) });
  const onPointer = (event: PointerEvent): void => {
    const { grip } = camera;
    const isHeld = event.type === "pointerdown" || (event.type === "pointermove" && grip);
    camera.grip = isHeld && canPan ? { x: event.clientX, y: event.clientY } : undefined;
    if (event.type === "pointerdown") (event.currentTarget as Element).setPointerCapture(event.pointerId);
    else if (grip && camera.grip) pan({ x: grip.x - camera.grip.x, y: grip.y - camera.grip.y });
  };
  const onKey = (event: KeyboardEvent): void => {
    const distance = KEY_PAN[event.key];
    if (!distance || !canPan) return;
    event.preventDefault();
    pan(distance);
  };
  const onWheel = (event: WheelEvent): void => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    scale(ZOOM.notch ** (-event.deltaY / 100));
  };
  const buttons = html`<button aria-label="${name}: zoom out" @click=${() => scale(1 / ZOOM.notch)}>−</button>
    <button aria-label="${name}: zoom in" @click=${() => scale(ZOOM.notch)}>+</button>
    <button aria-label="${name}: follow" aria-pressed=${camera.isFollowing} @click=${() => frame.set(camera, { isFollowing: !camera.isFollowing })}>Follow</button>`;
  return html`<div class="viewport">
    <div class="bar"><p class="title">${name}</p>${frame.settings.controls === "none" ? nothing : buttons}</div>
    <svg class=${canPan ? "pannable" : ""} role="img" aria-label="${name}. The arrow keys pan it." tabindex="0" height=${window.height}
      viewBox="${visible.x} ${visible.y} ${width} ${height}" @keydown=${onKey} @wheel=${{ handleEvent: onWheel, passive: false }}
      @pointerdown=${onPointer} @pointermove=${onPointer} @pointerup=${onPointer} @pointercancel=${onPointer}>${draw(visible)}</svg>
  </div>`;
}

// Which part of a large diagram is in view. It follows the current step until the reader moves it.

import type { Point } from "../../point.js";

const ZOOM = { least: 0.35, most: 2 };

export class Camera {
  /** Each is missing until the reader has set it. */
  centre: Point | undefined;
  zoom: number | undefined;
  #grip: Point | undefined;

  constructor(private readonly onChange: () => void) {}

  lookAt(centre: Point | undefined): void {
    this.centre = centre;
    this.onChange();
  }

  zoomTo(zoom: number): void {
    this.zoom = Math.min(Math.max(zoom, ZOOM.least), ZOOM.most);
    this.onChange();
  }

  /** Starts a drag at a point of the diagram, or ends the drag. */
  hold(point: Point | undefined): void {
    this.#grip = point;
  }

  /** Keeps the held point under a pointer that is `offset` from the window's centre. */
  drag(offset: Point): void {
    if (this.#grip) this.lookAt({ x: this.#grip.x - offset.x, y: this.#grip.y - offset.y });
  }
}

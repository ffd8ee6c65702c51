// The map's pixels, for a file. They are painted shape by shape, since a host's policy may forbid an SVG as an image.

const [MARGIN, SHARPNESS] = [20, 2];

export function painted(picture: SVGSVGElement): HTMLCanvasElement {
  const [width, height] = [picture.clientWidth, picture.clientHeight].map((side) => (side + 2 * MARGIN) * SHARPNESS);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.fillStyle = getComputedStyle(picture).getPropertyValue("--paper");
  pen.fillRect(0, 0, canvas.width, canvas.height);
  for (const shape of picture.querySelectorAll<SVGGraphicsElement>("path, text")) {
    const { fill, stroke, fontWeight, fontSize, fontFamily } = getComputedStyle(shape);
    const { e: x, f: y } = shape.getCTM() as DOMMatrix;
    pen.setTransform(SHARPNESS, 0, 0, SHARPNESS, (MARGIN + x) * SHARPNESS, (MARGIN + y) * SHARPNESS);
    Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, font: `${fontWeight} ${fontSize} ${fontFamily}` });
    const path = new Path2D(shape.getAttribute("d") ?? "");
    pen.fill(path);
    if (stroke !== "none") pen.stroke(path);
    pen.fillText(shape.textContent, shape.getBBox().x, Number(shape.getAttribute("y")));
  }
  return canvas;
}

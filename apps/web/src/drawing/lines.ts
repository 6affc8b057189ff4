import type { Point } from './camera.js';
import type { Easel } from './draw.js';
import { labelSize } from './labels.js';
import { type Line, shownLength } from './painting.js';

/** Among numbered cells a solid line widens into a ribbon, this many times their height, that carries the numbers. */
const RIBBON = 1.35;
/** From one dot to the next, in dots. */
const DOT_SPACING = 2.2;

/** Draws the parts of a line that are in sight. */
export function drawLine(easel: Easel, line: Line): void {
  const { context, painting, palette, scale, density } = easel;
  const width = Math.max(2 * density, Math.min(scale * (painting.thin ? 0.4 : 0.24), 9 * density));
  context.fillStyle = context.strokeStyle = palette.inks[line.ink];
  context.beginPath();
  if (line.dotted) {
    forEachStep(easel, line, (from, to) => addDots(context, from, to, width * 0.8));
    context.fill();
    return;
  }
  let pen: Point | undefined;
  forEachStep(easel, line, (from, to) => {
    if (from !== pen) context.moveTo(from.x, from.y);
    context.lineTo(to.x, to.y);
    pen = to;
  });
  context.lineWidth = Math.max(width, labelSize(easel) * RIBBON);
  context.stroke();
}

/** Calls `visit` with the centres of the two cells of each step in sight. */
function forEachStep(easel: Easel, line: Line, visit: (from: Point, to: Point) => void): void {
  const { painting, sight, scale } = easel;
  const length = shownLength(line, easel.progress);
  let from: Point | undefined;
  for (let i = 0; i < length; i++) {
    const row = Math.floor(line.cells[i] / painting.cols);
    const col = line.cells[i] - row * painting.cols;
    const inSight = row >= sight.top - 2 && row <= sight.bottom + 1 && col >= sight.left - 2 && col <= sight.right + 1;
    const to = inSight ? { x: easel.x + (col + 0.5) * scale, y: easel.y + (row + 0.5) * scale } : undefined;
    if (from && to) visit(from, to);
    from = to;
  }
}

/** Each step has its own whole number of dots, so a route that doubles back lands on the dots that it left. */
function addDots(context: CanvasRenderingContext2D, from: Point, to: Point, size: number): void {
  const gaps = Math.max(Math.round(Math.hypot(to.x - from.x, to.y - from.y) / size / DOT_SPACING), 1);
  for (let i = 0; i <= gaps; i++) {
    const [x, y] = [from.x + ((to.x - from.x) * i) / gaps, from.y + ((to.y - from.y) * i) / gaps];
    context.moveTo(x, y);
    context.arc(x, y, size / 2, 0, 2 * Math.PI);
  }
}

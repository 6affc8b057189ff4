import type { Easel } from './draw.js';
import { Fill } from './palette.js';

/** How much of a cell's side a thin wall gives up to the room on either hand. */
const THINNING = 0.4;
// The least side of a cell, in CSS pixels, at which each detail is worth drawing.
const FOR_GRID = 10;
const FOR_ORNAMENT = 19;
/** In a square of side 100 about the origin. */
const FLAME = 'M2-27C4-12 18-6 18 8A18 18 0 0 1-18 8C-18 1-14-4-11-7C-10-2-8 0-6 1C-8-10-4-21 2-27z';

/** Draws each cell in sight: its fill, the grid, and the marks of rough ground and of walls to come. */
export function drawCells(easel: Easel): void {
  drawFills(easel, (fill) => fill !== Fill.wall || easel.painting.sliders?.look === 'block');
  if (easel.scale >= FOR_GRID * easel.density && !easel.painting.thin) drawGrid(easel);
  // Walls go over the grid, so that they join up into solid shapes.
  if (easel.painting.sliders?.look !== 'block') drawFills(easel, (fill) => fill === Fill.wall);
  drawThreats(easel);
  drawCosts(easel);
  drawFlames(easel);
}

/** Calls `visit` with the index and the centre of each cell in sight. */
export function forEachCell(easel: Easel, visit: (index: number, x: number, y: number) => void): void {
  const { sight, scale, painting } = easel;
  for (let row = sight.top; row < sight.bottom; row++) {
    for (let col = sight.left; col < sight.right; col++) {
      visit(row * painting.cols + col, easel.x + (col + 0.5) * scale, easel.y + (row + 0.5) * scale);
    }
  }
}

/** Adds a square about a point, with `share` of a cell's side. Round corners are slow, and lost on small cells. */
export function addSquare({ scale, density }: Easel, path: CanvasPath, x: number, y: number, share: number): void {
  const side = scale * share;
  if (scale < FOR_ORNAMENT * density) path.rect(x - side / 2, y - side / 2, side, side);
  else path.roundRect(x - side / 2, y - side / 2, side, side, scale * 0.12);
}

function drawFills(easel: Easel, isWanted: (fill: number) => boolean): void {
  const { context, painting, palette, sight } = easel;
  for (let row = sight.top; row < sight.bottom; row++) {
    const [top, bottom] = [edge(easel, easel.y, row), edge(easel, easel.y, row + 1)];
    for (let col = sight.left; col < sight.right; ) {
      const fill = painting.fillAt(row * painting.cols + col);
      const left = edge(easel, easel.x, col);
      do col++;
      while (col < sight.right && painting.fillAt(row * painting.cols + col) === fill);
      if (!isWanted(fill)) continue;
      const slides = fill === Fill.blizzard || (fill === Fill.wall && painting.sliders?.look === 'block');
      context.fillStyle = palette.fills[slides && painting.sliders ? Fill.floor : fill];
      context.fillRect(left, top, edge(easel, easel.x, col) - left, bottom - top);
    }
  }
}

function drawGrid(easel: Easel): void {
  const { context, sight, palette } = easel;
  const [left, right] = [edge(easel, easel.x, sight.left), edge(easel, easel.x, sight.right)];
  const [top, bottom] = [edge(easel, easel.y, sight.top), edge(easel, easel.y, sight.bottom)];
  context.fillStyle = palette.inks.line;
  for (let row = sight.top + 1; row < sight.bottom; row++)
    context.fillRect(left, edge(easel, easel.y, row), right - left, 1);
  for (let col = sight.left + 1; col < sight.right; col++)
    context.fillRect(edge(easel, easel.x, col), top, 1, bottom - top);
}

function drawThreats(easel: Easel): void {
  const { context, painting, palette, scale } = easel;
  if (!painting.isThreatened) return;
  context.beginPath();
  forEachCell(easel, (index, x, y) => {
    if (painting.isThreatened?.(index)) addSquare(easel, context, x, y, 0.8);
  });
  context.fillStyle = context.strokeStyle = palette.inks.shadow;
  context.globalAlpha = 0.3 * easel.progress;
  context.fill();
  context.globalAlpha = easel.progress;
  if (scale >= FOR_ORNAMENT * easel.density) {
    context.lineWidth = Math.max(1, scale * 0.025);
    context.setLineDash([scale * 0.07, scale * 0.09]);
    context.stroke();
    context.setLineDash([]);
  }
  context.globalAlpha = 1;
}

/** Hatches rough ground, more densely the more it costs, so that it shows under any fill. */
function drawCosts(easel: Easel): void {
  const { context, painting, palette, scale } = easel;
  if (!painting.costAt) return;
  context.beginPath();
  forEachCell(easel, (index, x, y) => {
    const cost = painting.costAt?.(index);
    if (cost === undefined) return;
    const strokes = cost < 3 ? 1 : cost < 6 ? 2 : 3;
    for (let i = 1; i <= strokes; i++) {
      const reach = (scale * i) / strokes;
      context.moveTo(x - scale / 2, y - scale / 2 + reach);
      context.lineTo(x - scale / 2 + reach, y - scale / 2);
      if (i === strokes) continue;
      context.moveTo(x + scale / 2, y + scale / 2 - reach);
      context.lineTo(x + scale / 2 - reach, y + scale / 2);
    }
  });
  context.strokeStyle = palette.inks.rough;
  context.lineWidth = Math.max(1, scale * 0.04);
  context.stroke();
}

/** A flame on each burning cell, so that fire is not told by its colour alone. */
function drawFlames(easel: Easel): void {
  const { context, painting, palette, scale } = easel;
  if (scale < FOR_ORNAMENT * easel.density) return;
  const [flame, flames] = [new Path2D(FLAME), new Path2D()];
  forEachCell(easel, (index, x, y) => {
    if (painting.fillAt(index) === Fill.fire) flames.addPath(flame, { a: scale / 100, d: scale / 100, e: x, f: y });
  });
  context.fillStyle = palette.inks.route;
  context.globalAlpha = 0.55;
  context.fill(flames);
  context.globalAlpha = 1;
}

/** Where row or column number `line` begins, on a whole pixel so that edges stay sharp. */
function edge({ painting, scale }: Easel, origin: number, line: number): number {
  const shift = painting.thin ? (line % 2 === 0 ? THINNING : -THINNING) : 0;
  return Math.round(origin + (line + shift) * scale);
}

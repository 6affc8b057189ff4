import { type Camera, type Sight, sightOf, type Viewport } from './camera.js';
import { drawCells } from './cells.js';
import { drawCostLabels, drawLabels } from './labels.js';
import { drawLine } from './lines.js';
import { drawMarker } from './markers.js';
import type { Painting } from './painting.js';
import type { Palette } from './palette.js';
import { drawRaster } from './raster.js';
import { drawSliders } from './sliders.js';

/** Below this many CSS pixels, cells are too many to draw one by one and too small to hold any detail. */
const SMALLEST_DRAWN_CELL = 6;

/** Everything that a drawing function needs. Its camera is in the canvas's own pixels. */
export interface Easel extends Camera {
  readonly context: CanvasRenderingContext2D;
  readonly painting: Painting;
  readonly palette: Palette;
  readonly sight: Sight;
  /** Canvas pixels to a CSS pixel. */
  readonly density: number;
  /** How far the painting has come in, from 0 to 1. */
  readonly progress: number;
}

export interface View {
  readonly camera: Camera;
  readonly viewport: Viewport;
  readonly palette: Palette;
  readonly progress: number;
}

/** Draws the part of a painting that is in sight. The work is bounded by the canvas, not by the board. */
export function draw(
  canvas: HTMLCanvasElement,
  painting: Painting,
  { camera, viewport, palette, progress }: View,
): void {
  const density = Math.min(devicePixelRatio, 2);
  const [width, height] = [Math.round(viewport.width * density), Math.round(viewport.height * density)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d');
  if (!context || width === 0 || height === 0) return;
  const [x, y, scale] = [camera.x * density, camera.y * density, camera.scale * density];
  const sight = sightOf(camera, painting, viewport);
  const easel: Easel = { context, painting, palette, sight, density, progress, x, y, scale };

  context.clearRect(0, 0, width, height);
  context.lineCap = context.lineJoin = 'round';
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  if (camera.scale < SMALLEST_DRAWN_CELL) drawRaster(easel);
  else {
    drawCells(easel);
    drawSliders(easel);
    for (const line of painting.lines) drawLine(easel, line);
    drawLabels(easel);
    drawCostLabels(easel);
  }
  drawBorder(easel);
  for (const marker of painting.markers) drawMarker(easel, marker);
}

function drawBorder({ context, painting, palette, density, x, y, scale }: Easel): void {
  if (painting.thin) return;
  context.strokeStyle = palette.inks.shadow;
  context.lineWidth = density;
  const [left, top] = [Math.round(x), Math.round(y)];
  const [right, bottom] = [Math.round(x + painting.cols * scale), Math.round(y + painting.rows * scale)];
  context.strokeRect(left + density / 2, top + density / 2, right - left - density, bottom - top - density);
}

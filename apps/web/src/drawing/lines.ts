import type { Easel } from './draw.js';
import { labelSize } from './labels.js';
import { type Line, shownLength } from './painting.js';

/** Among numbered cells a solid line widens into a ribbon, this many times their height, that carries the numbers. */
const RIBBON = 1.35;

/** Strokes the parts of a line that are in sight. */
export function drawLine(easel: Easel, line: Line): void {
  const { context, painting, palette, sight, scale, density } = easel;
  const length = shownLength(line, easel.progress);
  context.beginPath();
  let wasInSight = false;
  for (let i = 0; i < length; i++) {
    const row = Math.floor(line.cells[i] / painting.cols);
    const col = line.cells[i] - row * painting.cols;
    const inSight = row >= sight.top - 2 && row <= sight.bottom + 1 && col >= sight.left - 2 && col <= sight.right + 1;
    const [x, y] = [easel.x + (col + 0.5) * scale, easel.y + (row + 0.5) * scale];
    if (inSight && wasInSight) context.lineTo(x, y);
    else if (inSight) context.moveTo(x, y);
    wasInSight = inSight;
  }
  const width = Math.max(2 * density, Math.min(scale * (painting.thin ? 0.4 : 0.24), 9 * density));
  context.strokeStyle = palette.inks[line.ink];
  context.lineWidth = line.dotted ? width * 0.8 : Math.max(width, labelSize(easel) * RIBBON);
  context.setLineDash(line.dotted ? [0, width * 1.7] : []);
  context.stroke();
  context.setLineDash([]);
}

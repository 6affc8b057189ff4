import type { Cell } from '@maze/core';
import { addSquare, forEachCell } from './cells.js';
import type { Easel } from './draw.js';

/** The least side of a cell, in CSS pixels, at which each kind of arrow can be made out. */
const FOR_ARROWS = { block: 16, arrow: 10 };

/** Draws the walls or blizzards that slide, on their way in from the cell where they stood a turn ago. */
export function drawSliders(easel: Easel): void {
  const { context, painting, palette, scale, progress } = easel;
  const { sliders } = painting;
  if (!sliders) return;
  const [bodies, arrows] = [new Path2D(), new Path2D()];
  const hasArrows = scale > FOR_ARROWS[sliders.look] * easel.density;
  forEachCell(easel, (index, x, y) => {
    for (const heading of sliders.headingsAt(index)) {
      const behind = (1 - progress) * scale;
      const [atX, atY] = [x - heading.col * behind, y - heading.row * behind];
      addSquare(easel, bodies, atX, atY, 0.92);
      if (!hasArrows) continue;
      addChevron(arrows, atX, atY, heading, scale * (sliders.look === 'block' ? 0.09 : 0.15), sliders.look === 'arrow');
    }
  });
  context.save();
  context.beginPath();
  context.rect(easel.x, easel.y, painting.cols * scale, painting.rows * scale);
  context.clip();
  context.fillStyle = sliders.look === 'block' ? palette.inks.wall : palette.inks.blizzard;
  context.fill(bodies);
  context.strokeStyle = sliders.look === 'block' ? palette.inks.floor : palette.inks.ink;
  context.globalAlpha = sliders.look === 'block' ? 0.4 : 0.85;
  context.lineWidth = Math.max(1, scale * 0.055);
  context.stroke(arrows);
  context.restore();
}

/** With `ahead`, the chevron stands off centre, so that blizzards on one cell can be told apart. */
function addChevron(path: Path2D, x: number, y: number, { row, col }: Cell, size: number, ahead: boolean): void {
  const tip = size * (ahead ? 1.7 : 0.6);
  const [tipX, tipY] = [x + col * tip, y + row * tip];
  const [backX, backY] = [tipX - col * size * 1.2, tipY - row * size * 1.2];
  path.moveTo(backX + row * size * 1.2, backY + col * size * 1.2);
  path.lineTo(tipX, tipY);
  path.lineTo(backX - row * size * 1.2, backY - col * size * 1.2);
  if (!ahead) return;
  path.moveTo(tipX, tipY);
  path.lineTo(x - col * tip, y - row * tip);
}

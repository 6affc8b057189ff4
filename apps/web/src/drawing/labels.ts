import { forEachCell } from './cells.js';
import type { Easel } from './draw.js';
import { shownLength } from './painting.js';
import { Fill, type Ink } from './palette.js';

/** In CSS pixels. */
const SMALLEST_LABEL = 8.5;
const LARGEST_LABEL = 26;
/** The width of a digit, as a share of its height. */
const DIGIT_WIDTH = 0.56;

/** The height of the cells' numbers in canvas pixels, or 0 if there are none or there is no room for them. */
export function labelSize({ painting, scale, density }: Easel): number {
  const size = Math.min(scale * (painting.thin ? 0.7 : 0.46), LARGEST_LABEL * density);
  return painting.labelAt && size >= SMALLEST_LABEL * density ? size : 0;
}

/** Writes each cell's number, smaller where it is long. */
export function drawLabels(easel: Easel): void {
  const { context, painting, palette, density } = easel;
  const size = labelSize(easel);
  if (size === 0) return;
  const onRibbon = cellsOnRibbons(easel);
  const room = easel.scale * (painting.thin ? 1.6 : 0.9);
  let fontSize = 0;
  forEachCell(easel, (index, x, y) => {
    const label = painting.labelAt?.(index)?.toString();
    const fitted = label ? Math.min(size, room / label.length / DIGIT_WIDTH) : 0;
    if (!label || fitted < SMALLEST_LABEL * density) return;
    if (fitted !== fontSize) context.font = `500 ${fitted}px ${palette.font}`;
    fontSize = fitted;
    context.fillStyle = palette.inks[onRibbon.has(index) ? 'floor' : inkOn(painting.fillAt(index))];
    context.fillText(label, x, y + fitted * 0.05);
  });
}

/** Where cells carry no other number, writes the cost of rough ground in their corners, clear of any route. */
export function drawCostLabels(easel: Easel): void {
  const { context, painting, palette, scale, density } = easel;
  const size = Math.min(scale * 0.3, LARGEST_LABEL * density);
  if (!painting.costAt || painting.labelAt || size < SMALLEST_LABEL * density) return;
  context.font = `600 ${size}px ${palette.font}`;
  context.fillStyle = palette.inks.ink;
  forEachCell(easel, (index, x, y) => {
    const cost = painting.costAt?.(index);
    if (cost !== undefined) context.fillText(`${cost}`, x - scale * 0.28, y - scale * 0.28, scale * 0.4);
  });
}

function inkOn(fill: number): Ink {
  return fill === Fill.current ? 'floor' : fill === Fill.queued ? 'on-queued' : 'ink';
}

function cellsOnRibbons({ painting, sight, progress }: Easel): Set<number> {
  const [first, last] = [sight.top * painting.cols, sight.bottom * painting.cols];
  const covered = new Set<number>();
  for (const line of painting.lines) {
    const length = line.dotted ? 0 : shownLength(line, progress);
    for (let i = 0; i < length; i++) if (line.cells[i] >= first && line.cells[i] < last) covered.add(line.cells[i]);
  }
  return covered;
}

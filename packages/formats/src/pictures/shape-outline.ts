import { distancesTo, STRAIGHT } from './distance.js';
import { type Box, heightOf, type Mask, middleOf, regionsOf, widthOf } from './mask.js';
import { closeNooks, type Outline, withMargin } from './openings.js';
import type { Widths } from './widths.js';

/** At most this share of an outer wall is entrances. */
const MOST_OPEN = 0.15;
/** At least this share of a maze is floor. */
const LEAST_FLOOR = 0.15;

/**
 * The outline of a maze of any shape: round, slanted or ragged.
 *
 * A ball of `radius`, too large for the corridors, rolls round the outside. All that it covers is margin, and each place
 * where the margin meets floor is an opening. The ball touches the outer wall, so no strip is left to go round by.
 */
export function shapeOutline(walls: Mask, box: Box, widths: Widths, radius: number): Outline {
  const margin = rollBall(walls, box, radius);
  const { contacts, perimeter, floorShare } = findContacts(walls, margin);
  const lengths = new Map<number, number>();
  for (const { pixels } of regionsOf(contacts, 1, 8)) lengths.set(middleOf(pixels, walls.cols), pixels.length);
  const { closed, gaps } = closeNooks([...lengths.keys()], withMargin(walls, margin), widths);
  const open = gaps.reduce((sum, gap) => sum + (lengths.get(gap) ?? 0), 0);
  return { box, margin, closed, gaps, enclosed: open <= MOST_OPEN * perimeter && floorShare >= LEAST_FLOOR };
}

function rollBall(walls: Mask, box: Box, radius: number): Uint8Array {
  // The ball needs room to pass even where the maze touches the edge of the picture.
  const pad = radius + 2;
  const rows = heightOf(box) + 2 * pad;
  const cols = widthOf(box) + 2 * pad;
  const sheet = { rows, cols, data: new Uint8Array(rows * cols) };
  const onSheet = (row: number): number => (row - box.top + pad) * cols + pad;
  for (let row = box.top; row <= box.bottom; row++) {
    const first = row * walls.cols + box.left;
    sheet.data.set(walls.data.subarray(first, first + widthOf(box)), onSheet(row));
  }

  const toWall = distancesTo(sheet);
  for (let i = 0; i < toWall.length; i++) sheet.data[i] = +(toWall[i] > radius * STRAIGHT);
  const [centres] = regionsOf(sheet, 1, 4);
  sheet.data.fill(0);
  for (let i = 0; i < centres.pixels.length; i++) sheet.data[centres.pixels[i]] = 1;

  const toCentre = distancesTo(sheet);
  const margin = new Uint8Array(walls.data.length).fill(1);
  for (let row = box.top; row <= box.bottom; row++) {
    for (let col = box.left, from = onSheet(row); col <= box.right; col++, from++) {
      margin[row * walls.cols + col] = +(toCentre[from] <= radius * STRAIGHT);
    }
  }
  return margin;
}

/** Marks the floor that touches the margin or the picture's edge, and measures the inside. */
function findContacts(walls: Mask, margin: Uint8Array): { contacts: Mask; perimeter: number; floorShare: number } {
  const { rows, cols } = walls;
  const data = new Uint8Array(rows * cols);
  let [perimeter, inside, floor] = [0, 0, 0];
  for (let row = 0, i = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, i++) {
      if (margin[i]) continue;
      inside++;
      floor += 1 - walls.data[i];
      const isAtEdge = row === 0 || col === 0 || row === rows - 1 || col === cols - 1;
      if (!isAtEdge && !(margin[i - cols] | margin[i - 1] | margin[i + 1] | margin[i + cols])) continue;
      perimeter++;
      data[i] = 1 - walls.data[i];
    }
  }
  return { contacts: { rows, cols, data }, perimeter, floorShare: floor / inside };
}

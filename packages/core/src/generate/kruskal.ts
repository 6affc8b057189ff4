import { join } from '../union-find.js';
import type { Random } from './random.js';
import { DOWN, NO_ROOM, RIGHT, type Rooms } from './rooms.js';

/** Takes the walls in random order, and opens each one that parts rooms not yet connected: an even texture. */
export function carveKruskal(rooms: Rooms, random: Random): void {
  // Wall 2n is on the right of room n, and wall 2n + 1 is below it.
  const walls = new Int32Array(2 * rooms.count).map((_, wall) => wall);
  random.shuffle(walls);
  const parents = new Int32Array(rooms.count).map((_, room) => room);
  for (const wall of walls) {
    const room = wall >> 1;
    const side = wall & 1 ? DOWN : RIGHT;
    const neighbour = rooms.neighbour(room, side);
    if (neighbour !== NO_ROOM && join(parents, room, neighbour)) rooms.open(room, side);
  }
}

import type { Cell } from '@maze/core';
import { includes } from '../scene/cells.js';
import type { Scene } from '../scene/scene.js';
import type { Marker } from './painting.js';

/** The starts and goals of a scene, and its stops but for the first `stopsMade`. */
export function markersOf({ starts, goals, stops }: Scene, stopsMade = 0): Marker[] {
  const isOnEnd = (cell: Cell): boolean => includes(starts, cell) || includes(goals, cell);
  const stopMarkers = stops.map((cell, i): Marker => ({ shape: 'stop', cell, text: `${i + 1}`, aside: isOnEnd(cell) }));
  return [
    ...starts.map((cell): Marker => ({ shape: 'start', cell })),
    ...goals.map((cell): Marker => ({ shape: 'goal', cell })),
    // Where stops share a cell, the next one is on top.
    ...stopMarkers.slice(stopsMade).reverse(),
  ];
}

/** On a board that keeps changing, where it all began is only clutter, and may by now be under a wall. */
export function withoutStarts(markers: readonly Marker[]): Marker[] {
  return markers.filter(({ shape }) => shape !== 'start');
}

/** The player takes the start's place, and covers everything but the markers that stand aside for it. */
export function withPlayer(markers: readonly Marker[], player: Marker): Marker[] {
  const others = withoutStarts(markers);
  return [...others.filter(({ aside }) => !aside), player, ...others.filter(({ aside }) => aside)];
}

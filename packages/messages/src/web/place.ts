import type { Cell } from '@maze/core';

/** A cell inside a sentence, where `3,4` would read as a number. Its space does not break. */
export function place({ row, col }: Cell): string {
  return `(${row},\u00a0${col})`;
}

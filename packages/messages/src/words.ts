import type { Cell } from '@maze/core';

/** 1234567.5 as `1,234,567.5`, which suits both languages. `Intl` would do it too, but is slow to start. */
export function number(value: number): string {
  const [whole, fraction] = String(value).split('.');
  return whole.replace(/\B(?=(\d{3})+$)/g, ',') + (fraction ? `.${fraction}` : '');
}

/** An English count with its noun: `1 step`, `2 steps`. */
export function count(value: number, one: string, many = `${one}s`): string {
  return `${number(value)} ${value === 1 ? one : many}`;
}

/** A cell as the command line takes it: `3,4`. */
export function cell({ row, col }: Cell): string {
  return `${row},${col}`;
}

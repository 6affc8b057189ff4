import type { Size } from '@maze/core';
import type { Fault, PictureFault } from '@maze/formats';
import { number } from '../words.js';

/** A message for each code of a union, given the values that go with that code. */
export type ByCode<Union extends { readonly code: string }> = {
  readonly [Member in Union as Member['code']]: (values: Member) => string;
};

export type FaultMessages = ByCode<Exclude<Fault, PictureFault>>;

export function say<Union extends { readonly code: string }>(messages: ByCode<Union>, values: Union): string {
  return (messages as unknown as Record<string, (values: Union) => string>)[values.code](values);
}

/** A user's text in quotes. What would not show, or would act on a terminal, is spelled as its code point. */
export function quote(text: string): string {
  const codePoint = (character: string): string =>
    `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
  return `"${text.replace(/\p{C}|^\p{M}/gu, codePoint)}"`;
}

/** The first few of a user's symbols or names. */
export function quoteSome(texts: readonly string[]): string {
  return texts.slice(0, 6).map(quote).join(', ') + (texts.length > 6 ? ', …' : '');
}

/** An option with a user's symbol in it, safe to paste into a shell. */
export function option(name: string, symbol: string, suffix = ''): string {
  const value = /\p{C}|\p{M}|…/u.test(symbol) ? `SYMBOL${suffix}` : symbol + suffix;
  const word = /^[\w=.-]+$/.test(value) ? value : `'${value.replaceAll("'", `'\\''`)}'`;
  return `--${name}${value.startsWith('-') ? '=' : ' '}${word}`;
}

export function size({ rows, cols }: Size): string {
  return `${number(rows)}×${number(cols)}`;
}

import { styleText } from 'node:util';
import { isTerminal, STDOUT, type Stream } from '../io/output.js';

export type Style = Parameters<typeof styleText>[0];

export function hasColor(fd: Stream = STDOUT): boolean {
  return isTerminal(fd) && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}

/** Text in a style, where the stream that it is meant for shows colour. */
export function paint(style: Style, text: string, fd: Stream = STDOUT): string {
  return hasColor(fd) ? styleText(style, text, { validateStream: false }) : text;
}

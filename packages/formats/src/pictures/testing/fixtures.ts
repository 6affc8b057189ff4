import { readFileSync } from 'node:fs';

export function fixture(name) {
  return new Uint8Array(readFileSync(new URL(`../fixtures/${name}`, import.meta.url)));
}

export function refusal(code, values = {}) {
  return { name: 'FormatError', detail: { code, ...values } };
}

import { readFileSync } from 'node:fs';

/** A sample in docs/formats.md: a code block under a comment such as `<!-- csv, 4 steps -->`. */
export interface Sample {
  readonly format: string;
  readonly steps: number;
  readonly text: string;
}

export const PAGE = readFileSync(new URL('../../../../docs/formats.md', import.meta.url), 'utf8');

export const SAMPLES: Sample[] = [...PAGE.matchAll(/<!-- (\w+), (\d+) steps -->\n+```\w*\n(.*?)```/gs)].map(
  ([, format, steps, text]) => ({ format, steps: Number(steps), text }),
);

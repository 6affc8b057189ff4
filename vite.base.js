import { defaultClientConditions, defaultServerConditions } from 'vite';

/** The export condition under which `@maze/core` resolves to its TypeScript, so apps and tests never see a stale build. */
const SOURCE = '@maze/source';

/**
 * Bundler options for code with hot loops, where a variable is far slower than a constant. They write constants such
 * as `WALL` out as numbers, and leave the others as `const`.
 */
export const keepConstants = {
  optimization: { inlineConst: { mode: 'all', pass: 2 } },
  output: { topLevelVar: false },
};

/** What every package's Vite and Vitest configuration starts from. */
export const base = {
  resolve: { conditions: [SOURCE, ...defaultClientConditions] },
  ssr: { resolve: { conditions: [SOURCE, ...defaultServerConditions] } },
  test: { testTimeout: 60_000 },
};

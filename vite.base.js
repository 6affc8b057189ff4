import { defaultClientConditions, defaultServerConditions } from 'vite';

/** The export condition under which `@maze/core` resolves to its TypeScript, so apps and tests never see a stale build. */
const SOURCE = '@maze/source';

/** Writes constants such as `WALL` out as numbers. In a hot loop, a variable of another module is far slower. */
export const optimization = { inlineConst: { mode: 'all', pass: 2 } };

/** What every package's Vite and Vitest configuration starts from. */
export const base = {
  resolve: { conditions: [SOURCE, ...defaultClientConditions] },
  ssr: { resolve: { conditions: [SOURCE, ...defaultServerConditions] } },
  test: { testTimeout: 60_000 },
};

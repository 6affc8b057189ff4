import { defaultClientConditions, defaultServerConditions } from 'vite';

/** The export condition under which `@maze/core` resolves to its TypeScript, so apps and tests never see a stale build. */
const SOURCE = '@maze/source';

/** What every package's Vite and Vitest configuration starts from. */
export const base = {
  resolve: { conditions: [SOURCE, ...defaultClientConditions] },
  ssr: { resolve: { conditions: [SOURCE, ...defaultServerConditions] } },
  test: { testTimeout: 60_000 },
};

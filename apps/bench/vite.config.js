import { readdirSync } from 'node:fs';
import { base, optimization } from '../../vite.base.js';

/** Each of these is a process of its own that some suite starts. */
const programs = readdirSync(new URL('src/programs', import.meta.url)).map((file) => `src/programs/${file}`);

export default {
  ...base,
  ssr: { ...base.ssr, noExternal: [/^@maze\//] },
  build: { ssr: true, target: 'node20', rolldownOptions: { input: ['src/main.ts', ...programs], optimization } },
};

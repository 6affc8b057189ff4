import { readdirSync } from 'node:fs';
import { base, keepConstants } from '../../vite.base.js';

/** Each of these is a process of its own that some suite starts. */
const programs = readdirSync(new URL('src/programs', import.meta.url)).map((file) => `src/programs/${file}`);

export default {
  ...base,
  ssr: { ...base.ssr, noExternal: [/^@maze\//] },
  build: { ssr: true, target: 'node20', rolldownOptions: { ...keepConstants, input: ['src/main.ts', ...programs] } },
};

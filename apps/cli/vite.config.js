import { base, optimization } from '../../vite.base.js';

export default {
  ...base,
  // Everything is bundled, so the installed command has no dependency to fetch.
  ssr: { ...base.ssr, noExternal: true },
  build: {
    ssr: 'src/maze.ts',
    target: 'node20',
    rolldownOptions: { optimization },
    license: { fileName: 'LICENSES.md' },
  },
};

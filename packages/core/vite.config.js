import { base, keepConstants } from '../../vite.base.js';

export default {
  ...base,
  build: {
    // `cjs/` holds a copy of the code and its types for CommonJS projects, which `public/cjs/package.json` marks as such.
    // A Node that can require an ES module takes the types alone from there, and so has one copy of each class.
    lib: {
      entry: 'src/index.ts',
      formats: ['es', 'cjs'],
      fileName: (format) => (format === 'es' ? 'index.js' : 'cjs/index.js'),
    },
    target: 'es2022',
    minify: false,
    rolldownOptions: keepConstants,
  },
};

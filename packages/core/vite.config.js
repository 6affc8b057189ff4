import { base, optimization } from '../../vite.base.js';

export default {
  ...base,
  build: {
    lib: { entry: 'src/index.ts', formats: ['es'], fileName: 'index' },
    target: 'es2022',
    minify: false,
    rolldownOptions: { optimization },
  },
};

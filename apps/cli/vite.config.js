// Starting up is most of what a small maze costs, so the command is built to start quickly: as minified CommonJS, for
// which Node sets up no loader of ES modules, and in ASCII, which V8 keeps at a byte a character.
import { base, optimization } from '../../vite.base.js';

const markAsCommonJs = {
  name: 'mark-as-commonjs',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
  },
};

/** Commander loads `child_process` for subcommands that are programs of their own. None of ours is. */
const deferChildProcess = {
  name: 'defer-child-process',
  transform(code, id) {
    const load = "require('node:child_process')";
    return id.includes('/commander/') ? code.replace(load, `{ spawn: (...args) => ${load}.spawn(...args) }`) : null;
  },
};

export default {
  ...base,
  plugins: [markAsCommonJs, deferChildProcess],
  // Everything is bundled, so the installed command has no dependency to fetch.
  ssr: { ...base.ssr, noExternal: true },
  build: {
    ssr: 'src/maze.ts',
    target: 'node20',
    license: { fileName: 'LICENSES.md' },
    reportCompressedSize: false,
    rolldownOptions: {
      optimization,
      output: {
        format: 'cjs',
        dynamicImportInCjs: false,
        entryFileNames: '[name].js',
        chunkFileNames: 'parts/[name]-[hash].js',
        minify: { compress: true, mangle: true, codegen: { asciiOnly: true } },
      },
    },
  },
};

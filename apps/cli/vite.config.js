// Starting up is most of what a small maze costs, so the command is built to start quickly: as minified CommonJS, for
// which Node sets up no loader of ES modules, and in ASCII, which V8 keeps at a byte a character.
import { execFileSync } from 'node:child_process';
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

/** See `src/maze.ts`. */
const saveBytecode = {
  name: 'save-bytecode',
  writeBundle({ dir }) {
    const program = "process.on('exit', require('./maze.js').saveBytecode)";
    execFileSync(process.execPath, ['-e', program, 'maze', 'solve', '--example', 'classic'], { cwd: dir });
  },
};

export default {
  ...base,
  plugins: [markAsCommonJs, deferChildProcess, saveBytecode],
  // Everything is bundled, so the installed command has no dependency to fetch.
  ssr: { ...base.ssr, noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    license: { fileName: 'LICENSES.md' },
    reportCompressedSize: false,
    rolldownOptions: {
      input: ['src/maze.ts', 'src/main.ts'],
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

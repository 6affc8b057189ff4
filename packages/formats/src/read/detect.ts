import type { Format } from '../maze.js';
import type { PictureFormat } from '../pictures/picture.js';
import { readSymbolGrid } from './formats/symbol-grid.js';
import { isKnown, type Legend } from './legend.js';
import type { Parsed } from './paint.js';
import { findSeparator } from './separator.js';
import type { Text } from './text.js';

/** A kind of file that is known by its first bytes: a picture that we read, or a format that we do not. */
export type Signature = { readonly begins: RegExp } & (
  | { readonly picture: PictureFormat }
  | { readonly name: string; readonly saveAs: 'png' | 'csv' | 'text' }
);

export interface TextFormat {
  readonly format: Format;
  /** Whether a text is in this format, judging by `sample`, the beginnings of some of its lines. */
  looksLike(sample: string, text: Text, legend: Legend): boolean;
  read(text: Text, legend: Legend): Parsed | Promise<Parsed>;
}

/** Each pattern sees the first bytes of the file, each as the character with that code. */
export const SIGNATURES: readonly Signature[] = [
  { begins: /^\x89PNG/, picture: 'png' },
  { begins: /^\xff\xd8\xff/, picture: 'jpeg' },
  { begins: /^P[14]\s+[#\d]/, picture: 'pbm' },
  { begins: /^P[25]\s+[#\d]/, picture: 'pgm' },
  { begins: /^P[36]\s+[#\d]/, name: 'PPM', saveAs: 'png' },
  { begins: /^%PDF-/, name: 'PDF', saveAs: 'png' },
  { begins: /^GIF8[79]a/, name: 'GIF', saveAs: 'png' },
  { begins: /^RIFF.{4}WEBP/s, name: 'WebP', saveAs: 'png' },
  { begins: /^BM.{4}\0{4}/s, name: 'BMP', saveAs: 'png' },
  { begins: /^(II\*\0|MM\0\*)/, name: 'TIFF', saveAs: 'png' },
  { begins: /^.{4}ftyp(hei|mif|avif)/s, name: 'HEIC/AVIF', saveAs: 'png' },
  { begins: /^[^<]{0,8}(<[?!][^>]*>\s*)*<svg/, name: 'SVG', saveAs: 'png' },
  {
    begins: /^PK\W\W.*(\[Content_Types\]|xl\/|_rels\/|docProps\/|opendocument)/s,
    name: 'xlsx/docx/ods',
    saveAs: 'csv',
  },
  { begins: /^\xd0\xcf.\xe0/s, name: 'xls/doc/hwp', saveAs: 'csv' },
  { begins: /^\x93NUMPY/, name: 'npy', saveAs: 'csv' },
  { begins: /^PK[^ -~\s]{2}/, name: 'ZIP', saveAs: 'text' },
  { begins: /^[^ -~\s]\x8b/, name: 'gzip', saveAs: 'text' },
  { begins: /^\{\\rtf/, name: 'RTF', saveAs: 'text' },
];

/** The first that a text looks like is its format. All but the commonest are loaded only when they are needed. */
export const TEXT_FORMATS: readonly TextFormat[] = [
  {
    format: 'map',
    looksLike: (sample) => /^ *map *$/im.test(sample) && /^ *(type +octile|(height|width) +\d+) *$/im.test(sample),
    read: async (text, legend) => (await import('./formats/moving-ai.js')).readMovingAi(text, legend),
  },
  {
    format: 'pyamaze',
    looksLike: (sample) => /^[ "]*cell([ ",;\t]+[EWNS]\b){4}/im.test(sample),
    read: async (text) => (await import('./formats/pyamaze.js')).readPyamaze(text),
  },
  {
    format: 'tiled',
    looksLike: (sample) =>
      /^\s*[{<]/m.test(sample) && /"(layers|tilewidth|tiledversion)" *:|"tilelayer"|<(map|layer) /.test(sample),
    read: async (text, legend) => (await import('./formats/tiled.js')).readTiled(text, legend),
  },
  {
    format: 'json',
    looksLike: (sample) => /^\s*\{\s*"[^"\n]*"\s*:/.test(sample),
    read: async (text, legend) => (await import('./formats/json.js')).readJson(text, legend),
  },
  {
    format: 'array',
    looksLike: (sample, text, legend) => holdsArray(sample, text) && !isKnown(legend, '['),
    read: async (text, legend) => (await import('./formats/array.js')).readArray(text, legend),
  },
  {
    format: 'thin',
    looksLike: (sample, _, legend) =>
      hasAny(DRAWING_SIGNS, sample) && ![...'-_'].some((stroke) => isKnown(legend, stroke)),
    read: async (text, legend) => (await import('./formats/thin-walls.js')).readThinWalls(text, legend),
  },
  { format: 'csv', looksLike: (_, text, legend) => findSeparator(text, legend) !== undefined, read: readTable },
  {
    format: 'text',
    looksLike: () => true,
    read: (text, legend) =>
      findSeparator(text, legend) === ' ' ? readTable(text, legend) : readSymbolGrid(text, legend),
  },
];

/** The format that a text looks like. The last of `formats` takes whatever the others do not. */
export function detect(text: Text, legend: Legend, formats = TEXT_FORMATS): TextFormat {
  const sample = text.sample.join('\n');
  return formats.find((entry) => entry.looksLike(sample, text, legend)) ?? formats[formats.length - 1];
}

const ARRAY_SIGNS = [
  // [[0, 1]   {{0, 1}   ["#."   [ # a comment, and then a row
  /[[{]\s*((#|\/\/|\/\*).*\s+)?([[{(]\s*[^\s[\]{}()]{1,30}(\s*[,\]}]|\s+[^\s\p{L}])|\[\s*\[|["'`])/u,
  // A row on each line: [0, 1],   new int[]{0, 1},   list("#."),   "#.",
  /^ *([\w .![\]]*[[{(][^\n[\]{}()]+[\]})]+|["'][^"',;\t\n]{2,}["'])[,;\]}) ]*((#|\/\/).*)?\n\s*([\w .![\]]*[[{(].+[\]})]|["'][^"',;\t\n]{2,}["'])[,;\]}) ]*((#|\/\/).*)?$/m,
  // maze = {0, 1,   maze = ((0, 1),   maze.append([0, 1])
  /= *([[{]\s*-?\d+ *[, ] *-?\d|\(\s*\( *\S+,)|\.(append|push)\(\[/,
  // [[ True  True   ((0, 1),
  /^ *(\[\[ *(True|False)|\(\( *\S+,)/m,
  // A string that goes on to the next line: maze = """   maze = `   "#.#\n" +
  /[=(] *r?("""|'''|`)[^"'`\n]*$|\\n["'] *\+?$/m,
];

const DRAWING_SIGNS = [
  /\+(-+|=+)\+|\+ - \+|^[ \t]*\+( +\+)+ *$/m,
  // Other posts, or none, above a line of side walls.
  /^\t*(?=.*-[o.·•*#]?-)[-o.·•*# ]+\n.*\|/m,
  /[┌-╋║-╰│┃].*\n.*[┌-╋║-╰│┃]/,
  /^[ \t._]*_[ ._]*\n.*\|/m,
];

const PROGRAM_LINES = 2000;

function hasAny(signs: readonly RegExp[], sample: string): boolean {
  return signs.some((sign) => sign.test(sample));
}

function holdsArray(sample: string, text: Text): boolean {
  // In a whole program, the array may stand anywhere.
  if (/\w *[=(]/.test(sample))
    return hasAny(ARRAY_SIGNS, text.beginnings(text.filledFrom(0, PROGRAM_LINES)).join('\n'));
  return /[[{("'=]/.test(sample) && hasAny(ARRAY_SIGNS, sample);
}

async function readTable(text: Text, legend: Legend): Promise<Parsed> {
  return (await import('./formats/table.js')).readTable(text, legend);
}

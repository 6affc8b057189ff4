import { extname } from 'node:path';
import { fileMessages, type Language } from '@maze/messages';
import { Failure, InFile } from '../../failure.js';

/** The format that a file's ending stands for. With none of them, it throws, and adds `advice` to the message. */
export function formatOfName<Format>(
  file: string,
  endings: Readonly<Record<string, Format>>,
  lang: Language,
  advice?: string,
): Format {
  const format = endings[extname(file).toLowerCase()];
  if (format !== undefined) return format;
  const message = fileMessages[lang].unknownEnding(Object.keys(endings));
  throw new InFile(file, new Failure('unknown-output-format', advice ? `${message} ${advice}` : message));
}

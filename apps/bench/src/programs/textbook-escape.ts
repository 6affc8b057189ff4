// node textbook-escape.js FILE: the textbook search as a whole process, printing the turns.
import { readFileSync } from 'node:fs';
import { Grid } from '@maze/core';
import { textbookEscape } from '../baselines/textbook-escape.js';

console.log(String(textbookEscape(Grid.from(readFileSync(process.argv[2], 'utf8').trimEnd().split('\n')), false)));

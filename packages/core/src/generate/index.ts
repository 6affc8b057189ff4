export { type GenerateKind, type GenerateOptions, generateGrid } from './generate-grid.js';

export { type Cell, type Cells, MAX_CELLS, type Size } from './cell.js';
export { MazeError, type MazeErrorCode } from './errors.js';
export * from './generate/index.js';
export { Grid, type GridData, type TileOptions } from './grid.js';
export { type Found, Path, type Route } from './path.js';

export * from './draw/index.js';
export type { Maze } from './maze.js';

import type { Cell, Grid, Size } from '@maze/core';
import { arrowOf, TILE, type Tile } from './tiles.js';

/** A board to draw: its ground, and tiles laid on top. */
export class Scene implements Size {
  readonly rows: number;
  readonly cols: number;
  /** For each cell, 0 or 1 + the position in `palette` of what lies on it. */
  private readonly laid: Uint8Array;
  private readonly palette: Tile[] = [];

  constructor(
    { rows, cols }: Size,
    private readonly ground: (row: number, col: number) => Tile,
  ) {
    this.rows = rows;
    this.cols = cols;
    this.laid = new Uint8Array(rows * cols);
  }

  /** A scene of still walls. */
  static of(grid: Grid, floor: Tile = TILE.floor): Scene {
    const { cols, walls, costs } = grid;
    return new Scene(grid, (row, col) => {
      if (walls[row * cols + col]) return TILE.wall;
      return costs && costs[row * cols + col] !== 1 && floor === TILE.floor ? TILE.terrain : floor;
    });
  }

  tileAt(row: number, col: number): Tile {
    const laid = this.laid[row * this.cols + col];
    return laid ? this.palette[laid - 1] : this.ground(row, col);
  }

  /** Lays a tile on cells, which are given as such or as `row * cols + col`. */
  lay(tile: Tile, cells: Iterable<Cell | number>): this {
    const code = this.palette.indexOf(tile) + 1 || this.palette.push(tile);
    for (const cell of cells) this.laid[typeof cell === 'number' ? cell : cell.row * this.cols + cell.col] = code;
    return this;
  }

  /** Lays on each cell of a route the arrow to the next, and a dot on the last. */
  layRoute(route: Iterable<Cell>): this {
    let last: Cell | undefined;
    for (const cell of route) {
      if (last) this.lay(arrowOf(last, cell), [last]);
      last = cell;
    }
    return this.lay(TILE.route, last ? [last] : []);
  }
}

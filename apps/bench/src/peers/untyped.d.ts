// The parts that we use of the peers that come without types.

declare module 'pathfinding' {
  interface Grid {
    clone(): Grid;
  }
  interface Finder {
    findPath(startX: number, startY: number, goalX: number, goalY: number, grid: Grid): [x: number, y: number][];
  }
  type Finders = Record<'BreadthFirstFinder' | 'AStarFinder' | 'JumpPointFinder', new (options: object) => Finder>;
  const library: Finders & {
    Grid: new (matrix: number[][]) => Grid;
    DiagonalMovement: Record<'Never' | 'OnlyWhenNoObstacles', number>;
    Heuristic: Record<'manhattan' | 'octile', (dx: number, dy: number) => number>;
  };
  export default library;
}

declare module 'ndarray' {
  export default function ndarray(data: Uint8Array, shape: number[]): object;
}

declare module 'l1-path-finder' {
  export default function createPlanner(walls: object): {
    /** Returns the length, and appends the route's corners to `path`. */
    search(startRow: number, startCol: number, goalRow: number, goalCol: number, path: number[]): number;
  };
}

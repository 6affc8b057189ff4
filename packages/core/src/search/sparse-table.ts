const PAGE = 1024;

/** Whole numbers at positions below a size, 0 until set. It is made a page at a time, so a few in a vast one are cheap. */
export class SparseTable {
  readonly #pages: (Int32Array | undefined)[];

  constructor(size: number) {
    this.#pages = new Array(Math.ceil(size / PAGE));
  }

  get(position: number): number {
    const page = this.#pages[(position / PAGE) | 0];
    return page === undefined ? 0 : page[position & (PAGE - 1)];
  }

  set(position: number, value: number): void {
    const at = (position / PAGE) | 0;
    this.#pages[at] ??= new Int32Array(PAGE);
    this.#pages[at][position & (PAGE - 1)] = value;
  }
}

import type { Cell, Size } from '@maze/core';

export type PictureFormat = 'png' | 'jpeg' | 'pbm' | 'pgm';

export interface Pixels extends Size {
  /** Red, green, blue and alpha for each pixel in reading order, as `ImageData` has them. */
  readonly rgba: Uint8Array;
}

/** What a decoder gives. */
export interface Decoded extends Pixels {
  /** The brightness of each pixel, where the file holds just that. */
  readonly greys?: Uint8Array | undefined;
  /** The file says that it is a grid that we wrote, a pixel a cell. */
  readonly isPlainGrid?: boolean;
}

/** What a maze keeps of the picture that it was read from. */
export interface Picture extends Pixels {
  /** Which pixels were taken for walls. */
  readonly walls: 'dark' | 'light' | 'dark-and-unknown';
  /** The middle pixel of each gap in the outer wall, in reading order. */
  readonly gaps: readonly Cell[];
  /** The top-left and bottom-right corners of the floor inside the border, each where it is open. */
  readonly corners: readonly [Cell | undefined, Cell | undefined];
  /** 1 for each pixel outside the maze. The grid has walls there, so that no route goes round. */
  readonly margin: Uint8Array | undefined;
}

/** Why a picture was refused. */
export type PictureFault =
  | { readonly code: 'picture-cut-short'; readonly format: PictureFormat }
  | { readonly code: 'picture-damaged'; readonly format: PictureFormat }
  | { readonly code: 'picture-unsupported'; readonly format: PictureFormat }
  | { readonly code: 'picture-too-large'; readonly rows: number; readonly cols: number; readonly limit: number }
  | { readonly code: 'picture-wall-option'; readonly found: string }
  | { readonly code: 'drawing-too-large'; readonly what: DrawingLimit; readonly found: number; readonly limit: number };

/** What a drawing can have too many of. */
export type DrawingLimit = 'pixels' | 'cells' | 'turns' | 'bytes';

/** The arms that a character reaches out from its centre, and whether it is a post such as `+`. */
export const UP = 1;
export const DOWN = 2;
export const LEFT = 4;
export const RIGHT = 8;
export const POST = 16;

export const UPRIGHT = UP | DOWN;
export const LEVEL = LEFT | RIGHT;

const SHAPES: readonly [characters: string, arms: number][] = [
  ['+', POST],
  ['-=─━═┄┅┈┉╌╍╼╾', LEVEL],
  ['|│┃║┆┇┊┋╎╏╽╿', UPRIGHT],
  ['┌┍┎┏╒╓╔╭', DOWN | RIGHT],
  ['┐┑┒┓╕╖╗╮', DOWN | LEFT],
  ['└┕┖┗╘╙╚╰', UP | RIGHT],
  ['┘┙┚┛╛╜╝╯', UP | LEFT],
  ['├┝┞┟┠┡┢┣╞╟╠', UPRIGHT | RIGHT],
  ['┤┥┦┧┨┩┪┫╡╢╣', UPRIGHT | LEFT],
  ['┬┭┮┯┰┱┲┳╤╥╦', LEVEL | DOWN],
  ['┴┵┶┷┸┹┺┻╧╨╩', LEVEL | UP],
  ['┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╪╫╬', UPRIGHT | LEVEL],
  ['╵╹', UP],
  ['╷╻', DOWN],
  ['╴╸', LEFT],
  ['╶╺', RIGHT],
];

/** 0 for a character that draws nothing. */
export function armsOf(character: string): number {
  return SHAPES.find(([characters]) => characters.includes(character))?.[1] ?? 0;
}

export function isArrow(character: string): boolean {
  return /^[<>^vV←-⇿▲▶►▼◀◄➔➜➡⬅⬆⬇]$/.test(character);
}

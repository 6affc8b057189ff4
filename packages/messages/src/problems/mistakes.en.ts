import { count } from '../words.js';
import type { MistakeTexts } from './mistakes.js';

export const en: MistakeTexts = {
  'rows-cols-swapped': {
    title: 'Rows and columns swapped',
    what: 'The two sizes are mixed up, so square boards come out right and others are misread.',
    fix: 'Check which size the first line gives first. Compare the row index with the number of rows, and the column index with the number of columns.',
  },
  'missing-moves': ({ moves }) => ({
    title: moves.length === 1 ? 'A move is missing' : 'Some moves are missing',
    what: `The search never tries ${moves.length === 1 ? 'this move' : 'these moves'}: ${moves.join(', ')}. The only way to the goal may lead away from it first.`,
    fix: 'Try every move that the rules allow. Look for a repeated or mistyped pair in the table of offsets, and for a loop that stops short of its end.',
  }),
  'diagonal-moves': {
    title: 'Diagonal moves',
    what: 'The search goes to all 8 neighbours, but this problem allows only up, down, left and right.',
    fix: 'Keep four offsets: (-1, 0), (1, 0), (0, -1) and (0, 1).',
  },
  'edges-wrap': {
    title: 'Index -1 wraps round',
    what: 'A step off the top or the left edge comes back in on the far side. In Python, index -1 is the last item and raises no error.',
    fix: 'Check both bounds before you look at a cell: 0 <= row < rows and 0 <= col < cols.',
  },
  'first-line-skipped': {
    title: 'Row 0 and column 0 are off limits',
    what: 'The search never enters the first row or the first column.',
    fix: 'Indices start at 0, so the lower bound is row >= 0, not row > 0.',
  },
  'walls-ignored': {
    title: 'Walls are ignored',
    what: 'The search walks straight through walls.',
    fix: "Check the test for a wall. A character never equals a number: '0' is not 0.",
  },
  'depth-first': {
    title: 'Depth-first search',
    what: 'The search follows one route as far as it goes, and keeps the first that it finds. That is a route, but not always a shortest one.',
    fix: 'Use a queue: add at the back and take from the front (popleft, not pop), with no recursion.',
  },
  'marks-late': {
    title: 'Cells are marked too late',
    what: 'A cell is marked as visited when it leaves the queue. Until then every neighbour adds it again, and on open ground the copies multiply until time or memory runs out.',
    fix: 'Mark a cell at the moment you put it into the queue.',
  },

  'no-waiting': {
    title: 'No waiting',
    what: 'The player moves in every turn. Sometimes the only way to survive is to stand still and let a wall go by.',
    fix: 'Add (0, 0) to the moves, which makes nine.',
  },
  'no-squeezing': {
    title: 'Diagonals stop at corners',
    what: 'A diagonal move is refused for the walls beside it, but the rules look at the target cell alone.',
    fix: 'Drop the test of the two side cells.',
  },
  'one-visited-set': {
    title: 'One visited set for all turns',
    what: 'A cell that was visited once is never entered again. But the walls move, so the same cell in a later turn is a new situation.',
    fix: 'Clear the visited set in each turn, or mark (row, column, turn).',
  },
  'no-visited-set': {
    title: 'No visited set',
    what: 'A cell enters the queue once for every route to it, so the queue grows up to ninefold in each turn until time or memory runs out.',
    fix: 'Keep a visited set for each turn, and mark a cell as it enters the queue. A turn then has at most 64 entries.',
  },
  'walls-fall-per-dequeue': {
    title: 'Walls fall once per dequeue',
    what: 'The walls move each time a cell leaves the queue, so cells of the same turn see different boards, and the walls are gone far too soon.',
    fix: 'Take out all the cells of a turn (note the size of the queue first), and only then move the walls. Or keep the turn in each entry, and look at board[row - turn][col].',
  },
  'checks-only-before': {
    title: 'Nobody is crushed',
    what: 'The target cell is checked before the walls fall, but not after, so the player survives a wall landing on them.',
    fix: 'After the fall, drop every position that now holds a wall. That is the same as checking the cell above the target too.',
  },
  'checks-only-after': {
    title: 'Walking into a wall',
    what: 'The target cell is checked after the walls fall, but not before, so the player steps into a wall that is about to leave.',
    fix: 'The player moves first: the target must be free both before the fall and after it.',
  },
  'top-row-not-cleared': {
    title: 'The top row is never cleared',
    what: 'Each row is copied down, but the top row keeps its walls, so they pour down for ever.',
    fix: 'After moving the rows down, fill row 0 with open cells.',
  },
  'top-row-lost': {
    title: "The top row's walls are lost",
    what: 'The walls that start in row 0 never come down.',
    fix: 'Row 0 falls like any other. Look for > 0 where >= 0 is meant, in the test of row - turn or in the loop that moves the rows.',
  },
  'walls-vanish-early': {
    title: 'Walls vanish a turn early',
    what: 'Walls are removed, or no longer looked at, just as they should land on the bottom row. They can still crush the player there.',
    fix: 'A wall in row 6 falls into row 7, and vanishes only in the turn after. The board is not sure to be empty until the walls have fallen 8 times.',
  },
  'walls-never-vanish': {
    title: 'Walls pile up at the bottom',
    what: 'A wall that reaches the bottom row stays there.',
    fix: 'In each turn, clear the bottom row, or overwrite all of it with the row above.',
  },
  'walls-wrap': {
    title: 'Walls come back at the top',
    what: 'Walls that leave the bottom enter again at the top. In Python, board[row - turn] does that silently once row - turn is negative.',
    fix: 'Treat a cell as open when row - turn < 0. If you rotate the rows, clear the one that comes round.',
  },
  'walls-fall-first': {
    title: 'The walls fall first',
    what: 'The walls fall once before the player has had a first move, so they are always a row too low.',
    fix: 'Start from turn 0 with the board as given: the player moves, and then the walls fall.',
  },
  'walls-never-fall': {
    title: 'The walls never fall',
    what: 'The search sees the first board in every turn.',
    fix: 'Move the walls after each turn, and make sure that the search reads the moved board and not a copy.',
  },
  'gives-up-early': ({ turns }) => ({
    title: 'Giving up too soon',
    what: `The search stops after ${count(turns, 'turn')}. The player may have to let every wall go by before crossing the board, which takes longer.`,
    fix: 'Search until no position is left. Or answer 1 as soon as the player has survived 8 turns, since the board is then empty.',
  }),
  'wins-early': ({ turns }) => ({
    title: 'Winning too soon',
    what: `A player who survives ${count(turns, 'turn')} counts as escaped, but walls from higher up are still to come.`,
    fix: 'Answer 1 only at the goal, on the top row, or after 8 turns.',
  }),

  'counts-moves': {
    title: 'Moves counted, not cells',
    what: 'The answer is one too small: the problem counts the cells of the route, the first one included.',
    fix: 'Give the start the distance 1.',
  },
  'counts-dequeues': {
    title: 'One counter for the whole search',
    what: 'The counter goes up for every cell that leaves the queue, so it counts all the cells explored, not those on the route.',
    fix: 'Keep a distance for each cell: that of the cell it was reached from, plus 1.',
  },

  'player-before-fire': {
    title: 'The player moves before the fire',
    what: 'The player enters a cell in the very turn in which it catches fire, and gets away.',
    fix: "In each turn spread the fire first. If you compare times, the player's must be strictly less than the fire's.",
  },
  'one-fire-only': {
    title: 'Only one fire spreads',
    what: 'The program remembers one F, but there may be many.',
    fix: 'Put every F into the queue before the search starts.',
  },
  'unreached-cells-burn': {
    title: 'Cells that never burn count as burning',
    what: 'A cell that the fire never reaches keeps its first value (0 or -1), which then reads as "already on fire".',
    fix: "Start the fire's times at infinity, or test for the first value before you compare. There may be no fire at all.",
  },
  'fire-never-spreads': {
    title: 'The fire never spreads',
    what: 'The player avoids the cells that burn at the start, and no others.',
    fix: "Spread the fire in every turn, and check the player's moves against the result.",
  },
  'fire-through-walls': {
    title: 'Fire goes through walls',
    what: 'The fire spreads into walls and beyond them.',
    fix: "Test for a wall in the fire's search too.",
  },
  'last-step-not-counted': {
    title: 'The last step is not counted',
    what: 'The answer is one too small: stepping off the board from an edge cell takes a turn too.',
    fix: "Print the edge cell's distance plus 1.",
  },
  'start-on-edge-missed': {
    title: 'A start on the edge is missed',
    what: 'Only cells that the player moves into are tested for the edge, so a player who starts there does not leave at once.',
    fix: 'Test a cell for the edge as it leaves the queue, which covers the start.',
  },
  'missing-exit': ({ side }) => ({
    title: 'One side has no exit',
    what: `The player never leaves by the ${side} edge.`,
    fix: 'Test all four: row 0, row rows - 1, column 0 and column cols - 1.',
  }),

  'one-source-only': {
    title: 'Only one source is used',
    what: 'The search starts from one source, but all of them spread at the same time.',
    fix: 'Put every source into the queue before the search starts.',
  },
  'sources-one-by-one': {
    title: 'Sources spread one after another',
    what: 'Each source gets a search of its own, so the first claims cells that another would reach sooner.',
    fix: 'Run one search, with every source in the queue from the start.',
  },
  'counts-extra-turn': {
    title: 'One turn too many',
    what: 'The count starts at 1, or includes the last round, in which nothing new is reached.',
    fix: 'Give the sources the distance 0, or subtract 1 at the end.',
  },
  'sealed-cells-missed': {
    title: 'Sealed cells go unnoticed',
    what: 'The program prints the last turn although some open cell was never reached.',
    fix: 'After the search, look for a cell that is still 0, and print -1 if there is one.',
  },
  'walls-count-as-unreached': {
    title: 'Walls count as unreached',
    what: 'Any wall makes the answer -1, but only open cells have to be reached.',
    fix: 'In the last check, skip the cells that were -1 in the input.',
  },
  'nothing-to-do-missed': {
    title: 'A board with nothing to do',
    what: 'When no cell is open to begin with, the answer is 0, and the program prints something else.',
    fix: 'Start the result at 0, so that it is right even if the search adds no cell.',
  },

  'route-backwards': {
    title: 'The route is backwards',
    what: 'The letters are collected on the way back from B to A, and printed in that order.',
    fix: 'Reverse them before you print.',
  },
  'wrong-letters': {
    title: 'Letters do not match the moves',
    what: 'The search finds a shortest route, but some moves get the letter of another.',
    fix: 'U is row - 1, D is row + 1, L is col - 1 and R is col + 1. Record the move that entered a cell, not the way back from it.',
  },
  'counts-cells': {
    title: 'Cells counted, not moves',
    what: 'The length is one too large: the problem counts moves.',
    fix: 'Print the number of letters in the route.',
  },
};

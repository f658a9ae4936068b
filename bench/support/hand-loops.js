// What a careful programmer writes without a library: a square torus of bytes with a margin, and one loop for one rule.

const seed = Int32Array.of(2463534242);

/** By xorshift32, which is quicker than Math.random, and than the draws that flatlife must be able to repeat anywhere. */
export const chance = (p) => {
  let bits = seed[0];
  bits ^= bits << 13;
  bits ^= bits >>> 17;
  bits ^= bits << 5;
  seed[0] = bits;
  return (bits >>> 0) * 2 ** -32 < p;
};

/** Cell (x, y) is at `first + y * pitch + x`, and the margin is `reach` cells wide. */
export function layoutOf(side, reach) {
  const pitch = side + 2 * reach;
  return { side, reach, pitch, first: reach * pitch + reach };
}

export function withMargin({ side, pitch, first }, board) {
  const cells = new Uint8Array(pitch * pitch);
  for (let y = 0; y < side; y++) cells.set(board.cells.subarray(y * side, (y + 1) * side), first + y * pitch);
  return cells;
}

/** A generation in which `next(cells, i)` gives each cell. With one rule to a process, V8 inlines that call. */
export const eachCell =
  ({ side, pitch, first }, next) =>
  (from, to) => {
    for (let row = first; row < first + side * pitch; row += pitch) {
      for (let i = row; i < row + side; i++) to[i] = next(from, i);
    }
    return to;
  };

/** A world whose `update(from, to, generation)` returns whichever of the two arrays then holds the cells. */
export function handWorld(layout, board, update) {
  const { side, reach, pitch, first } = layout;
  let cells = withMargin(layout, board);
  let spare = new Uint8Array(cells.length);
  let generation = 0;

  function fillMargin() {
    for (let row = first; row < first + side * pitch; row += pitch) {
      for (let i = 0; i < reach; i++) {
        cells[row - 1 - i] = cells[row + side - 1 - i];
        cells[row + side + i] = cells[row + i];
      }
    }
    cells.copyWithin(0, side * pitch, (side + reach) * pitch);
    cells.copyWithin((side + reach) * pitch, reach * pitch, 2 * reach * pitch);
  }

  return {
    advance(count) {
      for (let left = count; left > 0; left--) {
        fillMargin();
        if (update(cells, spare, generation++) === spare) [cells, spare] = [spare, cells];
      }
    },
    toBoard: () => ({
      width: side,
      height: side,
      cells: board.cells.map((_, i) => cells[first + Math.floor(i / side) * pitch + (i % side)]),
    }),
  };
}

export const countOfEight = (cells, i, pitch, state) =>
  +(cells[i - pitch - 1] === state) +
  +(cells[i - pitch] === state) +
  +(cells[i - pitch + 1] === state) +
  +(cells[i - 1] === state) +
  +(cells[i + 1] === state) +
  +(cells[i + pitch - 1] === state) +
  +(cells[i + pitch] === state) +
  +(cells[i + pitch + 1] === state);

export const sumOfEight = (cells, i, pitch) =>
  cells[i - pitch - 1] +
  cells[i - pitch] +
  cells[i - pitch + 1] +
  cells[i - 1] +
  cells[i + 1] +
  cells[i + pitch - 1] +
  cells[i + pitch] +
  cells[i + pitch + 1];

/** The sum over a disc of range 2, middle included, where `before[i]` is the sum of all the cells before i. */
export const smallDisc = (before, i, pitch) =>
  before[i - 2 * pitch + 2] -
  before[i - 2 * pitch - 1] +
  (before[i - pitch + 3] - before[i - pitch - 2]) +
  (before[i + 3] - before[i - 2]) +
  (before[i + pitch + 3] - before[i + pitch - 2]) +
  (before[i + 2 * pitch + 2] - before[i + 2 * pitch - 1]);

/** The same for range 6. */
export const largeDisc = (before, i, pitch) =>
  before[i - 6 * pitch + 3] -
  before[i - 6 * pitch - 2] +
  (before[i - 5 * pitch + 5] - before[i - 5 * pitch - 4]) +
  (before[i - 4 * pitch + 6] - before[i - 4 * pitch - 5]) +
  (before[i - 3 * pitch + 6] - before[i - 3 * pitch - 5]) +
  (before[i - 2 * pitch + 7] - before[i - 2 * pitch - 6]) +
  (before[i - pitch + 7] - before[i - pitch - 6]) +
  (before[i + 7] - before[i - 6]) +
  (before[i + pitch + 7] - before[i + pitch - 6]) +
  (before[i + 2 * pitch + 7] - before[i + 2 * pitch - 6]) +
  (before[i + 3 * pitch + 6] - before[i + 3 * pitch - 5]) +
  (before[i + 4 * pitch + 6] - before[i + 4 * pitch - 5]) +
  (before[i + 5 * pitch + 5] - before[i + 5 * pitch - 4]) +
  (before[i + 6 * pitch + 3] - before[i + 6 * pitch - 2]);

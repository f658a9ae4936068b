// What a generation is, said as plainly as we can, and sharing nothing with the library.
// A rule here is `{ states, livesNext }`, where `livesNext` sees nine 0s and 1s in reading order. Any other is
// `{ nextAt }`, which is given `at(dx, dy)`, the state of a cell nearby, and the place and time.

const AROUND = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy]));
const wrap = (value, size) => ((value % size) + size) % size;

/** Follows a cell off the board, across one edge at a time. */
function acrossJoins(x, y, width, height, { kind, twist = 'vertical', shiftX = 0, shiftY = 0 }) {
  const isTwisted = (edges) => kind === 'klein-bottle' && twist === edges;
  let [column, row] = [x, y];
  while (column < 0 || column >= width || row < 0 || row >= height) {
    if (row < 0 || row >= height) {
      column = isTwisted('horizontal') ? width - 1 - column - shiftX : column + Math.sign(row) * shiftX;
      row -= Math.sign(row) * height;
    } else {
      row = isTwisted('vertical') ? height - 1 - row - shiftY : row + Math.sign(column) * shiftY;
      column -= Math.sign(column) * width;
    }
  }
  return [column, row];
}

/** The cell that stands in for one outside: a position, null for dead, or a state. */
function standIn(x, y, width, height, edges) {
  if (typeof edges === 'function') return edges(x, y, width, height);
  if (edges === 'dead-outside' || edges === 'dead-border') return null;
  if (edges === 'alive-outside') return 1;
  if (edges !== 'sphere' && edges !== 'cross-surface') {
    return acrossJoins(x, y, width, height, typeof edges === 'string' ? { kind: edges } : edges);
  }
  const [offSide, offEnd] = [x < 0 || x >= width, y < 0 || y >= height];
  if (offSide && offEnd) return [x < 0 ? 0 : width - 1, y < 0 ? 0 : height - 1];
  if (edges === 'sphere') return offEnd ? [y < 0 ? 0 : width - 1, x] : [y, x < 0 ? 0 : height - 1];
  return offEnd ? [width - 1 - x, wrap(y, height)] : [wrap(x, width), height - 1 - y];
}

export function stateAt({ width, height, cells }, x, y, edges) {
  const place = x >= 0 && x < width && y >= 0 && y < height ? [x, y] : standIn(x, y, width, height, edges);
  return typeof place === 'number' ? place : place === null ? 0 : cells[place[1] * width + place[0]];
}

function nextState(board, x, y, generation, rule, edges, more) {
  const isOnRing = x === 0 || y === 0 || x === board.width - 1 || y === board.height - 1;
  if (edges === 'dead-border' && isOnRing) return 0;
  const at = (dx, dy) => stateAt(board, x + dx, y + dy, edges);
  if (rule.nextAt)
    return rule.nextAt(at, { x, y, generation, width: board.width, height: board.height, edges, ...more });
  const state = at(0, 0);
  if (state < 2 && rule.livesNext(AROUND.map(([dx, dy]) => +(at(dx, dy) === 1)))) return 1;
  return state === 0 ? 0 : (state + 1) % rule.states;
}

/** `more` is also given to `nextAt`: the seed and the layers. */
export function oracle(start, rule, edges, generations = 1, from = 0, more = {}) {
  let board = start;
  for (let generation = from; generation < from + generations; generation++) {
    const old = board;
    board = {
      ...old,
      cells: old.cells.map((_, i) =>
        nextState(old, i % old.width, Math.floor(i / old.width), generation, rule, edges, more),
      ),
    };
  }
  return board;
}

const murmur = (word) => {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
};

/** A cell's `chance`, by the hash that seeds have meant since 1.1.0. */
export function chanceAt({ x, y, generation, seed = 0 }) {
  const words = [seed, seed / 2 ** 32, generation, generation / 2 ** 32];
  const [first, second] = [1, 2].map((start) =>
    murmur(words.reduce((hash, word) => murmur((hash + 0x9e3779b9) ^ word), start) ^ y),
  );
  const place = Math.imul(first ^ x, 0x2c1b3c6d);
  let draws = 0;
  return (p) => (murmur(((place ^ (place >>> 15)) + second + Math.imul(draws++, 0x9e3779b9)) | 0) >>> 0) / 2 ** 32 < p;
}

export const SHAPES = { '': [0, 1, 2, 3, 5, 6, 7, 8], H: [0, 1, 3, 5, 7, 8], V: [1, 3, 5, 7] };

export function countingRule(birth, survival, shape = '', states = 2) {
  const text =
    states > 2 ? `${survival.join('')}/${birth.join('')}/${states}` : `B${birth.join('')}/S${survival.join('')}`;
  const livesNext = (nine) =>
    (nine[4] ? survival : birth).includes(SHAPES[shape].filter((place) => nine[place]).length);
  return { text: text + shape, states, livesNext };
}

export const LIFE = countingRule([3], [2, 3]);

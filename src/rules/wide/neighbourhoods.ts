// The neighbourhoods that Golly names after N, each as a weight for every place within range.

import { IS_IN_SHAPE, type ShapeName, type Tap } from '../../board/neighbourhood';
import { AXES, createStencil, DOWN, FALLING, GRAIN_OF_SHAPE, RIGHT, RISING, type Stencil } from '../../program/sums';

const DIAGONALS = [FALLING, RISING];
const HEXAGONAL = [RIGHT, DOWN, FALLING];
// biome-ignore format: one line reads better
const EVERY_OTHER: Tap[] = [[2, 0], [0, 2]];

type Shape = [has: (x: number, y: number, range: number) => boolean, grain: readonly Tap[]];

const named = (shape: ShapeName): Shape => [IS_IN_SHAPE[shape], GRAIN_OF_SHAPE[shape]];

const SHAPES: Record<string, Shape | undefined> = {
  M: /* @__PURE__ */ named('square'),
  N: /* @__PURE__ */ named('diamond'),
  C: /* @__PURE__ */ named('circle'),
  '2': [(x, y, r) => x * x + y * y <= r * r, [DOWN]],
  B: [(x, y) => (x + y) % 2 !== 0, EVERY_OTHER],
  D: [(x, y) => (x + y) % 2 === 0, EVERY_OTHER],
  '+': [(x, y) => !x || !y, AXES],
  X: [(x, y) => x * x === y * y, DIAGONALS],
  '*': [(x, y) => !x || !y || x * x === y * y, [RIGHT, DOWN, FALLING, RISING]],
  '#': [(x, y) => x * x === 1 || y * y === 1, AXES],
  H: /* @__PURE__ */ named('hexagon'),
  A: [(x, y) => !x || !y || x === y, HEXAGONAL],
  '3': [(x, y) => (x < 0 ? !y : x > 0 ? x === y : y <= 0), HEXAGONAL],
};

/** Golly's limits. A triangle reaches twice its range, and a Gaussian's sum grows as the fourth power of it. */
const MAX_RANGES: Record<string, number | undefined> = { L: 250, G: 50 };

/** Reads N@ and NW, which spell out their places in reading order. */
function drawnNeighbourhood(letter: string, digits: string, range: number, refuse: (reason: string) => never) {
  const side = 2 * range + 1;
  const places = side * side;
  const placeOf = (x: number, y: number) => (y + range) * side + x + range;
  const numberAt = (index: number, length = 1) =>
    Number.parseInt(digits.slice(index * length, (index + 1) * length), 16);
  const lengths = letter === '@' ? [(places - 1) / 4] : [places, 2 * places];
  if (!lengths.includes(digits.length)) {
    refuse(`has ${digits.length} digits after N${letter}; range ${range} takes ${lengths.join(' or ')}`);
  }
  const isSet = (x: number, y: number) => {
    const bit = placeOf(x, y) - +(placeOf(x, y) > places / 2);
    return x || y ? (numberAt(bit >> 2) >> (3 - (bit & 3))) & 1 : 0;
  };
  const signed = (x: number, y: number) => {
    const value = numberAt(placeOf(x, y), digits.length / places);
    const minus = digits.length > places ? 0x80 : 0x8;
    return value < minus ? value : minus - value;
  };
  return createStencil(range, letter === '@' ? isSet : signed);
}

/** Reads the letter after N, and the hexadecimal digits after that. */
export function readNeighbourhood(
  letter: string,
  digits: string,
  range: number,
  refuse: (reason: string) => never,
): Stencil {
  const longest = MAX_RANGES[letter] ?? 500;
  if (range < 1 || range > longest) refuse(`has range ${range}; N${letter} takes 1 to ${longest}`);
  if (letter === '@' || letter === 'W') return drawnNeighbourhood(letter, digits, range, refuse);
  if (letter === 'G') {
    const weight = (x: number, y: number) => (range + 1 - Math.abs(x)) * (range + 1 - Math.abs(y));
    return createStencil(range, weight, [...AXES, ...AXES]);
  }
  if (letter === 'L') {
    const weight = (x: number, y: number) => +(Math.abs(y) <= range && Math.abs(x) <= 2 * range + (y < 0 ? 1 + y : -y));
    return { ...createStencil(2 * range, weight, [RIGHT, ...DIAGONALS]), flips: true };
  }
  const [has, grain] = SHAPES[letter] ?? refuse(`has N${letter}; N takes one of ${Object.keys(SHAPES).join('')}LGW@`);
  return createStencil(range, (x, y) => +has(x, y, range), grain);
}

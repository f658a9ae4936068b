// Golly's bounded grids, and the rule suffixes that name them: `:T30,20`, `:K40*+1,20`, `:S16`.

import type { EdgeName, Edges, JoinedEdges } from '../board/edges';
import { modulo } from '../support/arithmetic';

/** The bounded grid that a file asks for. Its top left is (−⌊width / 2⌋, −⌊height / 2⌋). */
export interface Grid {
  /** 0 for an infinite side. */
  readonly width: number;
  /** 0 for an infinite side. */
  readonly height: number;
  /** What lies beyond it. */
  readonly edges: EdgeName | JoinedEdges;
}

const NAMED_BY: Record<string, EdgeName> = {
  P: 'dead-outside',
  T: 'torus',
  K: 'klein-bottle',
  C: 'cross-surface',
  S: 'sphere',
};
const MAX_SIDE = 2e9;

/** The coordinate of the first cell along a side of this length. */
export function gridStart(side: number): number {
  return 0 - Math.floor(side / 2);
}

/** Reads what follows the colon. It refuses what Golly refuses, and an infinite plane is no grid. */
export function parseGrid(suffix: string, refuse: (reason: string) => never): Grid | undefined {
  const plain = suffix.replace(/\s/g, '').toUpperCase();
  if (!plain) return undefined;
  const parts = /^([PTKCS])(\d*)(\*?)([+-]\d+)?(?:,(\d*)(\*?)([+-]\d+)?)?$/.exec(plain);
  if (!parts) return refuse('is not like T30,20 with one of P, T, K, C and S');
  const [, letter, widthText, widthStar, shiftXText, heightText, heightStar, shiftYText] = parts;
  const [width, height] = [Number(widthText), Number(heightText || widthText)];
  if (Math.max(width, height) > MAX_SIDE) refuse(`has a side over ${MAX_SIDE}`);
  if (letter === 'S' && heightText !== undefined) refuse('gives two sides; a sphere takes one');
  if ((widthStar || heightStar) && (letter !== 'K' || widthStar === heightStar)) {
    refuse('has a twist too many; a Klein bottle takes one, and other grids none');
  }
  const shiftFits = letter === 'T' || (letter === 'K' && (shiftXText ? widthStar : heightStar));
  if ((shiftXText || shiftYText) && !shiftFits) refuse('has a shift; only a torus and a twisted edge take one');
  if ((!width || !height) && (shiftXText || shiftYText || !'PT'.includes(letter))) {
    refuse('has an infinite side; only a plane and a torus with no shift take one');
  }
  if (!width && !height) return undefined;

  const readShift = (text: string | undefined, side: number) => {
    const shift = text ? Number(BigInt(text) % BigInt(side)) : 0;
    // On a Klein bottle every shift comes to 1, and on an odd side to none.
    return letter === 'K' ? +(shift !== 0 && side % 2 === 0) : shift;
  };
  const [shiftX, shiftY] = [readShift(shiftXText, width), readShift(shiftYText, height)];
  if ((shiftX && shiftY) || (letter === 'K' && shiftXText && shiftYText)) refuse('has two shifts; a grid takes one');
  const joined: JoinedEdges = Object.freeze({
    ...(letter === 'K' ? { kind: 'klein-bottle', twist: widthStar ? 'horizontal' : 'vertical' } : { kind: 'torus' }),
    ...(shiftX ? { shiftX } : shiftY ? { shiftY } : {}),
  });
  return Object.freeze({ width, height, edges: shiftX || shiftY || widthStar ? joined : NAMED_BY[letter] });
}

/** The grid's suffix, colon included. */
export function gridSuffix(grid: Grid | undefined): string {
  if (!grid) return '';
  const { width, height, edges } = grid;
  if (edges === 'sphere') return `:S${width}`;
  const { kind, twist = 'vertical', shiftX = 0, shiftY = 0 } = typeof edges === 'string' ? { kind: edges } : edges;
  const letter = Object.keys(NAMED_BY).find((key) => NAMED_BY[key] === kind);
  const side = (length: number, edgesAlong: string, shift: number) =>
    `${length}${letter === 'K' && twist === edgesAlong ? '*' : ''}${shift > 0 ? '+' : ''}${shift || ''}`;
  return `:${letter}${side(width, 'horizontal', shiftX)},${side(height, 'vertical', shiftY)}`;
}

/** The grid of Golly's that runs as these edges do, if there is one. */
export function gridFor(edges: Edges, width: number, height: number): Grid | undefined {
  if (typeof edges === 'function' || edges === 'alive-outside' || edges === 'dead-border') return undefined;
  if (typeof edges === 'object' && edges.kind === 'klein-bottle') {
    const side = edges.twist === 'horizontal' ? width : height;
    const shift = modulo(edges.shiftX || edges.shiftY || 0, side);
    if (shift > 1 || (shift && side % 2)) return undefined;
  }
  // Reading the suffix back gives the one spelling that files have.
  return parseGrid(gridSuffix({ width, height, edges }).slice(1), (reason) => {
    throw new RangeError(`the grid ${reason}`);
  });
}

// An edge map, compiled for a packed board into a short list of moves.

import {
  type EdgeMap,
  FAR_APART,
  ghostStretches,
  type Line,
  linesAlong,
  ringStretches,
  type Stretch,
} from '../../board/edge-map';
import { MOVE_BYTES } from '../../kernels/bands/kernels';
import { type BandLayout, bandOf, byteOf } from '../../kernels/bands/layout';
import { memoryOver } from '../../kernels/memory';
import { getOrCreate } from '../../support/cache';
import { BLOCK_ROWS, paysToSkew } from './time-skewing';

interface Move extends Line {
  readonly turn: number;
  /** The target's bits that change, the ones of those that are copied, and the ones that take `state`. */
  bits: number;
  take: number;
  set: number;
  readonly state: number;
}

/** The bands are given addresses far apart, so that a line ends where it or its source passes into another. */
function movesAlong(layout: BandLayout, edges: EdgeMap, stretch: Stretch): Move[] {
  const { origin } = layout;
  const addressOf = (x: number, y: number) => bandOf(layout, x, y) * FAR_APART + origin + byteOf(layout, x, y);
  return linesAlong(edges, stretch, addressOf).map((line) => {
    const isCopied = line.source >= 0;
    const [to, from] = [line.target, isCopied ? line.source : line.target];
    const band = Math.floor(to / FAR_APART);
    return {
      ...line,
      target: (to % FAR_APART) - origin,
      source: (from % FAR_APART) - origin,
      sourceStride: isCopied ? line.sourceStride : line.targetStride,
      turn: (band - Math.floor(from / FAR_APART)) & 7,
      bits: 1 << band,
      take: +isCopied << band,
      set: +!isCopied << band,
      state: isCopied ? 0 : -1 - line.source,
    };
  });
}

/** A side's line in one band usually covers the same bytes as its line in the next, and one move can do both. */
function merged(moves: readonly Move[]): Move[] {
  const byBytes = new Map<string, Move>();
  for (const move of moves) {
    const key = `${[move.target, move.targetStride, move.source, move.sourceStride, move.pairs, move.turn, move.state]}`;
    const twin = getOrCreate(byBytes, key, () => move);
    twin.take |= move.take;
    twin.set |= move.set;
    twin.bits |= move.bits;
  }
  return [...byBytes.values()];
}

/** Shows each band the last line of the band before it and the first line of the one after, ghosts included. */
function seams({ isSideways, columns, rows, stride }: BandLayout): Move[] {
  const [lines, across, along, pairs] = isSideways ? [columns, 1, stride, rows + 2] : [rows, stride, 1, stride];
  const seam = (targetLine: number, sourceLine: number, turn: number, take: number): Move => {
    const [target, source] = [targetLine * across - along, sourceLine * across - along];
    return {
      target,
      targetStride: along,
      source,
      sourceStride: along,
      pairs,
      turn,
      bits: take,
      take,
      set: 0,
      state: 0,
    };
  };
  return [seam(-1, lines - 1, 1, 0xfe), seam(lines, 0, 7, 0x7f)];
}

/** Given the moves for the sides under plain edges, those that fill the side ghosts that one block of rows reads. */
function sidesOfBlock({ rows }: BandLayout, sides: readonly Move[]): Move[] {
  return sides
    .filter(({ pairs }) => pairs === rows)
    .map((move) => ({ ...move, pairs: BLOCK_ROWS + 2, bits: 0xff, take: move.take && 0xff, set: move.set && 0xff }));
}

function fieldsOf({ target, targetStride, source, sourceStride, pairs, turn, bits, take, set, state }: Move): number[] {
  // Masks fill all four bytes of their field, for kernels that move a word at a time.
  const masks = [~bits, take & (-1 << turn), take & ~(-1 << turn), set];
  return [
    target,
    targetStride,
    source,
    sourceStride,
    pairs,
    turn,
    ...masks.map((mask) => (mask & 0xff) * 0x01010101),
    state,
  ];
}

/** Four lists of moves, one after another, with the byte at which each ends. */
export interface MoveTable {
  readonly bytes: Uint8Array;
  /** Before a generation, on the planes that neighbours see, these fill the ghosts at the sides of the rows. */
  readonly sidesEnd: number;
  /** Then these fill those above and below the board, and the halos. */
  readonly ghostsEnd: number;
  /** These run after a generation, on every plane. */
  readonly ringEnd: number;
  /** These fill the side ghosts that one block reads under time skewing. There are none if the board goes without. */
  readonly blockSidesEnd: number;
}

export function compileMoves(layout: BandLayout, edges: EdgeMap): MoveTable {
  const { isSideways, stride } = layout;
  const { isPlain } = edges;
  const movesFor = (stretch: Stretch): Move[] => {
    const [x, , isDown] = stretch;
    const moves = movesAlong(layout, edges, stretch);
    if (!isPlain || isSideways || isDown) return moves;
    // With plain edges a row of ghosts is a copy of a whole row, whose own ghosts, filled by now, give the corners.
    const [{ target, source }] = moves;
    return x
      ? []
      : [{ ...moves[0], target: target - 1, targetStride: 1, source: source - 1, sourceStride: 1, pairs: stride }];
  };
  // Only the ring can see the ghosts, so a ring that is about to be cleared needs none.
  const stretches = edges.clearsRing ? [] : ghostStretches(edges);
  const sides = merged(stretches.filter(([, , isDown]) => isDown).flatMap(movesFor));
  const ends = merged([...stretches.filter(([, , isDown]) => !isDown).flatMap(movesFor), ...seams(layout)]);
  const ring = merged(ringStretches(edges).flatMap(movesFor));
  const blockSides = isPlain && paysToSkew(layout) ? sidesOfBlock(layout, sides) : [];

  const fields = [...sides, ...ends, ...ring, ...blockSides].flatMap(fieldsOf);
  const { bytes, view } = memoryOver(new ArrayBuffer(4 * fields.length));
  for (let i = 0; i < fields.length; i++) view.setInt32(4 * i, fields[i], true);
  const sidesEnd = sides.length * MOVE_BYTES;
  const ghostsEnd = sidesEnd + ends.length * MOVE_BYTES;
  return { bytes, sidesEnd, ghostsEnd, ringEnd: ghostsEnd + ring.length * MOVE_BYTES, blockSidesEnd: bytes.length };
}

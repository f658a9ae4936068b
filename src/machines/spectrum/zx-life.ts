import { type Board, createBoard } from '../../board/board';
import { cellIndex } from '../../board/cells';
import { checkInteger } from '../../support/checks';

const PLACEMENTS = 80;

/** `rand()` as the z88dk compiler had it in 2004. */
function z88dkRandom(seed: number): () => number {
  let state = seed & 0xffff;
  return () => {
    state = (((state << 3) | (state >> 13)) + 0x7415) & 0xffff;
    const signed = (state << 16) >> 16;
    // In 16 bits, the absolute value of the most negative number is that number.
    return signed === -0x8000 ? signed : Math.abs(signed);
  };
}

/**
 * The 32×16 board that ZX-Life (Santiago Romero, 2004) starts with when its frame counter reads `seed`, of which
 * the low 16 bits count. Run it with `edges: 'dead-border'`.
 *
 * @example
 * step(zxLifeBoard(1), { edges: 'dead-border' });
 */
export function zxLifeBoard(seed: number): Board<ArrayBuffer> {
  const random = z88dkRandom(checkInteger('seed', seed, 0));
  const board = createBoard(32, 16);
  for (let placed = 0; placed < PLACEMENTS; placed++) {
    const x = (random() % 30) + 1;
    const y = (random() % 14) + 1;
    // The original would write to the wrong place for that one negative value.
    if (x > 0 && y > 0) board.cells[cellIndex(x, y)] = 1;
  }
  return board;
}

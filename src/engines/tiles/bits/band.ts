import type { RunCursor } from '../../../pattern/runs';
import { SIDE, wordOfRow } from './layout';

/** Sets the bits of the row that the cursor is in, moved by `dx`. False if that was the last. */
function takeRow(run: RunCursor, dx: number, band: Int32Array, word: number): boolean {
  const { y } = run;
  do {
    const first = (run.x + dx) | 0;
    const last = (run.end + dx - 1) | 0;
    let mask = -1 << first;
    for (let start = first & -SIDE; start < (last & -SIDE); start += SIDE, mask = -1) band[start + word] |= mask;
    band[(last & -SIDE) + word] |= mask & ~(-2 << last);
    run.packSteps(band, word, SIDE, last + 1);
    if (!run.next()) return false;
  } while (run.y === y);
  return true;
}

/**
 * Packs runs a row of tiles at a time, into one plane for each tile side by side. Moved by (dx, dy), they count from the
 * top left of the first tile. The array is reused.
 */
export function forEachBand(
  run: RunCursor,
  dx: number,
  dy: number,
  columns: number,
  visit: (row: number, band: Int32Array) => void,
): void {
  // `packSteps` touches the column after the last.
  const band = new Int32Array((columns + 1) * SIDE);
  for (let hasMore = run.next(); hasMore; band.fill(0)) {
    const row = (run.y + dy) >> 5;
    while (hasMore && (run.y + dy) >> 5 === row) hasMore = takeRow(run, dx, band, wordOfRow((run.y + dy) & 31));
    visit(row, band);
  }
}

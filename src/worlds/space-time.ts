import { asBoard, type Board, type BoardLike, createBoard } from '../board/board';
import { recheck, startEngine } from '../engines/board/choose';
import { layersFor } from '../engines/board/layers';
import { LIFE, resolveRule } from '../rules/rule';
import { checkInteger, checkOptions } from '../support/checks';
import type { RunOptions } from './stepper';

/** Options of {@link spaceTime}. */
export interface SpaceTimeOptions extends RunOptions {
  /** How many generations to run, 0 or more. */
  generations: number;
  /** What a rule's chance depends on. Default 0. */
  seed?: number | undefined;
}

/**
 * The history of a board one row high, as a board of `generations` + 1 rows: row g is the board at generation g.
 *
 * @example
 * spaceTime(row, { rule: elementaryRule(30), generations: 100 });
 */
export function spaceTime(row: BoardLike, options: SpaceTimeOptions): Board<ArrayBuffer> {
  const first = asBoard(row);
  const { width, height } = first;
  if (height > 1) throw new RangeError(`the row is ${width}×${height}; spaceTime takes { width, height: 1, cells }`);
  checkOptions('spaceTime', options, ['rule', 'edges', 'engine', 'layers', 'generations', 'seed']);
  const { rule: ruleLike = LIFE, edges = 'dead-outside', engine: choice = 'auto', generations, seed = 0 } = options;
  const picture = createBoard(width, checkInteger('generations', generations, 0) + 1);
  const rule = resolveRule(ruleLike);
  const layers = layersFor(rule, options.layers, width, height);
  const engine = startEngine(first, 0, { rule, edges, choice, layers, seed: checkInteger('seed', seed, 0) });
  recheck(engine);
  picture.cells.set(first.cells);
  for (let start = width; start < picture.cells.length; start += width) {
    engine.advance(1);
    engine.read(picture.cells.subarray(start, start + width));
  }
  return picture;
}

// The isotropic rules under which a pattern evolves as it does. The neighbourhoods that occur in a period fix their own
// transitions. The least rule has none of the others, and the greatest has all of them.

import { HENSEL } from '../rules/life/letters';
import { bitAt, CENTRE, MOORE, NEIGHBOURHOODS } from '../rules/life/table';
import { readRule } from '../rules/rule';
import { type Cells, placeAt, placeOf, stateOf } from './cells';

/** Marks 0 to 8 are the bits of a neighbourhood. This one says that its middle cell is alive in the next generation. */
const LIVES = 9;

/** Sets `seen[nine | lives << LIVES]` for each neighbourhood of `cells` that is not empty. */
function noteTransitions(cells: Cells, next: Cells, seen: Uint8Array): void {
  // Each cell marks the nine places that see it, and sorting brings the marks of a place together.
  const marks = new Float64Array(9 * cells.length + next.length);
  let count = 0;
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) {
      const mark = Math.log2(bitAt([dx, dy])) - placeAt(dx, dy);
      for (const cell of cells) marks[count++] = placeOf(cell) + mark;
    }
  }
  for (const cell of next) marks[count++] = placeOf(cell) + LIVES;
  marks.sort();
  for (let i = 0; i < count; ) {
    let transition = 0;
    for (const place = placeOf(marks[i]); i < count && placeOf(marks[i]) === place; i++) {
      transition |= 1 << stateOf(marks[i]);
    }
    seen[transition] = 1;
  }
}

/** The canonical name of the rule that has the transitions whose neighbourhoods pass a test. */
function ruleWith(has: (neighbourhoods: readonly number[]) => boolean): string {
  const [birth, survival] = [0, CENTRE].map((centre) => {
    let list = '';
    for (let count = 0; count <= 8; count++) {
      const letters = HENSEL.lettersFor(count);
      // No neighbours, and all eight, lie in only one way, and have no letter.
      if (!letters.length && has([centre | (count && MOORE)])) list += count;
      const present = letters.filter((letter) => has(HENSEL.arrangements(count, letter).map((each) => each | centre)));
      if (present.length) list += count + present.join('');
    }
    return list;
  });
  return readRule(`B${birth}/S${survival}`).name;
}

/** `frames` are successive generations of two states. */
export function ruleRangeOf(frames: readonly Cells[]): { minRule: string; maxRule: string } {
  const seen = new Uint8Array(2 * NEIGHBOURHOODS);
  // Empty space stays empty.
  seen[0] = 1;
  for (let age = 1; age < frames.length; age++) noteTransitions(frames[age - 1], frames[age], seen);
  return {
    minRule: ruleWith((neighbourhoods) => neighbourhoods.some((nine) => seen[nine | (1 << LIVES)])),
    maxRule: ruleWith((neighbourhoods) => !neighbourhoods.some((nine) => seen[nine])),
  };
}

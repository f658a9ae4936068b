import type { Automaton } from '../../../rules/automaton';
import { weightForBirth } from '../../../rules/wide/counting';

/** How far outside the box round all cells one can be born. Further out, too little of its neighbourhood is inside. */
export function spreadOf({ reach, counting }: Automaton): number {
  if (!counting || counting.neighbourhood.flips) return reach;
  const { weight } = counting.neighbourhood;
  const lineWeight = (distance: number) => {
    let [column, row] = [0, 0];
    for (let along = -reach; along <= reach; along++) {
      column += Math.max(weight(distance, along), 0);
      row += Math.max(weight(along, distance), 0);
    }
    return [column, row];
  };
  // The weight that lies this far out or further: to the right, below, to the left and above.
  let beyond = [0, 0, 0, 0];
  for (let distance = reach; distance > 0; distance--) {
    const lines = [...lineWeight(distance), ...lineWeight(-distance)];
    beyond = beyond.map((total, side) => total + lines[side]);
    if (Math.max(...beyond) >= weightForBirth(counting)) return distance;
  }
  return 0;
}

// What the gallery and the Preset menu offer.

/** Each brings a board that shows its rule off. */
export const DEMONSTRATIONS = [
  'Sand, water and fire',
  'Epidemic',
  'Fire on a terrain',
  'Ising magnet',
  'Cyclic spirals',
  'Spots and stripes',
  'Radius 3 in one dimension',
  'Cave',
  'Glider gun',
  'Snowflake',
  'WireWorld',
  'Bosco’s rule',
  'Rule 30',
  'Sand',
  'Forest fire',
  'Life with history',
] as const;

/** The last two are what each machine's own program started with. */
export type SceneName = (typeof DEMONSTRATIONS)[number] | 'zx' | 'cpc';

/** Each keeps the board. */
export const RULES = {
  Life: 'B3/S23',
  HighLife: 'B36/S23',
  'Day & Night': 'B3678/S34678',
  Seeds: 'B2/S',
  Maze: 'B3/S12345',
  Diamoeba: 'B35678/S5678',
  Caves: 'B5678/S45678',
  Replicator: 'B1357/S1357',
  tlife: 'B3/S2-i34q',
  'Just Friends': 'B2-a/S12',
  'Hexagonal B2/S34': 'B2/S34H',
  "Brian's Brain": '/2/3',
  'Star Wars': '345/2/4',
};

import { xorshift32 } from 'flatlife';

export const SYMMETRIES = {
  vonNeumann: ['none', 'rotate4', 'rotate4reflect', 'reflect_horizontal', 'permute'],
  Moore: ['none', 'rotate4', 'rotate8', 'rotate4reflect', 'rotate8reflect', 'reflect_horizontal', 'permute'],
  hexagonal: ['none', 'rotate2', 'rotate3', 'rotate6', 'rotate6reflect', 'permute'],
  oneDimensional: ['none', 'reflect', 'permute'],
};

const SIDES = { vonNeumann: 4, Moore: 8, hexagonal: 6, oneDimensional: 2 };

/** The text of a table whose lines overlap, bind variables and often match. Empty space stays empty. */
export function randomTable(neighbourhood, symmetry, states, seed) {
  const random = xorshift32(seed);
  const below = (limit) => (random() >>> 8) % limit;
  const sides = SIDES[neighbourhood];
  const every = Array.from({ length: states }, (_, state) => state);
  const shuffled = () =>
    every
      .map((state) => [random(), state])
      .sort(([a], [b]) => a - b)
      .map(([, state]) => state);
  const some = ['z', 'a', 'Q'].map((name) => `var ${name}={${shuffled().slice(below(states - 1))}}`);
  const anything = Array.from({ length: sides + 1 }, (_, place) => `var any${place}={${every}}`);
  const line = () => {
    const term = (_, place) =>
      [`${below(states)}`, `${below(2)}`, 'zaQ'[below(3)], `any${place}`, `any${place}`][below(5)];
    const terms = Array.from({ length: sides + 1 }, term);
    return [...terms, below(2) ? below(states) : terms[below(sides + 1)]].join();
  };
  const settings = [`n_states:${states}`, `neighborhood:${neighbourhood}`, `symmetries:${symmetry}`];
  const lines = [
    Array(sides + 2)
      .fill(0)
      .join(),
    ...Array.from({ length: 6 }, line),
  ];
  return ['@RULE Random', '@TABLE', ...settings, ...some, ...anything, ...lines, ''].join('\n');
}

/** A small table, and a small tree in which each cell copies the one to its north. */
export const TIDY_TABLE =
  '@RULE Spelt\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n0,1,0,0,0,2\nvar a={1,2}\n1,a,0,0,0,a\n2,0,0,0,0,1\n';
export const TIDY_TREE =
  '@RULE Spelt\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=9\n1 0 0\n1 1 1\n2 0 0\n2 1 1\n3 2 2\n3 3 3\n4 4 4\n4 5 5\n5 6 7\n';

/** Other spellings of those two: what it is, whether Golly loads it, and what is replaced by what. */
// biome-ignore format: a line for each
export const SPELLINGS = [
  ['capital letters', true, TIDY_TABLE, /n_states|symmetries|var/g, (word) => word.toUpperCase()],
  ['a remark after a number', true, TIDY_TABLE, 'n_states:3', 'n_states: +3 states'],
  ['a later setting', true, TIDY_TABLE, /symmetries:rotate4(.*)/s, 'symmetries:none$1symmetries:rotate4\nn_states:3\n'],
  ['items to spare', true, TIDY_TABLE, '2,0,0,0,0,1', '2,0,0,0,0,1,0 the {tail}'],
  ['marks after states', true, TIDY_TABLE, '2,0,0,0,0,1', '2.,+0,00,0,0,1;'],
  ['digits to spare', true, TIDY_TABLE, '0,1,0,0,0,2', '01000211 first'],
  ['a colon in a name', true, TIDY_TABLE, /\ba\b/g, 'a:b'],
  ['a number as a name', true, TIDY_TABLE, /\ba\b/g, '12'],
  ['a variable called var', true, TIDY_TABLE, '2,0,0,0,0,1', 'var var={2}\nvar,0,0,0,0,1'],
  ['a heading in small letters', true, TIDY_TABLE, /$/, '@notes\nNo transition.\n'],
  ['prose that starts as a heading', true, TIDY_TABLE, '@TABLE', '@TABLE comes next.\nIt is short.\n@TABLE'],
  ['no name', true, TIDY_TABLE, ' Spelt', ''],
  ['a colon in the rule’s name', true, TIDY_TABLE, 'Spelt', 'Spelt:2'],
  ['a colour out of range', true, TIDY_TABLE, /$/, '@COLORS\n1 0 256 0\n'],
  ['spaces for commas', false, TIDY_TABLE, '0,1,0,0,0,2', '0 1 0 0 0 2'],
  ['an equals sign', false, TIDY_TABLE, 'n_states:3', 'n_states=3'],
  ['a space before a colon', false, TIDY_TABLE, 'neighborhood:', 'neighborhood : '],
  ['symmetries first', false, TIDY_TABLE, /(neighborhood.*\n)(.*\n)/, '$2$1'],
  ['no commas after a variable', false, TIDY_TABLE, '2,0,0,0,0,1', '200001'],
  ['colons and braces', false, TIDY_TABLE, /var a=(.*\n).*/, 'var\ta:$1{1},a,0,0,0:a'],
  ['a state listed twice', false, TIDY_TABLE, '2,0,0,0,0,1', 'var one={1,1}\n2,0,0,0,0,one'],
  ['spaces that do not break', false, TIDY_TABLE, /,/g, ',\u00a0'],
  ['a long comment', false, TIDY_TABLE, '0,0,0,a', `0,0,0,a #${' né'.repeat(2000)}`],
  ['a long name', false, TIDY_TABLE, /\ba\b/g, 'a'.repeat(3000)],
  ['a remark in a tree', true, TIDY_TREE, 'num_neighbors=4', ' num_neighbors = 4, no corners'],
  ['a late count of nodes', true, TIDY_TREE, /num_nodes=9(.*)/s, 'num_nodes=99$1num_nodes=9\n'],
  ['no space after a depth', true, TIDY_TREE, '3 2 2', '32 2'],
  ['a space for a last child', true, TIDY_TREE, '1 0 0', '1 0 '],
  ['a comment after a node', false, TIDY_TREE, '5 6 7', '5 6 7 # root'],
].map(([about, gollyLoads, tidy, from, to]) => ({ about, gollyLoads, tidy, text: tidy.replace(from, to) }));

const EVERY_STATE = Array.from({ length: 256 }, (_, state) => state);

/** No tree of this would fit: an empty cell whose opposite neighbours are all alike takes the lowest live state among them. */
export const INTRICATE_TABLE = [
  '@RULE Intricate\n@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:rotate8',
  `var a={${EVERY_STATE.slice(1)}}`,
  ...[...'bcd'].map((name) => `var ${name}={${EVERY_STATE}}`),
  '0,a,b,c,d,a,b,c,d,a\n',
].join('\n');

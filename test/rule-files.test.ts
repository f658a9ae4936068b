import fc from 'fast-check';
import {
  createUniverse,
  defineRule,
  formatRuleFile,
  ParseError,
  parseRule,
  parseRuleFile,
  ruleDifference,
  step,
  xorshift32,
} from 'flatlife';
import { describe, expect, test } from 'vitest';
import { readTable } from '../src/rules/file/table';
import { store } from '../src/rules/stored';
import storedRule from './data/stored-rule.json?raw';
import storedVersion2 from './data/stored-rule-2.json?raw';
import { INTRICATE_TABLE, randomTable, SPELLINGS, SYMMETRIES } from './rule-tables';
import { holds, seeds } from './support/arbitraries';
import { drawn } from './support/cells';

const table = (states, neighbourhood, symmetry, ...lines) =>
  [
    '@RULE Test',
    '@TABLE',
    `n_states:${states}`,
    `neighborhood:${neighbourhood}`,
    `symmetries:${symmetry}`,
    ...lines,
  ].join('\n');
const variables = (names, states) => [...names].map((name) => `var ${name}={${states}}`);
const run = (file, picture) => step(drawn(picture), { rule: parseRuleFile(file) });

const WIRES = table(
  4,
  'Moore',
  'permute',
  ...variables('abcdefgh', '0,1,2,3'),
  ...variables('ijklmno', '0,2,3'),
  '1,a,b,c,d,e,f,g,h,2 # a head',
  '2,a,b,c,d,e,f,g,h,3',
  '3,1,a,j,k,l,m,n,o,1',
);

/** Each cell copies the one to its north. */
const FALLING = [
  'num_states=2',
  'num_neighbors=4',
  'num_nodes=9',
  '1 0 0',
  '1 1 1',
  '2 0 0',
  '2 1 1',
  '3 2 2',
  '3 3 3',
  '4 4 4',
  '4 5 5',
  '5 6 7',
].join('\n');

describe('a table', () => {
  test('under permute is matched in any order', () => {
    expect(ruleDifference(parseRuleFile(WIRES), 'WireWorld')).toBeNull();
  });

  test('takes its first match, and leaves a cell with none', () => {
    expect(run(table(4, 'oneDimensional', 'none', '0102', '0,1,0,3'), '1..3')).toEqual(drawn('12.3'));
  });

  test('gives a variable one state all along its line', () => {
    const file = table(4, 'oneDimensional', 'none', 'var a={1,2}', 'var b = a, 3', '0,b,b,b');
    expect(run(file, '1.1.2.2.3.3')).toEqual(drawn('111.222.333'));
  });

  test.each([
    ['none', '.2. .1. ...', '... .1. ...'],
    ['rotate4', '.2. 212 .2.', '... .1. ...'],
    ['rotate8', '222 212 222', '... .1. ...'],
  ])('with symmetry %s turns its lines', (symmetry, after, before) => {
    expect(run(table(3, 'Moore', symmetry, '0000010002'), before)).toEqual(drawn(after));
  });
});

test('old files, bytes, any line ends and unknown sections are read', () => {
  const bare = WIRES.split('\n').slice(2).join('\r');
  const dressed = `\ufeff${WIRES.replace('@TABLE', 'About it.\n@LATER\nx\n@TABLE')}\r\n@TREE\nnot read`;
  for (const file of [
    bare,
    `@RULE Test\n# old\n${bare}`,
    dressed,
    Buffer.from(dressed),
    Buffer.from(dressed, 'utf16le'),
  ])
    expect(ruleDifference(parseRuleFile(file), 'WireWorld')).toBeNull();
  expect([parseRuleFile(dressed).name, parseRuleFile(FALLING).name]).toEqual(['Test', 'Unnamed']);
  expect(run(FALLING, 'O. .O')).toEqual(drawn('.. O.'));
});

test('colours and names are read, and states that the rule lacks passed over', () => {
  const rule = parseRuleFile(
    `${WIRES}\n@COLORS\n0 0 0 0 100 200 a ramp\n# 1 9 9 9\n3 1 2 3 dark\n9 9 9 9\n@NAMES\n1 the head\n9 none`,
  );
  expect(rule.palette.join(' ')).toBe('0,0,0 0,0,0 0,50,100 1,2,3');
  expect(rule.stateNames).toEqual(['state 0', 'the head', 'state 2', 'state 3']);
  expect(Object.keys(parseRuleFile(WIRES))).not.toContain('palette');
});

test.each([
  ['', 'no @TABLE or @TREE', 1, 1],
  ['@RULE\n@TABLE', 'n_states is missing', 2, 1],
  ['@RULE A\n@TABLE\nn_states:2\n0,1,1,0', 'neighborhood is missing', 4, 1],
  [table(257, 'Moore', 'none'), 'n_states is "257"', 3, 10],
  [table(2, 'Margolus', 'none'), 'one of vonNeumann, Moore', 4, 14],
  [table(2, 'vonNeumann', 'rotate8'), 'one of none, permute, rotate4,', 5, 12],
  [table(2, 'oneDimensional', 'none', '0,1,1'), 'has 3 items; it takes 4', 6, 1],
  [table(20, 'oneDimensional', 'none', '0110'), 'has 1 item;', 6, 1],
  [table(3, 'oneDimensional', 'none', '0,11,2'), 'has 3 items', 6, 1],
  [table(2, 'oneDimensional', 'none', '0,{0,1},1'), 'give a set of states a name', 6, 3],
  [table(2, 'Moore', 'rotate4 reflect'), 'takes one value', 5, 20],
  [table(2, 'oneDimensional', 'none', '0120'), 'a state is "2"', 6, 3],
  [table(2, 'oneDimensional', 'none', '0,a,1,0'), '"a" is no state', 6, 3],
  [table(2, 'oneDimensional', 'none', 'var a={0,1}', '0,1,1,a'), 'must also stand earlier', 7, 7],
  [table(2, 'oneDimensional', 'none', 'var a={}'), 'a name and its states', 6, 1],
  [table(2, 'oneDimensional', 'none', '0110', 'neighborhood:Moore'), 'has 4 items; it takes 10', 6, 1],
  [table(2, 'vonNeumann', 'none', '011001', 'neighborhood:oneDimensional'), 'must come before', 7, 1],
  [FALLING.replace('=4', '=6'), '4 or 8', 2, 15],
  [FALLING.replace('=9', '=10'), 'num_nodes is 10, but the tree has 9', 12, 1],
  [FALLING.replace('3 2 2', '3 2 1'), 'node 1 is no earlier node of depth 2', 8, 5],
  [FALLING.replace('1 1 1', '1 1'), 'has 1 children', 5, 1],
  [FALLING.replace('5 6 7', '4 4 4'), 'the last node is the root', 12, 1],
])('fault %# gives its cause and place', (file, reason, line, column) => {
  expect(() => parseRuleFile(file)).toThrow(
    expect.objectContaining({ name: 'ParseError', reason: expect.stringContaining(reason), line, column }),
  );
});

test.each(SPELLINGS)('a file with $about is the same rule, and is written tidily', ({ tidy, text }) => {
  const rule = parseRuleFile(text);
  const written = formatRuleFile(rule);
  expect([ruleDifference(rule, parseRuleFile(tidy)), ruleDifference(rule, parseRuleFile(written))]).toEqual([
    null,
    null,
  ]);
  const lines = written
    .split(/\n@(?:TABLE|TREE)\n/)[1]
    .split('\n@')[0]
    .split('\n');
  const isTidy =
    /^(n_states:3|neighborhood:\w+|symmetries:\w+|var \S+=\{[\d,]+\}|([^\s,]+,){5}\S+|#.*|num_\w+=\d+|[\d ]*)$/;
  expect(lines.filter((line) => !isTidy.test(line) || line.length > 400)).toEqual([]);
});

describe('a table that is matched line by line', () => {
  test.each(Object.entries(SYMMETRIES))('agrees with its tree on the %s neighbourhood', (neighbourhood, symmetries) => {
    symmetries.forEach((symmetry, seed) => {
      const states = neighbourhood === 'Moore' ? 3 : 4;
      const text = randomTable(neighbourhood, symmetry, states, seed + 1);
      const lines = text.split('\n').slice(2);
      const { table } = readTable({ lines: lines.map((text, number) => ({ text, number })) });
      expect(ruleDifference({ name: 'Matched', states, definition: store(table) }, parseRuleFile(text))).toBeNull();
    });
  });

  test('runs on boards and the plane when no tree would fit, and is cloned and written', () => {
    const rule = parseRuleFile(INTRICATE_TABLE);
    const before = { width: 3, height: 3, cells: Uint8Array.of(200, 255, 0, 9, 0, 9, 0, 255, 200) };
    for (const each of [rule, structuredClone(rule)]) {
      expect([...step(before, { rule: each }).cells]).toEqual([200, 255, 0, 9, 9, 9, 0, 255, 200]);
      for (const engine of ['tiles', 'hashlife']) {
        const universe = createUniverse(before, { rule: each, engine });
        universe.advance(1);
        expect([universe.population, universe.get(1, 1)]).toEqual([7n, 9]);
      }
      expect(formatRuleFile(each)).toBe(INTRICATE_TABLE.replace('@TABLE', '\n@TABLE'));
    }
    const clone = structuredClone(rule);
    clone.definition.table.transitions[9] = 300;
    expect(() => parseRule(clone)).toThrow('make it again');
  });
});

test('a damaged file is refused with its place, or is a rule that runs', () => {
  const files = [
    `${WIRES}\n@COLORS\n1 2 3 4\n@NAMES\n0 a`,
    `@RULE A\n@TREE\n${FALLING}`,
    randomTable('vonNeumann', 'rotate4', 3, 1),
  ];
  const pieces = [...'0129,{}=:#@ \n\0-a', '', '', 'var', '@TREE', '99999999999', '__proto__'];
  const outcomes = new Set();
  holds(400, fc.constantFrom(...files), seeds, (file, seed) => {
    const random = xorshift32(seed);
    let text = file;
    for (let edits = 1 + (random() % 3); edits; edits--) {
      const at = random() % text.length;
      text = text.slice(0, at) + pieces[random() % pieces.length] + text.slice(at + (random() % 3));
    }
    try {
      const rule = parseRuleFile(text);
      expect(Math.max(...step(drawn('OO. .O. O.O'), { rule, engine: 'offsets' }).cells)).toBeLessThan(rule.states);
      outcomes.add('ran');
    } catch (error) {
      if (!(error instanceof ParseError)) throw error;
      expect(text.split('\n')[error.line - 1].length + 1).toBeGreaterThanOrEqual(error.column);
      outcomes.add('refused');
    }
  });
  expect(outcomes.size).toBe(2);
});

describe('a clone', () => {
  test('is the same rule, and is written as the same file', () => {
    for (const [neighbourhood, symmetries] of Object.entries(SYMMETRIES)) {
      const rule = parseRuleFile(randomTable(neighbourhood, symmetries[1], 3, 5));
      const clone = structuredClone(rule);
      expect([ruleDifference(clone, rule), formatRuleFile(clone)]).toEqual([null, formatRuleFile(rule)]);
    }
  });

  const fromJson = (text) => JSON.parse(text, (_, value) => (value?.int32 ? Int32Array.from(value.int32) : value));

  test.each(['offsets', 'bitwise', 'simd'])('that was stored runs on %s, whatever circuit it holds', (engine) => {
    const altered = fromJson(storedRule);
    altered.definition.l.c.I.reverse();
    for (const rule of [fromJson(storedRule), altered, fromJson(storedVersion2)]) {
      expect(step(drawn('.O2 2.. ...'), { rule, engine })).toEqual(drawn('.2. .O2 2..'));
      expect(formatRuleFile(rule)).toContain('0,b,c,d,e,b');
    }
  });

  test('of a 1.1.0 clone has today’s form', () => {
    expect(structuredClone(parseRule(fromJson(storedRule)))).toEqual(fromJson(storedVersion2));
  });

  test.each([
    ['a lost tree', (rule) => JSON.parse(JSON.stringify(rule))],
    ['other states', (rule) => ({ ...rule, states: 5 })],
    ['a stray entry', (rule) => void rule.definition.tree.nodes.fill(4, 0, 1)],
    ['a cell that is asked twice', (rule) => void rule.definition.tree.order.fill([0, 1], 1, 2)],
    ['a cell that is far away', (rule) => void rule.definition.tree.order.fill([-2, 0], 1, 2)],
    ['no definition to speak of', (rule) => ({ ...rule, definition: {} })],
  ])('with %s is refused', (_, damage) => {
    const clone = structuredClone(parseRuleFile(WIRES));
    expect(() => step(drawn('O'), { rule: damage(clone) ?? clone })).toThrow('make it again');
  });

  test.each([
    [{ version: 3 }, 'stored by a later version'],
    [{ J: () => ({}) }, 'from a function by another version'],
  ])('from another version (%#) says so', (definition, reason) => {
    expect(() => parseRule({ name: 'Other', states: 2, definition })).toThrow(reason);
  });

  test('whose text was edited is written as what it runs', () => {
    const clone = structuredClone(parseRuleFile(WIRES));
    clone.definition.text = clone.definition.text.replace('h,3', 'h,0');
    expect(ruleDifference(parseRuleFile(formatRuleFile(clone)), 'WireWorld')).toBeNull();
  });

  test('may be given a name, which its file then has', () => {
    const named = { ...parseRuleFile(FALLING), name: 'Falling' };
    expect([parseRule(named).name, formatRuleFile(named).split('\n')[0]]).toEqual(['Falling', '@RULE Falling']);
    expect(() => parseRule({ ...named, name: 'a:b' })).toThrow('no colon');
  });
});

describe('formatRuleFile', () => {
  test.each(['Life', 'B2/S34H', '345/2/4', 'W110', 'WireWorld', 'B36/S23History', 'JvN29'])('%s reads back', (name) => {
    const back = parseRuleFile(formatRuleFile(name));
    expect([ruleDifference(back, name), back.palette]).toEqual([null, parseRule(name).palette]);
  });

  test('writes names that cannot be taken for anything else', () => {
    const rule = defineRule({ states: 2, next: () => 0, name: '../My rule', stateNames: ['a\n@TABLE', 'b'] });
    expect(parseRuleFile(formatRuleFile(rule))).toMatchObject({ name: '___My_rule', stateNames: ['a @TABLE', 'b'] });
  });

  test.each([
    ['Bosco', 'reaches 5 cells'],
    ['M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15', 'works on blocks'],
    [defineRule({ states: 2, varying: true, next: () => 0 }), 'varies'],
    [defineRule({ states: 9, next: () => 0 }), '9^9 neighbourhoods'],
  ])('refuses case %#, and says why', (rule, reason) => {
    expect(() => formatRuleFile(rule)).toThrow(reason);
  });
});

import { join } from 'node:path';
import { decode } from 'fast-png';
import { strToU8, zipSync } from 'fflate';
import {
  census,
  countStates,
  createBoard,
  createSimulation,
  defineRule,
  formatRuleFile,
  parsePattern,
  randomBoard,
  rulePalette,
  step,
  toRgba,
  toText,
} from 'flatlife';
import { GifReader } from 'omggif';
import { describe, expect, test } from 'vitest';
import { commandInFolder } from './support/command';
import { ROOT } from './support/processes';

const { flatlife, json, file, put, shell, expectRefusal } = commandInFolder();

/** A rule under which a lone cell in state 1 goes to this state. */
const turnsTo = (state, name = 'Turn') =>
  `@RULE ${name}\n@TABLE\nn_states:9\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,${state}\n@COLORS\n${state} 10 20 30\n`;
const cellUnder = (name) => `x = 1, y = 1, rule = ${name}\nA!\n`;
const shown = async (line, input?) => (await flatlife(line, input)).stdout.split('\n').slice(1, -1).join('\n');

describe('rule files', () => {
  put('Given.rule', `\ufeff${turnsTo(3, 'Given')}`);

  test('--rule takes one, whose colours are drawn, and which a saved file takes along', async () => {
    await flatlife('run - --rule Given.rule --scale 1 -o cell.png', 'o!');
    expect([...decode(file('cell.png')).data]).toEqual([10, 20, 30, 255]);
    await flatlife('run - -n 0 --rule Given.rule -o sub.rle', 'o!');
    expect(parsePattern(file('sub.rle'))).toMatchObject({ rule: 'Given', ruleFile: expect.stringContaining('@TABLE') });
  });

  test('a named one is looked for in Golly, --rules, beside the pattern and in its zip, the nearest first', async () => {
    put('far/cell.rle', cellUnder('Turn'));
    put('share/golly/Rules/Turn.rule', turnsTo(4));
    expect(await shown('run far/cell.rle')).toBe('4');
    put('mine/turn.rule', turnsTo(5));
    expect(await shown('run far/cell.rle --rules mine --rules far')).toBe('5');
    put('far/Turn.rule', turnsTo(6));
    expect(await shown('run far/cell.rle --rules mine')).toBe('6');
    put('far/all.zip', zipSync({ 'cell.rle': strToU8(cellUnder('Turn')), 'rules/Turn.rule': strToU8(turnsTo(7)) }));
    expect(await shown('run far/all.zip')).toBe('7');
    expect(await shown('run -', (await flatlife('run far/all.zip -n 0 -o -')).stdout)).toBe('7');
  });

  test('one with a built-in name is used if it is in the zip, and mentioned if it is only beside', async () => {
    put('own.zip', zipSync({ 'cell.rle': strToU8(cellUnder('Seeds')), 'Seeds.rule': strToU8(turnsTo(8, 'Seeds')) }));
    expect(await shown('run own.zip')).toBe('8');
    expect(await shown('run -', (await flatlife('run own.zip -n 0 -o -')).stdout)).toBe('8');
    await expectRefusal('run own.zip --size 99 -n 1e12 -o own.mc', /would read back/);
    put('own/cell.rle', cellUnder('Seeds'));
    put('own/Seeds.rule', turnsTo(8, 'Seeds'));
    expect((await flatlife('run own/cell.rle')).stderr).toContain('--rule own/Seeds.rule');
  });

  test('an embedded one runs and is kept, and a format that drops it says so', async () => {
    const embedded = cellUnder('Inner') + turnsTo(3, 'Inner');
    expect((await flatlife('run - -o -', embedded)).stdout.match(/^C!$|^@RULE Inner$/gm)).toEqual([
      'C!',
      '@RULE Inner',
    ]);
    expect((await flatlife('run - -n 0 -o inner.mc', embedded)).stderr).toMatch(/Inner.*no place for its file/);
  });

  test('a name never leads out of those folders, and the message says where they are', async () => {
    put('inner/cell.rle', cellUnder('../Given'));
    put('extra/nothing', '');
    put('share/golly/Rules/nothing', '');
    await expectRefusal('run inner/cell.rle --rules extra', /inner or extra or \S+share\/golly\/Rules/);
  });

  test('an old table is named after its file', async () => {
    put('Old.table', turnsTo(4).split(/@\w+\n/)[1]);
    expect((await json('run -', cellUnder('Old'))).rule).toBe('Old');
  });

  test.each(['Old.table', 'Old.tree'])('%s keeps its name when it is given, and when it is saved', async (name) => {
    put(
      `given/${name}`,
      name.endsWith('table') ? turnsTo(4).split(/@\w+\n/)[1] : formatRuleFile('HighLife').split(/@\w+\n/)[1],
    );
    const { stdout } = await flatlife(`run block --rule given/${name} -o -`);
    expect(parsePattern(stdout)).toMatchObject({ rule: 'Old', ruleFile: expect.stringMatching(/^@RULE Old\n/) });
  });

  test('UTF-16 is read wherever the file lies', async () => {
    const wide = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
    put('wide/Wide.rule', wide(turnsTo(5, 'Wide')));
    put('wide/cell.rle', wide(cellUnder('Wide')));
    put('wide.zip', zipSync({ 'cell.rle': wide(cellUnder('Seeds')), 'Seeds.rule': wide(turnsTo(5, 'Seeds')) }));
    for (const line of ['wide/cell.rle', 'wide/cell.rle --rule wide/Wide.rule', 'wide.zip'])
      expect(await shown(`run ${line}`)).toBe('5');
  });

  const zipWith = (pattern, rules) =>
    zipSync({
      ...Object.fromEntries(Object.entries(rules).map(([name, state]) => [name, strToU8(turnsTo(state, 'R'))])),
      [pattern]: strToU8(cellUnder('R')),
    });

  test.each([
    ['b/p.rle', { 'a/R.rule': 3, 'R.rule': 4, 'b/r.rule': 5 }],
    ['b/p.rle', { 'a/R.rule': 3, 'R.rule': 5 }],
    ['b/patterns/p.rle', { 'R.rule': 3, 'a/rules/R.rule': 4, 'b/rules/R.rule': 5 }],
    ['b\\p.rle', { 'a\\R.rule': 3, 'b\\R.rule': 5 }],
    ['p.rle', { 'a/R.rule': 5, 'b/R.rule': 5 }],
  ])('in a zip file, %s takes the nearest of %j', async (pattern, rules) => {
    expect(await shown('run -', zipWith(pattern, rules))).toBe('5');
  });

  test('two in a zip file that differ and are equally near are refused', () =>
    expectRefusal('run -', /a\/R\.rule and b\/R\.rule differ/, zipWith('p.rle', { 'a/R.rule': 3, 'b/R.rule': 5 })));

  test('a fault has its file and line', async () => {
    put('Bad.rule', turnsTo(9));
    await expectRefusal('run glider --rule Bad.rule', /^flatlife: Bad\.rule:6:/);
  });
});

describe('a rule from a module', () => {
  // The CommonJS build is another copy of the library than the command's.
  const moduleOf = (options) =>
    `import { createRequire } from 'node:module';
    const { defineRule } = createRequire(import.meta.url)(${JSON.stringify(join(ROOT, 'dist/index.cjs'))});
    export default defineRule(${options});`;
  const DRIFT = `{ name: 'Drift', states: 3, varying: true, next: (cell, around, { random }) => (random() < 0.3 ? around[0] : cell) }`;
  const drift = defineRule({
    name: 'Drift',
    states: 3,
    varying: true,
    next: (cell, around, { random }) => (random() < 0.3 ? around[0] : cell),
  });
  put('drift.mjs', moduleOf(DRIFT));

  test('runs on all its states, under a seed that a saved file keeps', async () => {
    const world = createSimulation(randomBoard({ weights: [1, 1, 1], seed: 7 }), { rule: drift, seed: 7 });
    const { stderr } = await flatlife('run --rule drift.mjs --seed 7 -n 3 -o drift.rle --series drift.csv --by-state');
    expect(stderr).toMatch(/^rle has no place for a rule's code.*--rule drift\.mjs\n$/);
    world.advance(3);
    expect(`${file('drift.csv')}`).toMatch(
      new RegExp(
        `^generation,population,state0,state1,state2\n.*\n3,${world.population},${countStates(world.toBoard())}\n$`,
        's',
      ),
    );
    world.advance(2);
    expect(await shown('run drift.rle --rule drift.mjs -n 2 --glyphs 012')).toBe(
      toText(world.toBoard(), { glyphs: '012' }),
    );
  });

  test('with chance needs a board, and says which seed it chose for a pattern', async () => {
    await expectRefusal('run glider --rule drift.mjs', /add --size/);
    const { stdout, stderr } = await flatlife('play pulsar --rule drift.mjs:T20');
    expect((await flatlife(`play pulsar --rule drift.mjs:T20 --seed ${/^seed (\d+)\n$/.exec(stderr)[1]}`)).stdout).toBe(
      stdout,
    );
  });

  describe('with layers', () => {
    const walls = createBoard(12, 8, (x) => +(x === 4));
    const WALLS =
      'export const layers = { wall: { width: 12, height: 8, cells: Uint8Array.from({ length: 96 }, (_, i) => +(i % 12 === 4)) } };';
    const flood = (chance) => ({
      states: 2,
      chance: chance < 1,
      inputs: { wet: { count: 1 }, wall: { layer: 2 }, odd: { parity: 'generation' } },
      next: (cell, { wet, wall, odd }, context) =>
        +(!wall && (cell || (odd && wet > 0 && (context?.chance(chance) ?? true)))),
    });
    const floodModule = (chance) => moduleOf(`(${flood})(${chance})`);
    put('flood.mjs', floodModule(1) + WALLS);
    put('seep.mjs', floodModule(0.5) + WALLS);

    test('and chance runs, plays and draws on a board of their size', async () => {
      const start = randomBoard({ width: 12, height: 8, density: 0.05, seed: 3 });
      const options = { rule: defineRule(flood(0.5)), layers: { wall: walls }, seed: 3, from: 0, generations: 4 };
      const end = step(start, options);
      const given = '--rule seep.mjs --density 0.05 --seed 3';
      expect(await shown(`run ${given} -n 4 -o seep.gif --scale 1 --show last`)).toBe(toText(end));
      expect((await flatlife(`play ${given}`)).stdout).toContain(toText(end));
      const gif = new GifReader(file('seep.gif'));
      const frame = new Uint8ClampedArray(96 * 4);
      for (let i = 0; i <= 4; i++) gif.decodeAndBlitFrameRGBA(i, frame);
      expect(frame).toEqual(toRgba(end, { palette: rulePalette(options.rule) }).data);
    });

    test('takes a pattern, settles, and says that a file has lost an odd generation', async () => {
      const flooded = toText(createBoard(12, 8, (x) => +(x > 4)));
      expect(await shown('run - --rule flood.mjs --stop-when settled', 'o!')).toBe(
        `${flooded}\nsettled at generation 12: still life`,
      );
      await flatlife('run - --rule flood.mjs --stop-when settled -o flood.rle', 'o!');
      expect(await shown('run flood.rle --rule flood.mjs -n 0')).toBe(flooded);
      expect((await flatlife('run - --rule flood.mjs -o flood.life', 'o!')).stderr).toMatch(/generation, which is odd/);
    });

    test('is refused without them, at another size, and on the plane', async () => {
      put('dry.mjs', floodModule(1));
      await expectRefusal('run --rule dry.mjs', /dry\.mjs: .*export const layers = \{ wall/);
      await expectRefusal('run --rule flood.mjs --size 9', /layers\.wall is 12×8/);
      await expectRefusal('run --rule flood.mjs --edges unbounded', /reads layers/);
    });
  });

  test('is imported by each thread of a census', () => {
    put(
      'life.mjs',
      moduleOf(`{ states: 2, next: (cell, around) => +((around.reduce((a, b) => a + b) | cell) === 3) }`),
    );
    const { objects } = JSON.parse(
      shell('flatlife census --rule life.mjs --seed s --soups 5 --threads 2 --json').stdout,
    );
    const counts = (list) => list.map(({ apgcode, count }) => [apgcode, count]);
    expect(counts(objects)).toEqual(counts(census({ seed: 's', soups: 5 }).objects));
  });

  test('is one rule in all the threads, though it is too wide to fingerprint', () => {
    const neighbourhood = JSON.stringify(Array.from({ length: 25 }, (_, i) => [(i % 5) - 2, Math.floor(i / 5) + 1]));
    put('wide.mjs', moduleOf(`{ states: 2, neighbourhood: ${neighbourhood}, next: () => 0 }`));
    expect(JSON.parse(shell('flatlife census --rule wide.mjs --seed s --soups 1 --json').stdout)).toMatchObject({
      soups: 1,
      ruleDigest: expect.stringContaining('unproven'),
    });
  });

  test('is never named by a pattern, a zip file or a census', async () => {
    put('named.mjs', 'throw new Error("it was imported")');
    const zip = zipSync({ 'a.rle': strToU8(cellUnder('named.mjs')), 'named.mjs': file('named.mjs') });
    await expectRefusal('run -', /cannot run.*none that flatlife knows/, cellUnder('named.mjs'));
    await expectRefusal('run -', /cannot run.*none that flatlife knows/, zip);
    const merged = JSON.stringify({ ...census({ seed: 's', soups: 0 }), rule: 'named.mjs' });
    await expectRefusal('census --merge - --soups 1', /none that flatlife knows/, merged);
  });

  test.each([
    ['none.mjs', 'export const rule = 1', /no default export/],
    ['maker.mjs', 'export default () => 1', /is a function/],
    ['throws.mjs', '\nnothing()', /throws\.mjs.*nothing is not defined/],
  ])('%s is refused', (name, source, message) => {
    put(name, source);
    return expectRefusal(`run --rule ${name}`, message);
  });
});

test('--weights fills a random board, and --by-state counts the plane without its empty space', async () => {
  expect(await shown('run --rule WireWorld --weights 1,0,0,3 --seed 2 -n 0 --glyphs 0123')).toBe(
    toText(randomBoard({ weights: [1, 0, 0, 3], seed: 2 }), { glyphs: '0123' }),
  );
  await expectRefusal('run --weights 1,1,1', /Life has 2 states/);
  expect((await flatlife('run - --series - --by-state', 'x = 4, y = 1, rule = WireWorld\nBACC!')).stdout).toBe(
    'generation,population,state1,state2,state3\n0,4,1,1,2\n1,4,1,1,2\n',
  );
});

test('an alternating rule runs on a board and on the plane, and goes on from a file in its odd generation', async () => {
  const rule = 'B3/S23|B36/S23';
  const board = step(step(randomBoard({ seed: 1 })), { rule: 'HighLife' });
  await flatlife(`run --seed 1 --rule ${rule} -o odd.rle`);
  expect(await shown('run odd.rle')).toBe(toText(board));
  expect((await flatlife('run odd.rle -n 0 -o odd.life')).stderr).toMatch(
    /the rule B3\/S23\|B36\/S23.*generation, which is odd/,
  );
  expect(await json(`identify glider --rule ${rule}`)).toMatchObject({ kind: 'spaceship', period: 4 });
});

test('images draw a hexagonal rule as hexagons', async () => {
  const board = randomBoard({ seed: 1 });
  const { width, height, data } = toRgba(board, { lattice: 'hexagonal', scale: 6, palette: rulePalette('B2/S34H') });
  for (const name of ['hex.png', 'hex.gif']) await flatlife(`run --rule B2/S34H --seed 1 -n 0 --scale 6 -o ${name}`);
  const frame = Buffer.alloc(data.length);
  new GifReader(file('hex.gif')).decodeAndBlitFrameRGBA(0, frame);
  const png = decode(file('hex.png'));
  expect([png.width, png.height, frame.equals(png.data), frame.equals(Buffer.from(data))]).toEqual([
    width,
    height,
    true,
    true,
  ]);
});

test('text tells states apart, but for the dying ones of Generations, unless asked', async () => {
  expect(await shown('run -', 'x = 4, y = 1, rule = WireWorld\nBACC!')).toBe('3oO3');
  const dying = 'x = 3, y = 1, rule = 345/2/4\nABC!';
  expect([await shown('run - -n 0', dying), await shown('run - -n 0 --glyphs _#+-', dying)]).toEqual(['Ooo', '#+-']);
});

describe('a one-dimensional rule', () => {
  const RULE_30 = ['...O...', '..OOO..', '.OO..O.', 'OO.OOOO'];

  test('is drawn from one cell, with time going down, as text or as an image', async () => {
    expect(await shown('run --rule 30 -n 3')).toBe(RULE_30.join('\n'));
    await flatlife('run --rule Rule30 --size 7x4 --scale 1 -o 30.png');
    const { data, width } = decode(file('30.png'));
    const lit = [...data].filter((_, i) => i % 4 === 1).map((green) => (green > 128 ? 'O' : '.'));
    expect([width, lit.join('')]).toEqual([7, RULE_30.join('')]);
  });

  test('shows no edge, even if empty space comes alive', async () => {
    expect((await json('run --rule 1 -n 2 --show last')).boards[0].rows).toEqual(['..O..', 'O...O', '..O..']);
  });

  test('saves its last row, which goes on', async () => {
    expect(await shown('run - -n 1 --rule 30', (await flatlife('run --rule 30 --size 7 -n 2 -o -')).stdout)).toBe(
      RULE_30.slice(2).join('\n'),
    );
  });

  test('may be a table', async () => {
    put('Right.rule', '@RULE Right\n@TABLE\nn_states:2\nneighborhood:oneDimensional\nsymmetries:none\n0101\n1000\n');
    expect(await shown('run - -n 2 --rule Right.rule', '1 0 0\n')).toBe('O..\n.O.\n..O');
  });

  test('is not what Golly calls W30, as a note says', async () => {
    expect(await flatlife('run - --rule W30 -n 2', 'o!')).toMatchObject({
      stdout: expect.stringContaining('..O..\n.OOO.\nOO..O'),
      stderr: expect.stringContaining('--rule 30'),
    });
  });
});

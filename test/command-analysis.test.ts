import { analyse, census, defineRule, measure, parsePattern, patterns, soupPattern } from 'flatlife';
import { describe, expect, test } from 'vitest';
import { commandInFolder } from './support/command';

const { flatlife, json, file, put, shell, start, expectRefusal } = commandInFolder();

test('identify speaks as Life users do, and gives the measures that apply', async () => {
  expect((await flatlife('identify glider')).stdout).toBe(`spaceship, period 4, c/4 diagonal, xq4_153
  population    5
  mod           2
  heat          4.0
  minimum rule  B3aijn/S2ae3jnr
  maximum rule  B2ikn34-r5-n678/S0234-k5678
`);
  expect((await flatlife('identify xq4_6frc')).stdout).toMatch(/^spaceship, period 4, c\/2 orthogonal, xq4_6frc\n/);
  expect((await flatlife('identify pulsar')).stdout).toMatch(
    /population +48 to 72\n.*heat +42\.7\n +volatility +0\.73\n/s,
  );
  expect((await flatlife('identify diehard')).stdout).toBe('extinct\n');
  expect(await json('identify block')).toEqual({
    ...measure(parsePattern(patterns.block)),
    ...{ kind: 'still-life', period: 1, dx: 0, dy: 0, apgcode: 'xs4_33', heat: 0 },
  });
});

describe('analyse', () => {
  test('tells each pattern’s fate, and goes on past one that fails', async () => {
    const { status, stdout, stderr } = await flatlife('analyse rPentomino missing.rle gosperGun');
    expect(stdout).toMatch(/^rPentomino: .*1103.*\n {2}8 {2}block +xs4_33\n.*\ngosperGun: gun.*30.*glider/s);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^flatlife: missing\.rle: no such file.*\n$/)]);
  });

  test('drops a file’s grid only when told to', async () => {
    const onTorus = 'x = 3, y = 3, rule = B3/S23:T8,8\nbo$2bo$3o!';
    await expectRefusal('analyse -', /--edges unbounded/, onTorus);
    expect((await json('analyse - --edges unbounded', onTorus)).kind).toBe('spaceship');
  });

  test('says that an object has no apgcode', async () => {
    expect((await flatlife('analyse -', 'x = 1, y = 1, rule = WireWorld\nC!')).stdout).toMatch(
      /\n {2}1 {2}with no apgcode\n$/,
    );
  });

  test('prints a line of JSON for each', async () => {
    const lines = (await flatlife('analyse diehard glider --json')).stdout.trimEnd().split('\n');
    expect(lines.map((line) => JSON.parse(line))).toEqual(
      ['diehard', 'glider'].map((pattern) => ({ pattern, ...analyse(parsePattern(patterns[pattern])) })),
    );
  });
});

describe('census', () => {
  const expected = (options) => JSON.parse(JSON.stringify(census({ seed: 's', ...options })));

  // Workers start from the built file, so a search takes a process.
  const searched = (flags) => shell(`flatlife census --seed s ${flags}`);

  test.each([1, 3])('on %i threads is the library’s', (threads) => {
    expect(
      JSON.parse(searched(`--first 5 --soups 60 --symmetry C2_4 --rule HighLife --threads ${threads} --json`).stdout),
    ).toEqual(expected({ first: 5, soups: 60, symmetry: 'C2_4', rule: 'B36/S23' }));
  });

  put('a.json', JSON.stringify(expected({ soups: 10 }), null, 2));

  test('merges files and lines, in any order, into a table', async () => {
    const lines = [20, 10].map((first) => JSON.stringify(expected({ first, soups: 10 }))).join('\n');
    const [commonest] = expected({ soups: 30 }).objects;
    expect((await flatlife('census --merge - a.json', lines)).stdout).toMatch(
      new RegExp(
        `^30 soups of B3/S23.*\n\ncount.*\n +${commonest.count} +${commonest.name} +s0 +${commonest.apgcode}\n`,
      ),
    );
  });

  test('adds a search to what it merges', () => {
    expect(JSON.parse(searched('--first 10 --soups 10 --merge a.json --json').stdout)).toEqual(expected({ soups: 20 }));
  });

  const savedIn = (stderr) => `${file(/saved in (\S+)\n$/.exec(stderr)[1])}`;

  test('is saved when the disk is full, and when nobody reads it', async () => {
    const { status, stderr } = searched('--soups 3 --json > /dev/full');
    expect([status, JSON.parse(savedIn(stderr))]).toEqual([1, expected({ soups: 3 })]);
    const { child, ended } = start('census --merge a.json');
    child.stdout.destroy();
    expect(JSON.parse(savedIn((await ended).stderr))).toEqual(expected({ soups: 10 }));
  });

  test('keeps what was piped to it, if that cannot be merged', async () => {
    const piped = `${JSON.stringify(expected({ soups: 1 }))}\nConnection closed\n`;
    expect(savedIn((await flatlife('census --merge -', piped)).stderr)).toBe(piped);
  });

  test('says how to look into a soup that never settled', async () => {
    expect(searched('--soups 1 --rule Seeds --symmetry C2_4').stdout).toMatch(
      /^1 soup of .*analyse soup:C2_4:s0 --rule Seeds\n$/s,
    );
    expect((await json('run soup:C2_4:s0 -n 0')).population).toBe(
      Number(soupPattern('s0', { symmetry: 'C2_4' }).population),
    );
  });

  test.each([
    [
      'census --merge - --soups 1',
      /add --rule/,
      JSON.stringify(census({ seed: 's', soups: 0, rule: defineRule({ states: 2, next: (cell) => cell }) })),
    ],
    ['census --seed s --first 9 --soups 1e12 --merge a.json', /overlap|twice/],
    ['census --symmetry C3', /C2_4/],
    ['census --merge -', /line 1 is not JSON/, 'count name'],
    ['census --merge -', /<stdin>: .*census/, '{"name":"flatlife"}'],
  ])('%s is refused at once', expectRefusal);
});

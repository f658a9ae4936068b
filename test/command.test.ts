import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { decode } from 'fast-png';
import {
  parsePattern,
  patterns,
  population,
  randomBoard,
  settle,
  step,
  toSpectrumScreen,
  toSpectrumTape,
  toText,
  zxLifeBoard,
} from 'flatlife';
import { GifReader } from 'omggif';
import { describe, expect, test } from 'vitest';
import { version } from '../package.json';
import { listed } from './support/cells';
import { commandInFolder } from './support/command';

const { cwd, flatlife, json, file, shell, expectRefusal } = commandInFolder();

describe('run', () => {
  test('prints the boards that are asked for, of a matrix on its own frame', async () => {
    const blinker = '0 0 0\n1 1 1\n0 0 0\n';
    expect((await flatlife('run - -n 3 --show ends', blinker)).stdout).toBe(
      'generation 0, population 3\n...\nOOO\n...\n\ngeneration 3, population 3\n.O.\n.O.\n.O.\n',
    );
    expect((await json('run - -n 5 --show all --every 2', blinker)).boards.map(({ generation }) => generation)).toEqual(
      [0, 2, 4, 5],
    );
  });

  test('prints the seed that it chose, which repeats the run', async () => {
    const { stdout, stderr } = await flatlife(
      'run --size 20x10 --density 0.3 --rule B36/S23 --edges torus --engine cpc -n 9',
    );
    const board = randomBoard({ width: 20, height: 10, density: 0.3, seed: Number(/^seed (\d+)\n$/.exec(stderr)[1]) });
    expect(stdout).toContain(toText(step(board, { rule: 'B36/S23', edges: 'torus', generations: 9 })));
  });

  test('runs on the plane for any count, and its JSON has every digit', async () => {
    expect((await flatlife('run gosper-gun -n 3e30 --json')).stdout).toContain(
      `"population":${5n * 10n ** 29n + 36n},`,
    );
    expect(await json('run glider -n 2^40')).toEqual({
      generation: 2 ** 40,
      population: 5,
      rule: 'B3/S23',
      edges: null,
      x: 2 ** 38,
      y: 2 ** 38,
      width: 3,
      height: 3,
      engine: 'hashlife',
      stopped: null,
    });
  });

  test('names the generation at which it stops', async () => {
    expect((await flatlife('run diehard --stop-when extinct -n 1e9')).stdout).toContain('extinct at generation 130');
    expect(await json('run diehard --size 60x60 --stop-when extinct')).toMatchObject({
      generation: 130,
      stopped: { kind: 'extinct' },
    });
    const { kind, generation, period, board } = settle(randomBoard({ seed: 3 }), { edges: 'torus' });
    expect(await json('run --seed 3 --rule B3/S23:T32,16 --stop-when settled')).toMatchObject({
      generation,
      population: population(board),
      stopped: { kind, period },
    });
  });

  test.each([6, 7, 8, 100])('finds the same end within %i generations whether it saves or not', async (limit) => {
    // The limits lie on either side of where the cycles close.
    for (const [flags, input] of [
      [`- --size 9 -n ${limit + 4}`, '3o$bo!'],
      [`glider --size 5 --edges torus -n ${limit + 13}`, ''],
      [`- --size 9 -n ${limit - 6}`, '2o!'],
    ]) {
      const line = `run ${flags} --stop-when settled`;
      expect(await json(`${line} -o settled.rle`, input)).toEqual(await json(line, input));
    }
  });

  test('saves each generation', async () => {
    await flatlife('run glider -n 10 --save-each frames');
    expect(readdirSync(join(cwd, 'frames'))).toHaveLength(11);
    expect(listed(parsePattern(file('frames/generation-08.rle')))).toEqual(listed(parsePattern(patterns.glider), 2, 2));
  });

  test.each(
    Object.entries({ rle: 'rle', cells: 'plaintext', csv: 'matrix', lif: 'life105', life: 'life106', mc: 'macrocell' }),
  )('converts to .%s', async (extension, format) => {
    await flatlife(`run acorn -n 0 -o acorn.${extension}`);
    const pattern = parsePattern(file(`acorn.${extension}`));
    expect([pattern.format, listed(pattern)]).toEqual([format, listed(parsePattern(patterns.acorn))]);
  });

  test('converts a gzipped file whose rule and grid cannot run', async () => {
    await flatlife('run - -n 0 -o wire.mc.gz', gzipSync('x = 3, y = 1, rule = WireWorld:T0,9\nABC!'));
    expect(parsePattern(gunzipSync(file('wire.mc.gz')))).toMatchObject({ rule: 'WireWorld', population: 3n });
  });

  test('writes pictures of the right cells', async () => {
    const litOf = (data) =>
      [...data]
        .filter((_, i) => i % 4 === 1)
        .map((green) => (green > 128 ? 'O' : '.'))
        .join('');
    await flatlife('run glider -n 0 --scale 1 -o glider.png');
    expect(litOf(decode(file('glider.png')).data)).toBe('.O...OOOO');
    await flatlife('run blinker -n 2 --size 3x3 --scale 1 -o blinker.gif');
    const gif = new GifReader(file('blinker.gif'));
    const frames = Array.from({ length: gif.numFrames() }, (_, frame) => {
      const data = new Uint8Array(36);
      gif.decodeAndBlitFrameRGBA(frame, data);
      return litOf(data);
    });
    expect(frames).toEqual(['...OOO...', '.O..O..O.', '...OOO...']);
  });

  test('writes the Spectrum’s files', async () => {
    const board = step(randomBoard({ seed: 1 }), { edges: 'torus' });
    for (const name of ['zx.scr', 'zx.tap']) await flatlife(`run --seed 1 --edges torus -o ${name}`);
    expect([file('zx.scr'), file('zx.tap')]).toEqual(
      [toSpectrumScreen(board), toSpectrumTape(board, { edges: 'torus' })].map((bytes) => Buffer.from(bytes)),
    );
  });

  test('says when a format cannot hold the rule, and keeps --format to the folder', async () => {
    const { stderr } = await flatlife('run glider --rule B36/S23 --save-each drawn --format life106 -o last.mc');
    expect(stderr).toMatch(/^life106 has no place for the rule B36\/S23.*\n$/);
    expect(parsePattern(file('last.mc')).format).toBe('macrocell');
  });

  test('ends a GIF where the board dies out', async () => {
    await flatlife('run diehard --size 60x60 --stop-when extinct --scale 1 -o diehard.gif');
    expect(new GifReader(file('diehard.gif')).numFrames()).toBe(131);
  });

  test('shows a pattern that has gone beyond 2^53', async () => {
    expect((await flatlife('run glider -n 2^70')).stdout).toContain('.O.\n..O\nOOO');
  });

  test('prints no control character from a name or a comment', async () => {
    const { stdout } = await flatlife('run - -n 0 -o -', '#N a\x1b]2;b\x07\n#C \x9b2J\no!');
    expect(stdout).toMatch(/^#N a\ufffd]2;b\ufffd\n#C \ufffd2J\n/);
  });

  test('--edges unbounded drops a file’s grid, and a matrix’s frame', async () => {
    const onTorus = 'x = 3, y = 3, rule = B3/S23:T8,8\nbo$2bo$3o!';
    expect(await json('run - -n 400', onTorus)).toMatchObject({ edges: 'torus', x: 0, width: 8 });
    expect(await json('run - -n 400 --edges unbounded', onTorus)).toMatchObject({ edges: null, x: 99, width: 3 });
    expect((await json('run - --edges unbounded', '1 1 1\n')).population).toBe(3);
  });

  test.each(['hashlife', 'tiles'])('runs the plane with %s, and says so', async (engine) => {
    expect(await json(`run rPentomino -n 1103 --engine ${engine}`)).toMatchObject({ engine, population: 116 });
  });

  test('runs a tube, from a file or from --rule', async () => {
    // A ring of cells becomes three rings.
    expect(await json('run -', 'x = 5, y = 1, rule = B3/S23:T5,0\n5o!')).toMatchObject({
      population: 15,
      edges: 'torus',
    });
    expect((await flatlife('run - --rule Life:T5,0 -o -', '5o!')).stdout).toMatch(/:T5,0\n5o\$5o\$5o!/);
  });

  test('runs B0 on the plane, and says when empty space is alive', async () => {
    const { stdout, stderr } = await flatlife('run glider --rule B0/S --json');
    expect([JSON.parse(stdout), stderr]).toMatchObject([
      { background: 1 },
      expect.stringContaining('empty space is alive'),
    ]);
  });

  test('--series saves the population of each generation', async () => {
    await flatlife('run rPentomino -n 4 --series r.csv');
    expect(`${file('r.csv')}`).toBe('generation,population\n0,5\n1,6\n2,7\n3,9\n4,8\n');
    expect((await flatlife('run diehard --size 60x60 --stop-when extinct --every 100 --series -')).stdout).toMatch(
      /^generation,population\n0,7\n100,\d+\n130,0\n$/,
    );
  });
});

test('play with no terminal prints a few generations of the machine’s own board', async () => {
  const { stdout, status } = await flatlife('play --machine zx --seed 1');
  expect(status).toBe(0);
  expect(stdout).toContain(toText(step(zxLifeBoard(1), { edges: 'dead-border', generations: 4 })));
  expect((await flatlife('play --machine cpc')).stdout).toMatch(/^generation 0.*\n([.O]{78}\n){24}\ngeneration 1/);
});

describe('menu', () => {
  test.each([
    [
      'a random board',
      'x 1 -3 9 2 many 4 3 7 0.4 4 3 2 1 4 5 ends 6 torus 9 yes s',
      /--size 9x9 --density 0.4 .*B3\/S234 --edges torus --show ends --stop-when extinct/,
    ],
    [
      'a typed matrix',
      '7 matrix 012  00000 01110 00000  2 1 8 it’s s',
      /^printf .* 01110 .*--size 5x3 .*--save-each 'it’s'/,
    ],
    ['a matrix that fills its frame', '7 matrix 010 010 010  s', /--edges dead-outside/],
    [
      'a file, on a board that is too small at first',
      '7 file missing pulsar 1 5 s 1 17 s',
      /run pulsar -n 10 --size 17x17/,
    ],
  ])('asks again after a bad entry, and ends with the line that repeats %s', async (_, answers, line) => {
    const { stdout, status } = await flatlife('menu', `${answers.replaceAll(' ', '\n')}\n`);
    const [results, printed] = stdout.split('\nTo repeat this run:\n');
    expect([status, printed]).toEqual([0, expect.stringMatching(line)]);
    expect(shell(printed).stdout).toBe(results);
  });

  test('quits, and does not wait for ever when its input ends', async () => {
    expect(await flatlife('menu', 'q\n')).toMatchObject({ status: 0, stdout: '' });
    expect(await flatlife('menu', '1\n')).toMatchObject({ status: 1, stderr: expect.stringContaining('input ended') });
  });
});

describe('manners', () => {
  test('help has examples, and the version is the package’s', async () => {
    expect(await flatlife('run --help')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Examples:\n  flatlife run'),
    });
    expect((await flatlife('--version')).stdout).toBe(`${version}\n`);
  });

  const bomb = Buffer.concat(Array(300).fill(gzipSync(Buffer.alloc(2 ** 20, 'b'))));
  test.each([
    ['run -', /<stdin>:2:3: unexpected "\?"/, 'x = 1, y = 1\n2o?'],
    ['run -', /unpacks to more than/, bomb],
    ['run -', /cannot run.*Evil/, 'x = 1, y = 1, rule = Evil\x9b2J\x1b[2J\no!'],
    ['run missing.rle', /missing\.rle: no such file/],
    ['run glider --sise 3x3', /--sise.*--size/],
    ['run glider -n 1.5', /whole number/],
    ['run glider --stop-when settled', /bounded board/],
    ['run glider --edges torus', /--size/],
    ['run glider --engine simd', /add --size/],
    ['run glider --size 9 --engine tiles', /--edges unbounded/],
    ['play glider --reseed', /add --size/],
    ['run glider --seed 1', /random board/],
    ['run glider -o out.bmp', /\.png/],
    ['run glider -o nowhere/out.rle', /nowhere\/out\.rle: no such/],
    ['run glider --scale 2', /\.png/],
    ['run glider -n 10000 -o long.gif', /--every/],
    ['identify -', /--stop-when settled/, 'x = 1, y = 1, rule = B3/S23:T9\no!'],
    ['run glider --rule B5-8/S4-8', /has 5-/],
    ['run glider --rule B9', /9 neighbours/],
    ['play --machine zx --size 9x9', /sets its own --size/],
  ])('%s fails with one plain line (%s)', expectRefusal);
});

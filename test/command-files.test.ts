import { once } from 'node:events';
import { existsSync, linkSync, lstatSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { strToU8, Zip, ZipPassThrough, zipSync } from 'fflate';
import { boardFromPattern, formatRuleFile, parsePattern, patterns, randomBoard, step } from 'flatlife';
import { describe, expect, test, vi } from 'vitest';
import { listed } from './support/cells';
import { commandInFolder } from './support/command';

const { cwd, flatlife, json, file, put, shell, start, expectRefusal } = commandInFolder();
const at = (name) => join(cwd, name);
const until = (isSo) => vi.waitUntil(isSo, { timeout: 60_000, interval: 10 });

describe('a closed pipe', () => {
  test('ends a run that saves nothing, in silence', async () => {
    const { child, ended } = start('run --seed 1 -n 1e12 --show all');
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect(await ended).toMatchObject({ status: 0, stderr: '' });
  });

  test('does not keep a run from finishing its files', () => {
    expect(shell('flatlife run gosperGun -n 3000 --show all -o out.rle | head -1').status).toBe(0);
    expect(parsePattern(file('out.rle'))).toMatchObject({ generation: 3000n, population: 536n });
  });

  test('does not hide an error', async () => {
    const { child, ended } = start('run missing.rle');
    child.stderr.destroy();
    expect((await ended).status).toBe(1);
  });
});

describe('saving', () => {
  test('appends where the shell was told to', () => {
    put('log', 'before\n');
    shell('flatlife run block -o /dev/stdout >> log; flatlife run blinker -n 0 -o /dev/fd/3 3>> log');
    expect(`${file('log')}`).toMatch(/^before\n.*2o\$2o!.*3o!/s);
  });

  test('writes through links, though they dangle', async () => {
    put('deep/down/there', '');
    symlinkSync('deep/down', at('short'));
    symlinkSync('../real.rle', at('deep/down/link.rle'));
    await flatlife('run glider -o short/link.rle');
    expect(lstatSync(at('short/link.rle')).isSymbolicLink()).toBe(true);
    expect(parsePattern(file('deep/real.rle')).population).toBe(5n);
  });

  test('leaves an old file alone when the new one cannot be made', async () => {
    put('kept.cells', 'old');
    expect((await flatlife('run - -n 0 -o kept.cells', 'x = 1, y = 1, rule = /2/3\nB!')).status).toBe(1);
    expect(`${file('kept.cells')}`).toBe('old');
  });

  test.each([
    ['-o stars.cells --rule 345/2/4', /stars\.cells: .*4 states.*write rle/],
    ['--save-each stars --format matrix --rule 345/2/4', /4 states/],
    ['--stop-when settled -o /proc/out.rle', /no file can be made in \/proc/],
    ['--series nowhere/series.csv', /no such file/],
    ['--scale 256 -o huge.png', /pixels/],
  ])(
    'refuses %s before an endless run',
    async (flags, message) => await expectRefusal(`run --size 2000 --edges torus --seed 1 -n 1e12 ${flags}`, message),
  );

  test('keeps the result when it proves too large for its format, and finishes the other files', async () => {
    const { status, stderr } = await flatlife('run gosperGun -n 3e12 -o gun.cells --series gun.csv --every 3e12');
    const kept = parsePattern(file(/too many.*saved in (\S+)\n$/.exec(stderr)[1]));
    expect([status, kept.generation, kept.population]).toEqual([1, 3n * 10n ** 12n, 500000000036n]);
    expect(`${file('gun.csv')}`).toContain(',500000000036\n');
  });

  test('keeps the result when its folder has gone', async () => {
    put('going/soon', '');
    const { child, ended } = start('run --size 200 --seed 1 -n 100 --show all -o going/last.rle');
    // It cannot get to its end until we read on.
    await once(child.stdout, 'data');
    rmSync(at('going'), { recursive: true });
    expect(parsePattern(file(/saved in (\S+)\n$/.exec((await ended).stderr)[1])).generation).toBe(100n);
  });

  test('says when a format drops a generation that matters', async () => {
    const noteOf = async (flags) => (await flatlife(`run glider -o odd.life ${flags}`)).stderr;
    expect(await noteOf('--rule B0/S')).toMatch(/no place for .* the generation, which is odd/);
    expect(await noteOf('--rule M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15')).toMatch(
      /no place for .* the generation, which is odd/,
    );
    expect(await noteOf('--rule HighLife')).toContain('for the rule B36/S23, so');
    expect(await noteOf('--rule M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15 --format life105')).toBe('');
  });

  test.each([
    ['--seed 1 --edges torus --rule HighLife -o a.life', 'the rule B36/S23, the bounds of the board or these edges,'],
    ['--seed 1 -o a.life', 'for the bounds of the board,'],
    ['--seed 1 --edges dead-border -o a.txt', 'for these edges,'],
    ['glider -o a.txt', 'for the unbounded plane,'],
    ['glider --rule Life:T9,0 -o a.life', 'bounds'],
  ])('says what is lost by run %s', async (flags, loss) => {
    expect((await flatlife(`run ${flags}`)).stderr).toContain(loss);
  });

  test('keeps the text after an RLE’s end when it converts', async () => {
    expect((await flatlife('run - -n 0 -o - --format macrocell', '3o!\nFound in 1970.\n')).stdout).toContain(
      'Found in 1970.',
    );
  });

  test('says that a converted matrix loses its bounds', async () => {
    expect((await flatlife('run - -n 0 -o a.rle', '1 1 1\n')).stderr).toMatch(/unbounded plane.*--edges dead-outside/);
  });

  describe.each(['torus', 'dead-border', 'alive-outside'])('a board with %s edges', (edges) => {
    test.each(['rle', 'mc', 'lif', 'cells'])('goes on from .%s as it would have', async (extension) => {
      const start = `run --size 11x8 --seed 1 --rule HighLife --edges ${edges}`;
      expect((await flatlife(`${start} -n 3 -o half.${extension}`)).stderr).not.toContain('no place');
      const [resumed, whole] = [
        await json(`run half.${extension} -n 3 --show last`),
        await json(`${start} -n 6 --show last`),
      ];
      expect([resumed.rule, resumed.edges, resumed.boards[0].rows]).toEqual(['B36/S23', edges, whole.boards[0].rows]);
    });
  });

  test.each([
    'in.csv --series in.csv',
    'in.csv --series also.csv',
    'glider --rule In.rule --series In.rule',
    'glider --rule In.rule -o In.rule --format rle',
    'in.zip -o in.zip --format rle',
  ])('run %s spares its input', async (line) => {
    const inputs = {
      'in.csv': '1,1,1\n',
      'In.rule': formatRuleFile('HighLife'),
      'in.zip': zipSync({ 'a.rle': strToU8('o!') }),
    };
    for (const [name, content] of Object.entries(inputs)) put(name, content);
    if (!existsSync(at('also.csv'))) linkSync(at('in.csv'), at('also.csv'));
    await expectRefusal(`run ${line}`, /would overwrite/);
    for (const [name, content] of Object.entries(inputs)) expect(file(name)).toEqual(Buffer.from(content));
  });

  test('replaces an old series, and leaves no draft', async () => {
    put('again/s.csv', 'old');
    await flatlife('run block --series again/s.csv');
    expect([readdirSync(at('again')), `${file('again/s.csv')}`]).toEqual([
      ['s.csv'],
      'generation,population\n0,4\n1,4\n',
    ]);
  });

  test('moves an earlier run’s generations out of the way, unless it starts from one', async () => {
    put('each/notes.txt', '');
    await flatlife('run glider -n 2 --save-each each');
    expect((await flatlife('run block --save-each each')).stderr).toContain('each/earlier-1');
    expect(readdirSync(at('each'))).toEqual(['earlier-1', 'generation-0.rle', 'generation-1.rle', 'notes.txt']);
    expect(readdirSync(at('each/earlier-1'))).toHaveLength(3);
    expect(parsePattern(file('each/earlier-1/generation-0.rle')).population).toBe(5n);
    await expectRefusal('run each/generation-1.rle --save-each each', /another folder/);
  });

  test('says when Golly would misread the file', async () => {
    expect((await flatlife('run glider -n 2^34 -o far.rle')).stderr).toMatch(/Golly will misread.*2\^31/);
    expect((await flatlife('run glider -n 2^34 -o far.mc')).stderr).toBe('');
    expect((await flatlife('run - -n 0 -o wide.cells', '20001o!')).stderr).toMatch(/Golly will misread.*20000/);
  });
});

describe('Ctrl-C', () => {
  test('between a draft and its renaming leaves the file, and no draft', async () => {
    put(
      'interrupt.cjs',
      `const fs = require('node:fs'), { renameSync } = fs;
      fs.renameSync = (...paths) => { process.kill(process.pid, 'SIGINT'); renameSync(...paths); };`,
    );
    const { ended } = start('run glider -n 9 --save-each cut', ['--require', './interrupt.cjs']);
    expect([(await ended).signal, readdirSync(at('cut'))]).toEqual(['SIGINT', ['generation-0.rle']]);
  });

  test('saves the generation that was reached, and the rows so far, and leaves the old files', async () => {
    for (const name of ['old/last.rle', 'old/rows.csv']) put(name, 'old');
    const { child, ended } = start('run --size 300 --seed 1 -n 1e12 -o old/last.rle --series old/rows.csv');
    await until(() => existsSync(at('old/rows.partial-1.csv')) && file('old/rows.partial-1.csv').includes('\n2,'));
    child.kill('SIGINT');
    const { signal, stderr } = await ended;
    const kept = parsePattern(
      file(/saved in (\S+)\. The series so far is in \S+rows\.partial-1\.csv\n$/.exec(stderr)[1]),
    );
    const generations = Number(kept.generation);
    expect(boardFromPattern(kept)).toEqual(step(randomBoard({ width: 300, height: 300, seed: 1 }), { generations }));
    expect(`${file('old/rows.partial-1.csv')}`.endsWith(`\n${generations},${kept.population}\n`)).toBe(true);
    expect([signal, `${file('old/last.rle')}`, `${file('old/rows.csv')}`]).toEqual(['SIGINT', 'old', 'old']);
  });

  test.each([
    'glider --size 9973x97 --edges torus --stop-when settled -n 1e9 -o never.rle',
    'gosperGun -n 1e12 --engine tiles -o never.rle',
  ])('saves the work of run %s', async (line) => {
    // The run gives the event loop a turn after each piece of work.
    put(
      'soon.cjs',
      `const after = (turns) => turns ? setImmediate(after, turns - 1) : process.kill(process.pid, 'SIGINT');
      process.on('newListener', (name) => name === 'SIGINT' && after(5));`,
    );
    const { signal, stderr } = await start(`run ${line}`, ['--require', './soon.cjs']).ended;
    expect(parsePattern(file(/saved in (\S+)\n$/.exec(stderr)[1])).generation).toBeGreaterThan(0n);
    expect([signal, existsSync(at('never.rle'))]).toEqual(['SIGINT', false]);
  });

  test('ends a long step that follows a save', async () => {
    const { child, ended } = start('run --size 500 --seed 1 -n 1e12 --every 1e11 --save-each slow --show all');
    await until(() => existsSync(at('slow/generation-0000000000000.rle')));
    await new Promise((resolve) => setTimeout(resolve, 100));
    child.kill('SIGINT');
    expect((await ended).signal).toBe('SIGINT');
  });
});

describe('reading', () => {
  const history = 'x = 3, y = 1, rule = LifeHistory\nABC!';

  test('prints the reader’s notes, and shows History when asked', async () => {
    const plain = await flatlife('run - -n 0', history);
    expect(plain.stdout).toContain('O.O');
    for (const text of [...parsePattern(history).notes, '--keep-history']) expect(plain.stderr).toContain(text);
    for (const flags of ['--keep-history', '--rule LifeHistory'])
      expect(await flatlife(`run - -n 0 ${flags}`, history)).toMatchObject({
        stdout: expect.stringContaining('Oo3'),
        stderr: '',
      });
  });

  test('saves History with its states, and counts it as Life', async () => {
    expect((await flatlife('run - -n 0 -o -', history)).stdout).toContain('LifeHistory\nABC!');
    expect((await flatlife('run - -n 0 -o - --rule Life', history)).stdout).toContain('B3/S23\nobo!');
    const blinker = 'x = 3, y = 1, rule = LifeHistory\nACA!';
    expect(await json('run - -o turned.rle', blinker)).toMatchObject({ rule: 'B3/S23', population: 3 });
    expect(`${file('turned.rle')}`).toContain('LifeHistory\n.A$BCB$.A!');
  });

  const glider = strToU8(patterns.glider);

  test('finds the pattern in a zip file, among what comes with it', async () => {
    const zip = zipSync({
      'README.txt': strToU8('Hello'),
      '__MACOSX/._a.rle': glider,
      'go.lua': glider,
      'a.rle.gz': gzipSync(glider),
    });
    expect(listed(parsePattern((await flatlife('run - -n 0 -o -', zip)).stdout))).toEqual(listed(parsePattern(glider)));
  });

  test('asks which of several is meant', async () => {
    put('two.zip', zipSync({ 'ships/glider.rle': glider, 'acorn.rle': strToU8(patterns.acorn) }));
    await expectRefusal('run two.zip', /2 patterns.*two\.zip\/ships\/glider\.rle.*acorn\.rle/);
    expect((await json('run two.zip/acorn.rle -n 0')).population).toBe(7);
  });

  test('takes the last copy of a member that was added again', async () => {
    const zip = Buffer.from(zipSync({ 'a.rle': glider, 'b.rle': strToU8(patterns.acorn) }));
    const again = Buffer.from(zip.toString('latin1').replaceAll('b.rle', 'a.rle'), 'latin1');
    expect((await json('run - -n 0', again)).population).toBe(7);
  });

  test('does not take a member of a zip file inside a streamed one for its own', async () => {
    const pieces = [];
    const zip = new Zip((_, piece) => pieces.push(piece));
    for (const [name, content] of Object.entries({
      'old.zip': zipSync({ 'a.rle': glider }),
      'a.rle': strToU8(patterns.acorn),
    })) {
      const member = new ZipPassThrough(name);
      zip.add(member);
      member.push(content, true);
    }
    zip.end();
    expect((await json('run - -n 0', Buffer.concat(pieces))).population).toBe(7);
  });

  /** A zip file of one member, whose header and directory give this size for it. */
  const declaring = (size) => {
    const zip = Buffer.from(zipSync({ 'a.rle': strToU8(`${'bo'.repeat(2000)}!`) }));
    zip.writeUInt32LE(size, 22);
    zip.writeUInt32LE(size, zip.indexOf('PK\x01\x02') + 24);
    return zip;
  };
  const stored = Buffer.from(zipSync({ 'a.rle': strToU8('x = 3, y = 1\n3o!') }, { level: 0 }));
  const bomb = Buffer.from(zipSync({ 'a.rle': new Uint8Array(300_000) }, { level: 0 }));
  bomb.writeUInt32LE(2 ** 28 + 1, bomb.indexOf('PK\x01\x02') + 24);

  test.each([
    ['unpacks to more than', bomb],
    ['Invalid uncompressed size', declaring(100)],
    ['CRC32', Buffer.from(stored.toString('latin1').replace('3o!', '2o!'), 'latin1')],
    ['damaged', stored.subarray(0, 50)],
    ['no pattern, only go.lua', zipSync({ 'go.lua': glider })],
  ])('refuses a zip file: %s', async (message, zip) => await expectRefusal('run -', message, zip));
});

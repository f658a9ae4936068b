import { once } from 'node:events';
import { existsSync, lstatSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import { parsePattern, patterns } from 'flatlife';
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

  test('writes through links, though they dangle', () => {
    put('deep/down/there', '');
    symlinkSync('deep/down', at('short'));
    symlinkSync('../real.rle', at('deep/down/link.rle'));
    flatlife('run glider -o short/link.rle');
    expect(lstatSync(at('short/link.rle')).isSymbolicLink()).toBe(true);
    expect(parsePattern(file('deep/real.rle')).population).toBe(5n);
  });

  test('leaves an old file alone when the new one cannot be made', () => {
    put('kept.cells', 'old');
    expect(flatlife('run - -n 0 -o kept.cells', 'x = 1, y = 1, rule = /2/3\nB!').status).toBe(1);
    expect(`${file('kept.cells')}`).toBe('old');
  });

  test.each([
    ['-o stars.cells --rule 345/2/4', /stars\.cells: .*4 states.*write rle/],
    ['--save-each stars --format matrix --rule 345/2/4', /4 states/],
    ['--stop-when settled -o /proc/out.rle', /no file can be made in \/proc/],
    ['--series nowhere/series.csv', /no such file/],
    ['--scale 256 -o huge.png', /pixels/],
  ])('refuses %s before an endless run', (flags, message) =>
    expectRefusal(`run --size 2000 --edges torus --seed 1 -n 1e12 ${flags}`, message),
  );

  test('keeps the result when it proves too large for its format, and finishes the other files', () => {
    const { status, stderr } = flatlife('run gosperGun -n 3e12 -o gun.cells --series gun.csv --every 3e12');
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

  test('says when a format drops a generation that matters', () => {
    const noteOf = (flags) => flatlife(`run glider -o odd.lif ${flags}`).stderr;
    expect(noteOf('--rule B0/S')).toMatch(/no place for the generation/);
    expect(noteOf('--rule M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15')).toMatch(/no place for the generation/);
    expect(noteOf('--rule HighLife')).toBe('');
  });

  test('says when Golly would misread the file', () => {
    expect(flatlife('run glider -n 2^34 -o far.rle').stderr).toMatch(/Golly will misread.*2\^31/);
    expect(flatlife('run glider -n 2^34 -o far.mc').stderr).toBe('');
    expect(flatlife('run - -n 0 -o wide.cells', '20001o!').stderr).toMatch(/Golly will misread.*20000/);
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

  test('ends a long step that follows a save', async () => {
    const { child, ended } = start('run --size 500 --seed 1 -n 1e12 --every 1e11 --save-each slow --show all');
    await until(() => existsSync(at('slow/generation-0000000000000.rle')));
    await new Promise((resolve) => setTimeout(resolve, 300));
    child.kill('SIGINT');
    expect((await ended).signal).toBe('SIGINT');
  });
});

describe('reading', () => {
  test('prints the reader’s notes, and keeps History when asked', () => {
    const history = 'x = 3, y = 1, rule = LifeHistory\nABC!';
    const plain = flatlife('run - -n 0 -o -', history);
    expect(plain.stdout).toContain('B3/S23\nobo!');
    for (const text of [...parsePattern(history).notes, '--keep-history']) expect(plain.stderr).toContain(text);
    expect(flatlife('run - -n 0 -o - --keep-history', history)).toMatchObject({
      stdout: expect.stringContaining('LifeHistory\nABC!'),
      stderr: '',
    });
  });

  const glider = strToU8(patterns.glider);

  test('finds the pattern in a zip file, among what comes with it', () => {
    const zip = zipSync({
      'README.txt': strToU8('Hello'),
      '__MACOSX/._a.rle': glider,
      'go.lua': glider,
      'a.rle.gz': gzipSync(glider),
    });
    expect(listed(parsePattern(flatlife('run - -n 0 -o -', zip).stdout))).toEqual(listed(parsePattern(glider)));
  });

  test('asks which of several is meant', () => {
    put('two.zip', zipSync({ 'ships/glider.rle': glider, 'acorn.rle': strToU8(patterns.acorn) }));
    expectRefusal('run two.zip', /2 patterns.*two\.zip\/ships\/glider\.rle.*acorn\.rle/);
    expect(json('run two.zip/acorn.rle -n 0').population).toBe(7);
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
  ])('refuses a zip file: %s', (message, zip) => expectRefusal('run -', message, zip));
});

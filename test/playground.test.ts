// The parts of the playground that need no browser.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import {
  boardFromPattern,
  createBoard,
  identify,
  parsePattern,
  patterns,
  randomBoard,
  rulePalette,
  samePattern,
  toRgba,
} from 'flatlife';
import { describe, expect, test } from 'vitest';
import { contentsOf, filesIn, linkIn } from '../examples/playground/contents';
import { History } from '../examples/playground/history';
import { editsAfter } from '../examples/playground/journal';
import { DEFAULT_SETTINGS } from '../examples/playground/model';
import { DEMONSTRATIONS } from '../examples/playground/presets';
import { Projection } from '../examples/playground/projection';
import { messageOf } from '../examples/playground/words';
import { Ages } from '../examples/playground/worker/ages';
import { emptied, withRule, withShape } from '../examples/playground/worker/changes';
import { Exhibit } from '../examples/playground/worker/exhibit';
import { fromFragment, toFragment } from '../examples/playground/worker/link';
import { MODELS } from '../examples/playground/worker/models';
import { openPattern } from '../examples/playground/worker/opening';
import { save } from '../examples/playground/worker/saving';
import { createScene } from '../examples/playground/worker/scenes';
import { createSession, fromSnapshot, toSnapshot } from '../examples/playground/worker/session';
import { verdictOn } from '../examples/playground/worker/verdict';
import { cellsOf } from '../examples/playground/worker/worlds';
import { holds } from './support/arbitraries';

const glider = parsePattern(patterns.glider);
const VIEW = { x: -10, y: -10, width: 70, height: 55, zoom: 0, screen: 'plain', hexagonWidth: 0 };
const PRESENTATION = {
  speed: 3,
  screen: 'plain',
  showsAges: true,
  camera: { x: 1, y: 2, scale: 3 },
  canvas: { width: 4, height: 5 },
};
const SWAP = '@RULE Swap\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n2,0,0,0,0,1\n';

const session = (cells, settings) => createSession(cells, { ...DEFAULT_SETTINGS, ...settings }, {});
const opened = (text, ruleFiles = new Map(), fileName = undefined) =>
  openPattern(new Blob([text]), fileName, toSnapshot(session(glider)), ruleFiles);
const listed = ({ world }) => [...cellsOf(world).cells()].map(({ x, y, state }) => `${x},${y}=${state}`).sort();

describe('a new shape', () => {
  const sides = fc.integer({ min: 12, max: 60 });

  test('keeps a glider whole wherever it is on a torus, its seams included', () => {
    holds(100, fc.nat(40), fc.nat(30), sides, sides, (x, y, width, height) => {
      const old = session(createBoard(40, 30), { edges: 'torus', width: 40, height: 30 });
      old.world.place(glider, x, y);
      const resized = withShape(old, { width, height }, VIEW);
      const { world } = withShape(resized, { edges: 'unbounded' }, VIEW);
      expect([samePattern(world.toPattern(), glider, { upTo: 'position' }), resized.notice]).toEqual([true, undefined]);
    });
  });

  test.each([
    'torus',
    'klein-bottle',
    'cross-surface',
    'sphere',
    { kind: 'torus', shiftX: 7 },
    { kind: 'torus', shiftY: -4 },
    { kind: 'klein-bottle', twist: 'horizontal', shiftX: 1 },
  ])('keeps a glider whole under other edges as it crosses each seam of %j', (edges) => {
    for (const [x, y] of [
      [25, 5],
      [5, 25],
    ]) {
      const size = { width: 30, height: 30 };
      const old = session(boardFromPattern(glider, { ...size, x, y }), { edges, ...size });
      for (let generation = 0; generation < 24; generation += 3, old.world.advance(3)) {
        for (const other of ['unbounded', 'dead-outside'])
          expect(identify(cellsOf(withShape(old, { edges: other }, VIEW).world)).apgcode).toBe('xq4_153');
      }
    }
  });

  test('comes back from a sphere as it was, unless that would lose what has grown since', () => {
    const old = session(randomBoard({ width: 30, height: 50, seed: 1 }), { edges: 'torus', width: 30, height: 50 });
    const sphere = withShape(old, { edges: 'sphere' }, VIEW);
    expect([sphere.world.width, sphere.world.height]).toEqual([50, 50]);
    expect(withShape(sphere, { edges: 'torus' }, VIEW).world.toBoard()).toEqual(old.world.toBoard());
    expect(withShape(sphere, { width: 20 }, VIEW).world.height).toBe(20);
    sphere.world.set(0, 9, 1);
    expect(withShape(sphere, { edges: 'torus' }, VIEW)).toMatchObject({ settings: { width: 50 }, notice: undefined });
  });

  test.each([
    ['the gun', VIEW],
    ['everything', { x: -100, y: -100, width: 500, height: 500 }],
  ])('keeps the gun when its gliders do not fit, with %s in view', (_, view) => {
    const old = session(parsePattern(patterns.gosperGun));
    old.world.advance(800);
    const { world, shift, notice } = withShape(old, { edges: 'torus' }, view);
    const gun = { x: 0, y: 0, width: 36, height: 9 };
    expect(world.toBoard({ ...gun, x: shift[0], y: shift[1] })).toEqual(old.world.toBoard(gun));
    expect(notice).toMatch(`Dropped ${Number(old.world.population) - world.population} cells`);
  });

  test('keeps what is in view rather than what is larger', () => {
    const old = session(glider);
    old.world.place(parsePattern(patterns.pulsar), 1000, 0);
    expect(withShape(old, { edges: 'dead-outside' }, VIEW).world.population).toBe(5);
  });

  test('cuts a soup down with no empty margin', () => {
    const old = session(randomBoard({ width: 90, height: 70, density: 1 }), { edges: 'torus', width: 90, height: 70 });
    expect(withShape(old, { width: 31 }, VIEW).world.population).toBe(31 * 70);
  });
});

test('a new rule leaves the cells where they are, but for those in states that it lacks', async () => {
  const brain = await opened('#CXRLE Pos=70,-9\nx = 3, y = 1, rule = /2/3\nBAA!');
  const life = withRule(brain, { rule: 'Life' });
  expect([listed(life), life.notice]).toEqual([['71,-9=1', '72,-9=1'], expect.stringMatching(/Dropped 1 cell /)]);
  const history = await opened('x = 6, y = 1, rule = LifeHistory\nABCDEF!');
  expect(history.world.population).toBe(6n);
  expect(listed(withRule(history, { rule: 'Life' }))).toEqual(['0,0=1', '2,0=1', '4,0=1']);
});

function smallScene(name) {
  const scene = createScene(name, 1);
  return withShape(scene, { width: 32, height: 24 }, { x: 0, y: 0, ...scene.settings });
}

const WORLDS = [
  ...DEMONSTRATIONS.map((name) => [name, () => smallScene(name)]),
  ...[
    'x = 3, y = 1, rule = B3/S23:T0,5\n3o!',
    'x = 3, y = 1, rule = B3/S23:T9+2,8\n3o!',
    'x = 3, y = 1, rule = B03/S23\n3o!',
    'x = 3, y = 1, rule = LifeHistory:P50,50\nCAE$F!',
    '#C Ran with alive-outside edges, which no grid suffix can express.\nx = 3, y = 1, rule = B3/S23:P9,8\n3o!',
    '#C Ran with a dead border, one cell wide, around this grid.\nx = 3, y = 1, rule = B3/S23:P3,8\n3o!',
    'x = 3, y = 1, rule = Absent\nABpC!',
    `x = 3, y = 1, rule = Swap\nA.B!\n${SWAP}`,
    `x = 3, y = 1, rule = WireWorld\nA.B!\n${SWAP.replace('Swap', 'WireWorld')}`,
  ].map((text) => [text.split('\n')[0], () => opened(text)]),
];

test.each([...WORLDS, ['a parameter', () => withRule(smallScene('Forest fire'), { rule: 'forest fire-80' })]])(
  '%s goes on alike from a snapshot, a link and an RLE file',
  async (_, make) => {
    const original = await make();
    original.world.advance(3);
    const linked = await fromFragment(await toFragment(original, PRESENTATION));
    expect(linked.presentation).toEqual(PRESENTATION);
    const reopened = await opened(await (await save(original, 'rle', VIEW)).file.text());
    const [expected, ...copies] = [original, fromSnapshot(toSnapshot(original)), linked, reopened].map((each) => {
      each.world.advance(5);
      return [listed(each).join(), each.world.generation, each.settings.rule, each.settings.edges, each.ruleProblem];
    });
    expect(copies).toEqual([expected, expected, expected]);
    expect(emptied(toSnapshot(original)).world.grid).toEqual(original.world.grid);
  },
);

describe('a preset’s rule', () => {
  /** By rule: a link, and the start of the SHA-1 of its board 20 generations on. */
  const stored = JSON.parse(readFileSync(`${import.meta.dirname}/data/link-v2-models.json`, 'utf8'));

  test('has a stored link, with its default parameter and with another', () => {
    const families = Object.keys(stored).map((rule) => rule.replace(/-.*/, '-'));
    expect(families).toEqual(MODELS.flatMap(({ family, parameter }) => (parameter ? [family, `${family}-`] : family)));
  });

  test.each(Object.entries(stored))('runs as it did when a link was stored: %s', async (rule, [link, digest]) => {
    const { world, settings } = await fromFragment(link);
    world.advance(20);
    expect([settings.rule, createHash('sha1').update(world.toBoard().cells).digest('hex').slice(0, 12)]).toEqual([
      rule,
      digest,
    ]);
  });

  test('keeps its layer under the slider', () => {
    const exhibit = new Exhibit(smallScene('Fire on a terrain'));
    const typed = withRule(smallScene('Fire on a terrain'), { rule: 'wildfire-0.9' });
    exhibit.edit({ kind: 'tune', rule: 'Wildfire-0.9' });
    for (const { world } of [exhibit.session, typed]) world.advance(30);
    expect(toSnapshot(exhibit.session)).toEqual(toSnapshot(typed));
  });

  test.each([
    ['Ising-9', 'Ising takes a number from 1 to 4, not 9'],
    ['Code-2.5', 'a whole number'],
    ['Ising', 'only on a bounded board'],
  ])('is refused as %s on the plane', (rule, message) => {
    expect(() => withRule(session(glider), { rule })).toThrow(message);
  });
});

test('a pattern finds a rule file that was opened before, and without one is still shown', async () => {
  const text = 'x = 3, y = 1, rule = Swap\nA.B!';
  const [missing, found] = [await opened(text), await opened(text, new Map([['swap', SWAP]]))];
  expect([listed(missing), verdictOn(missing).fate]).toEqual([
    ['0,0=1', '2,0=2'],
    expect.stringMatching(/Drop Swap\.rule/),
  ]);
  for (const each of [found, withRule(missing, { rule: 'Swap', ruleFile: SWAP })]) {
    each.world.advance();
    expect([listed(each), each.ruleProblem]).toEqual([['0,0=2', '2,0=1'], undefined]);
  }
});

test.each([
  ['torus', []],
  ['alive-outside', [expect.stringMatching(/Other programs/)]],
  ['dead-border', []],
])('RLE keeps %s edges, with a warning if other programs will not', async (edges, expected) => {
  const { file, warnings } = await save(session(glider, { edges }), 'rle', VIEW);
  expect((await opened(await file.text())).settings).toMatchObject({ edges, width: 256, height: 160 });
  expect(warnings.filter(Boolean)).toEqual(expected);
});

describe('what is opened', () => {
  const RLE = 'x = 3, y = 1, rule = Swap\nA.B!\n';
  const TABLE = SWAP.replace('@RULE Swap\n@TABLE\n', '');
  const kindOf = async (content, name) => {
    const { ruleFile, pattern } = await contentsOf(new Blob([content]), name);
    return pattern ? 'pattern' : ruleFile.name;
  };

  test.each([
    [SWAP, undefined, 'Swap'],
    [`# By someone!\n\n${SWAP}`, 'notes.txt', 'Swap'],
    [gzipSync(SWAP), 'x.rule.gz', 'Swap'],
    [SWAP.replace('@TABLE', `For example:\n${RLE}@TABLE`), undefined, 'Swap'],
    [TABLE, 'my swap.table', 'my_swap'],
    [SWAP + RLE, undefined, 'pattern'],
    [SWAP + RLE, 'Swap.rule', 'pattern'],
    [RLE + SWAP, undefined, 'pattern'],
  ])('is told apart by its content: %#', async (content, name, expected) => {
    expect(await kindOf(content, name)).toBe(expected);
  });

  test('runs under the rule file that comes before it', async () => {
    const each = await opened(SWAP + RLE);
    each.world.advance();
    expect(listed(each)).toEqual(['0,0=2', '2,0=1']);
  });

  test('is named after its file if it is an old table, and is saved so', async () => {
    const each = withRule(session(glider), { rule: 'Mine', ruleFile: TABLE });
    const text = await (await save(each, 'rle', VIEW)).file.text();
    expect([each.settings.rule, text]).toEqual(['Mine', expect.stringMatching(/rule = Mine\n.*@RULE Mine/s)]);
  });

  test('has a note if the name of its rule means two things', async () => {
    const notesUnder = async (rule) => (await opened(`x = 3, y = 1, rule = ${rule}\n3o!`)).caption.notes.join();
    expect(await notesUnder('Bugs')).toMatch(/disagree on what the rule Bugs is. Here it is R5/);
    for (const rule of ['highlife', 'LifeHistory', 'lifehistory', '23/3', 'wireworld'])
      expect(await notesUnder(rule)).toBe('');
  });

  test('leaves the cells alone if it has none', async () => {
    await expect(opened('x = 0, y = 0\n!', new Map(), 'empty.rle')).rejects.toThrow('no cells');
    const ruled = await opened('x = 0, y = 0, rule = B36/S23\n!', new Map(), 'empty.rle');
    expect([ruled.settings.rule, ruled.world.population]).toEqual(['B36/S23', 5n]);
  });

  test('is a link whatever stands round it, but not if a pattern only mentions one', async () => {
    const fragment = await toFragment(session(glider), PRESENTATION);
    const link = `https://example.org/${fragment}`;
    for (const text of [`${link}.`, `See (${link}), please`, `<${link}>`, link.replace(/.{60}/g, '$&\r\n')])
      expect(linkIn(text)).toBe(fragment);
    expect(linkIn(`#C ${link}\n3o!`)).toBeUndefined();
    expect((await fromFragment(`${fragment}.`)).world.population).toBe(5n);
  });

  test('is the text of a clipboard that has a picture too', () => {
    const [picture, file] = [new File([], 'image.png', { type: 'image/png' }), new File([], 'a.rle')];
    expect(filesIn({ files: [picture], text: '0\t1\n1\t0' })).toEqual([]);
    expect(filesIn({ files: [file], text: 'a.rle' })).toEqual([file]);
  });

  test('is never refused with the name of a function', async () => {
    expect(await opened(SWAP).catch(messageOf)).toMatch(/^this is a rule file, not a pattern( \(line[^)]*\))?$/);
  });
});

describe('a verdict', () => {
  const fateAt = (generation, cells, settings) => {
    const each = session(typeof cells === 'string' ? parsePattern(cells) : cells, settings);
    each.world.advance(generation);
    return verdictOn(each).fate;
  };

  test.each(['unbounded', 'torus'])('counts in the world’s own generations: %s', (edges) => {
    expect(fateAt(30, patterns.diehard, { edges })).toMatch(/at generation 130/);
    expect(fateAt(130, patterns.diehard, { edges })).toBe('The board is empty.');
  });

  test('gives no date for what has already happened', () => {
    expect(fateAt(1000, patterns.rPentomino)).toMatch(/^stabilises at generation 1,103,/);
    expect(fateAt(2000, patterns.rPentomino)).toBe('Has stabilised, with 116 cells in 25 objects');
    expect(fateAt(50, '3o$bo!', { edges: 'torus' })).toBe('Period 2.');
    expect(fateAt(1, '2o$o!', { edges: 'torus' })).toBe('Still.');
  });

  test('looks ahead from an empty board that will not stay so', () => {
    expect(fateAt(0, createBoard(1, 1), { edges: 'alive-outside', width: 8, height: 8 })).toMatch(/from generation/);
  });

  test.each(['unbounded', 'torus'])('leaves a trail out, and so does the population: %s', (edges) => {
    const each = session(parsePattern(patterns.diehard), { rule: 'LifeHistory', edges });
    const life = session(parsePattern(patterns.diehard), { edges });
    expect(new Exhibit(each).frame(VIEW, false, 1).population).toBe(new Exhibit(life).frame(VIEW, false, 1).population);
    expect(verdictOn(each)).toEqual(verdictOn(life));
  });

  test.each(['unbounded', 'torus'])('has the measures of an oscillator: %s', (edges) => {
    expect(verdictOn(session(parsePattern(patterns.pulsar), { edges })).measures).toMatch(
      /population 48 to 72, mod 3, heat 42.67, volatility 0.73, strict volatility 0.73, works from B3\S+ to B\S+$/,
    );
  });
});

test.each(['WireWorld', 'Forest fire'])('with ages on, the states of %s keep their colours', (name) => {
  const exhibit = new Exhibit(createScene(name, 1));
  const { world } = exhibit.session;
  const box = { x: 90, y: 65, width: 40, height: 20, ...(world.kind === 'universe' && { x: 0, y: 0 }) };
  for (let frame = 0; frame < 3; frame++) exhibit.frame({ ...VIEW, ...box }, true, 1);
  const shown = new Uint32Array(exhibit.frame({ ...VIEW, ...box }, true, 1).image.data.buffer);
  const board = world.toBoard(box);
  const plain = new Uint32Array(toRgba(board, { palette: rulePalette(world.rule) }).data.buffer);
  expect(shown.filter((_, i) => board.cells[i])).toEqual(plain.filter((_, i) => board.cells[i]));
  expect(shown.some((colour, i) => colour !== plain[i])).toBe(name === 'Forest fire');
});

test('a point of a hexagon’s picture is picked as that cell', () => {
  const [width, height, scale] = [7, 5, 20];
  const board = createBoard(width, height, (x, y) => 1 + y * width + x);
  const palette = Array.from({ length: 1 + width * height }, (_, state) => [state, 0, 0]);
  const image = toRgba(board, { palette, scale, lattice: 'hexagonal' });
  const projection = new Projection({ x: width / 2, y: height / 2, scale }, image, 'hexagonal');
  let [inside, agreed] = [0, 0];
  for (let i = 0; i < image.width * image.height; i++) {
    if (!image.data[4 * i]) continue;
    const [x, y] = projection.cellAt([(i % image.width) + 0.5, Math.floor(i / image.width) + 0.5]);
    inside++;
    agreed += image.data[4 * i] === 1 + y * width + x;
  }
  // The rest are pixels on a border.
  expect(agreed / inside).toBeGreaterThan(0.97);
});

test('edits are made again after a reload only on the world that they were meant for', () => {
  const entries = [{ serial: 1, edit: 'a' }, { serial: 2, edit: 'b' }, { serial: 3 }, { serial: 4, edit: 'c' }];
  expect([0, 1, 2, 3].map((stored) => editsAfter(stored, entries))).toEqual([['a', 'b'], ['b'], [], ['c']]);
});

test('ages follow a pan, and a cell that is drawn is newborn', () => {
  const ages = new Ages();
  const see = (x, cells, hasTimePassed) =>
    ages
      .of(
        { width: 3, height: 1, cells: Uint8Array.from(cells) },
        { x, y: 0, width: 3, height: 1, zoom: 0 },
        hasTimePassed,
      )
      .cells.join();
  expect([see(0, [0, 1, 1], false), see(0, [0, 1, 0], true), see(1, [1, 0, 1], false)]).toEqual([
    '0,128,128',
    '0,129,127',
    '129,127,128',
  ]);
});

test('the history forgets its oldest steps to stay within its memory, but never its last', () => {
  const history = new History((step) => [step, step], 100);
  const [first, second, third, huge] = [40, 40, 40, 500].map((size) => ({ cells: 'o'.repeat(size), settings: {} }));
  for (const step of [first, second, third]) history.record(step);
  history.move('undo', third);
  expect(history.next('undo')).toBe(second);
  history.move('undo', second);
  expect(history.next('undo')).toBeUndefined();
  history.record(huge);
  expect([history.next('undo'), history.next('redo')]).toEqual([huge, undefined]);
});

// A world that is saved, copied or interrupted goes on as the same world, or says why it cannot.

import {
  advanceAsync,
  combinePatterns,
  createBoard,
  createSimulation,
  createUniverse,
  createWorld,
  defineRule,
  edgeNames,
  formatPattern,
  parsePattern,
  parseRule,
  patterns,
  randomBoard,
} from 'flatlife';
import { afterEach, describe, expect, test, vi } from 'vitest';

const soup = randomBoard({ width: 12, height: 12, seed: 1 });
const throughFile = (pattern, format = 'rle') => parsePattern(formatPattern(pattern, format));
const mirror = (x, y, width, height) => [Math.min(Math.max(x, 0), width - 1), Math.min(Math.max(y, 0), height - 1)];

function expectSameFuture(resumed, original) {
  const reference = original.copy();
  for (const world of [resumed, reference]) world.advance(9);
  expect([resumed.edges, resumed.generation]).toEqual([reference.edges, reference.generation]);
  expect(resumed.toBoard()).toEqual(reference.toBoard());
}

describe('a saved simulation', () => {
  const shifted = [
    { kind: 'torus', shiftX: 5 },
    { kind: 'klein-bottle', twist: 'horizontal', shiftX: 3 },
  ];

  test.each([...edgeNames, ...shifted])('resumes on %j edges, however often it is saved', (edges) => {
    const simulation = createSimulation(soup, { edges });
    // A dead border is saved in one way while its ring has cells, and in another after that.
    for (let generation = 0; generation < 2; generation++, simulation.advance()) {
      const pattern = simulation.toPattern();
      const again = createWorld(throughFile(pattern)).toPattern();
      const combined = combinePatterns(pattern, createBoard(1, 1), 'difference');
      expect(again.comments).toEqual(pattern.comments);
      for (const saved of [pattern, throughFile(again), throughFile(pattern, 'macrocell'), combined]) {
        expectSameFuture(createWorld(saved), simulation);
      }
    }
  });

  test('resumes under an edge function, which a file must be given again', () => {
    const simulation = createSimulation(soup, { edges: mirror });
    expectSameFuture(createWorld(simulation.toPattern()), simulation);
    const file = throughFile(simulation.toPattern());
    expect(() => createWorld(file)).toThrow(/saved under an edge function.*option edges/);
    expectSameFuture(createWorld(file, { edges: mirror }), simulation);
  });

  test('keeps its seed', () => {
    const rule = defineRule({ states: 2, varying: true, next: (_cell, _neighbours, { random }) => +(random() < 0.5) });
    const simulation = createSimulation(soup, { rule, seed: 2 ** 40 + 7 });
    expectSameFuture(createWorld(simulation.toPattern()), simulation);
    expectSameFuture(createWorld(throughFile(simulation.toPattern()), { rule }), simulation);
    expect(createWorld(simulation.toPattern(), { seed: 0 }).seed).toBe(0);
    expect(createWorld(createSimulation(soup, { seed: 3 }).toPattern()).seed).toBe(3);
  });

  const released = (name, grid = 'P3,3') =>
    parsePattern(
      `#CXRLE Pos=-1,-1\r\n#C Ran with ${name} edges, which no grid suffix can express. \r\nx = 3, y = 3, rule = B3/S23:${grid}\r\no!`,
    );

  test('is read from the comment that 1.1.0 wrote, unless an option or another grid overrides it', () => {
    expect(createWorld(released('alive-outside')).edges).toBe('alive-outside');
    expect(createWorld(released('dead-border'))).toMatchObject({ edges: 'dead-border', width: 3 });
    expect(createWorld(released('{"kind":"klein-bottle","shiftY":2}')).edges).toEqual({
      kind: 'klein-bottle',
      shiftY: 2,
    });
    expect(createWorld(released('alive-outside', 'T3,3')).edges).toBe('torus');
    expect(createWorld(released('custom'), { edges: 'dead-outside' }).toPattern().comments).toEqual([]);
    expect(createWorld(released('custom'), { edges: 'unbounded' }).toPattern().comments).toEqual([]);
    for (const name of ['bouncy', '{"kind":']) expect(() => createWorld(released(name))).toThrow('unknown edges');
  });
});

test.each(['R2,C2,S3-9,B0,5-8', 'R2,C0,M1,S3..9,B0..2,NN', 'B03/S23History', 'B0/S/3'])(
  'a bounded file under the B0 rule %s runs only when its rule is given',
  (rule) => {
    const file = parsePattern(`x = 1, y = 1, rule = ${rule}:T8,8\no!`);
    expect(() => createWorld(file.asWritten)).toThrow(/B0.*option rule/);
    expect(createWorld(file.asWritten, { rule }).population).toBe(1);
  },
);

test.each([
  ['Bugs', 'B3567/S15678'],
  ['gnarl', 'B1/S1'],
  ['MAJORITY', 'B45678/S5678'],
])('%s is ambiguous in a file, and not as an option', (name, theirs) => {
  const ours = parseRule(name).name;
  const file = parsePattern(`x = 1, y = 1, rule = ${name}\no!`);
  for (const each of [file, throughFile(file)]) {
    expect(() => createWorld(each)).toThrow(ours);
    expect(() => createWorld(each)).toThrow(theirs);
  }
  expect(() => createWorld(parsePattern(`x = 1, y = 1, rule = Bosco|${name}\no!`))).toThrow(theirs);
  expect(createWorld(file, { rule: name }).rule.name).toBe(ours);
  expect(createWorld(parsePattern(formatPattern(soup, 'rle', { rule: name }))).rule.name).toBe(ours);
  expect(parsePattern(`x = 1, y = 1, rule = ${name} (${theirs})\no!`).rule).toBe(theirs);
});

test('a universe whose empty space is alive is not copied to a rule under which that is dead', () => {
  const universe = createUniverse(soup, { rule: 'B017/S1' });
  expect(universe.copy({ rule: 'Life' }).population).toBe(universe.population);
  universe.advance();
  expect(() => universe.copy({ rule: 'Life' })).toThrow('empty space is alive in generation 1');
  expect(universe.copy({ rule: 'B0/S8' })).toMatchObject({ background: 1, population: universe.population });
});

describe.each([createSimulation, createUniverse])("from a rule's own next", (create) => {
  test.each([
    ['set', [0, 0, 1]],
    ['clear', []],
    ['place', [soup, 0, 0]],
    ['advance', []],
  ])(`%s is refused by ${create.name}, which stays whole`, (method, parameters) => {
    let meddle = () => {};
    // So many states are too many to tabulate.
    const next = (cell) => {
      meddle();
      return cell && cell + 1;
    };
    const world = create(soup, { rule: defineRule({ states: 200, next }) });
    meddle = () => world[method](...parameters);
    expect(() => world.advance()).toThrow(`${method} was called on a world that is advancing`);
    expect(world.toBoard({ x: 0, y: 0, width: 12, height: 12 })).toEqual(soup);
    meddle = () => {};
    world.advance();
    expect(world.toBoard({ x: 0, y: 0, width: 12, height: 12 }).cells).toEqual(soup.cells.map((cell) => 2 * cell));
  });
});

describe('where the clock stands still, advanceAsync', () => {
  afterEach(() => vi.restoreAllMocks());
  const large = randomBoard({ width: 256, height: 256, seed: 1 });

  test.each([
    ['a simulation', () => createSimulation(large, { edges: 'torus' })],
    ['a universe', () => createUniverse(large, { engine: 'tiles' })],
  ])('lets a timer abort %s', async (_, create) => {
    const world = create();
    vi.spyOn(performance, 'now').mockReturnValue(0);
    await expect(advanceAsync(world, 1e15, { signal: AbortSignal.timeout(10) })).rejects.toThrow('timeout');
    expect(Number(world.generation)).toBeLessThan(1e15);
  });

  test('still finishes what costs little', async () => {
    const glider = parsePattern(patterns.glider);
    vi.spyOn(performance, 'now').mockReturnValue(0);
    for (const world of [createWorld(glider), createWorld(glider, { width: 8, height: 8, detectCycles: true })]) {
      await advanceAsync(world, 1e15);
      expect(Number(world.generation)).toBe(1e15);
    }
  });
});

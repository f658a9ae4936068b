import fc from 'fast-check';
import {
  analyse,
  boardFromPattern,
  census,
  defineRule,
  mergeCensuses,
  parsePattern,
  soupPattern,
  soupSymmetries,
} from 'flatlife';
import { describe, expect, test } from 'vitest';
import apgsearch from './data/apgsearch.json';
import { holds } from './support/arbitraries';
import { expectSameBoard } from './support/cells';

const countsOf = ({ objects }) => Object.fromEntries(objects.map(({ apgcode, count }) => [apgcode, count]));

test("soups are Catagolue's, in every symmetry", () => {
  expect(apgsearch.soups.map(({ symmetry }) => symmetry)).toEqual(soupSymmetries);
  for (const { id, symmetry, rle } of apgsearch.soups)
    expectSameBoard(boardFromPattern(soupPattern(id, { symmetry })), boardFromPattern(parsePattern(rle)));
  expect(() => soupPattern('a', { symmetry: 'C3' })).toThrow(/symmetry is "C3"; it takes one of C1, /);
  expect(() => soupPattern(7)).toThrow(/id is 7; it takes a string/);
});

describe('census', () => {
  test.each(apgsearch.censuses)('counts as apgsearch does: $seed, $rule, $symmetry', ({ counts, ...options }) => {
    // In the mirrored soups apgsearch stops too soon for 32 gliders, which meet in pairs and leave bi-blocks.
    const late = options.seed === 'mirrored' ? 32 : 0;
    const found = census(options);
    expect(countsOf(found)).toEqual({ ...counts, xs4_33: counts.xs4_33 + late, xq4_153: counts.xq4_153 - late });
    expect(found.unresolved).toEqual([]);
  });

  test('waits for gliders that have yet to collide', () => {
    const found = census({ seed: 'mirrored', first: 1436, soups: 1, symmetry: 'D4_+1' });
    expect(countsOf(found).xs4_33).toBe(52);
    expect(countsOf(found)).not.toHaveProperty('xq4_153');
  });

  test.each([
    ['B3678/S34678', 'C2_2'],
    ['B2o/S2m34H', 'C1'],
    ['B3/S23', 'D8_1'],
    ['R2,C0,M1,S5..9,B7..8,NM', 'C1'],
  ])('under %s and %s, it finds in each soup what analyse does', (rule, symmetry) => {
    for (let first = 0; first < 12; first++) {
      const fate = analyse(soupPattern(`each${first}`, { symmetry }), { rule });
      expect(census({ seed: 'each', first, soups: 1, rule, symmetry }).objects).toMatchObject(fate.objects);
    }
  });

  test.each([
    ['B38/S23', 'D2_+1', 398],
    ['B3/S23-a5', 'C1', 4854],
  ])('under %s and %s, a ship that had escaped is caught up with', (rule, symmetry, first) => {
    const fate = analyse(soupPattern(`d${first}`, { symmetry }), { rule });
    expect(census({ seed: 'd', first, soups: 1, rule, symmetry }).objects).toMatchObject(fate.objects);
  });

  test('says what it ran, and names the first ten soups that held each object', () => {
    const { objects, ...rest } = census({ seed: 's', first: 95, soups: 30, rule: 'b3s23' });
    const ranges = [{ seed: 's', first: 95, soups: 30 }];
    expect(rest).toEqual({ rule: 'B3/S23', symmetry: 'C1', ranges, soups: 30, unresolved: [] });
    const holders = Array.from({ length: 30 }, (_, i) => `s${95 + i}`).filter((id) =>
      analyse(soupPattern(id)).objects.some(({ name }) => name === 'beehive'),
    );
    expect(holders.length).toBeGreaterThan(10);
    expect(objects.find(({ name }) => name === 'beehive').samples).toEqual(holders.slice(0, 10));
  });

  test('lists a soup that never settles, and counts nothing of it', () => {
    expect(census({ seed: 'flatlife', first: 11394, soups: 1 })).toMatchObject({
      objects: [],
      unresolved: ['flatlife11394'],
    });
    expect(census({ seed: 'x', soups: 3, rule: 'B2/S' })).toMatchObject({
      objects: [],
      unresolved: ['x0', 'x1', 'x2'],
    });
  });

  test.each([
    [{ soups: 1 }, /seed is undefined; it takes a string/],
    [{ seed: 'a', soups: -1 }, /soups is -1/],
    [{ seed: 'a', soups: 2, first: Number.MAX_SAFE_INTEGER }, /first is 9007199254740991/],
    [{ seed: 'a', soups: 0, rule: '/2/3' }, /\/2\/3" has no apgcodes/],
    [{ seed: 'a', soups: 0, symmetry: 'c1' }, /symmetry is "c1"/],
    [{ seed: 'a', soups: 0, threads: 2 }, /no option "threads"/],
  ])('refuses by name: %j', (options, message) => {
    expect(() => census(options)).toThrow(message);
  });
});

describe('mergeCensuses', () => {
  const part = (first, soups, more = {}) => census({ seed: 'm', first, soups, ...more });

  test('gives the same however the range is cut, in any order, and through JSON', () => {
    // Two of these soups are puffers.
    const options = { seed: 'x', rule: 'B368/S245' };
    const whole = part(0, 200, options);
    expect(whole.unresolved).toEqual(['x36', 'x181']);
    holds(5, fc.array(fc.record({ end: fc.nat(200), turn: fc.nat() }), { minLength: 2 }), (cuts) => {
      const inOrder = [...cuts, { end: 200, turn: 0 }].sort((a, b) => a.end - b.end);
      const parts = inOrder
        .map((cut, i) => ({ ...cut, first: inOrder[i - 1]?.end ?? 0 }))
        .sort((a, b) => a.turn - b.turn)
        .map(({ first, end }) => JSON.parse(JSON.stringify(part(first, end - first, options))));
      expect(JSON.stringify(mergeCensuses(parts))).toBe(JSON.stringify(whole));
      expect(parts.reduce((a, b) => mergeCensuses([a, b]))).toEqual(whole);
    });
  });

  test('keeps ranges that do not adjoin', () => {
    const parts = [part(9, 2), part(0, 3, { seed: 'n' }), part(0, 3)];
    const merged = mergeCensuses(parts);
    expect(merged.ranges).toEqual([parts[2], parts[0], parts[1]].flatMap(({ ranges }) => ranges));
    expect(merged.soups).toBe(8);
    expect(mergeCensuses(parts.reverse())).toEqual(merged);
  });

  test('refuses to count a soup twice, even under two seeds', () => {
    expect(() => mergeCensuses([part(0, 5), part(4, 2)])).toThrow(/overlap, so the soup "m4"/);
    expect(() => mergeCensuses([part(0, 2, { seed: 'm1' }), part(9, 2)])).toThrow(/overlap, so the soup "m10"/);
    expect(mergeCensuses([part(0, 2, { seed: 'm1' }), part(0, 10), part(0, 2, { seed: 'm0' })]).soups).toBe(14);
  });

  test('refuses another rule or symmetry, whatever the rule is called', () => {
    expect(() => mergeCensuses([part(0, 1), part(1, 1, { rule: 'HighLife' })])).toThrow(/"B3\/S23" and "B36\/S23"/);
    expect(() => mergeCensuses([part(0, 1), part(1, 1, { symmetry: 'D2_x' })])).toThrow(/C1 and D2_x/);
    const own = (first, next) => part(first, 1, { rule: defineRule({ states: 2, name: 'Mine', next }) });
    expect(() => mergeCensuses([own(0, () => 0), own(1, (cell) => cell)])).toThrow(/two rules called "Mine"/);
    expect(mergeCensuses([own(0, () => 0), own(1, () => 0)]).soups).toBe(2);
  });

  describe('under a function that reaches further than one cell', () => {
    const row = (length) => Array.from({ length }, (_, i) => [(i % 7) - 3, 1 + Math.floor(i / 7)]);
    const own = (neighbourhood, next) => defineRule({ states: 2, name: 'Mine', neighbourhood, next });
    const merge = (...rules) => mergeCensuses(rules.map((rule, first) => part(first, 1, { rule })));
    const dies = () => 0;

    test('tells apart two that differ in a single case', () => {
      const rare = (cell, around) => cell & +around.every((state, i) => state === i % 2);
      const rules = [own(row(17), dies), own(row(17), rare)];
      const [first, second] = rules.map((rule) => part(0, 0, { rule }).ruleDigest.split(':'));
      expect(first[0], 'the random boards miss that case').toBe(second[0]);
      expect(() => merge(...rules)).toThrow(/are of two rules called "Mine"/);
    });

    test('knows one that is made twice, whatever the order of its neighbours', () => {
      const first = own(row(8), (cell, around) => cell & around[0]);
      const second = own(row(8).reverse(), (cell, around) => cell & around[7]);
      expect(merge(first, second).soups).toBe(2);
    });

    test('compares rules with inputs by their tables, however wide they are', () => {
      const counting = (range, born) =>
        defineRule({
          states: 2,
          name: 'Mine',
          inputs: { alive: { count: 1, over: { shape: 'square', range } }, odd: { parity: 'generation' } },
          next: (_, { alive, odd }) => +(odd === 1 && alive === born),
        });
      expect(merge(counting(3, 48), counting(3, 48)).soups).toBe(2);
      expect(() => merge(counting(3, 48), counting(3, 47))).toThrow(/are of two rules/);
      expect(() => merge(counting(3, 48), counting(4, 48))).toThrow(/are of two rules/);
    });

    test('takes one with too many cases to compare only for itself', () => {
      const rule = own(row(25), dies);
      expect(merge(rule, rule).soups).toBe(2);
      expect(() => merge(rule, own(row(25), dies))).toThrow(/may be of two rules called "Mine".*too many cases/);
    });

    test('goes on from a census of 1.1.0 once that has the new digest, and under a 3×3 rule at once', () => {
      const keeps = (cell) => cell;
      const stored = { ...part(0, 1), rule: 'Mine', ruleDigest: '46742437de4b024f' };
      expect(mergeCensuses([stored, part(1, 1, { rule: own('moore', keeps) })]).soups).toBe(2);
      const later = part(1, 1, { rule: own([[2, 0]], keeps) });
      expect(() => mergeCensuses([stored, later])).toThrow(/only samples the rule.*the newest one's ruleDigest/);
      expect(mergeCensuses([{ ...stored, ruleDigest: later.ruleDigest }, later]).soups).toBe(2);
    });
  });

  test('refuses what is no census, and says where', () => {
    const good = part(0, 1);
    const damaged = (change) => () => mergeCensuses([part(1, 1), { ...good, ...change }]);
    expect(() => mergeCensuses([])).toThrow(/censuses is empty/);
    expect(() => mergeCensuses(good)).toThrow(/it takes an array/);
    expect(() => mergeCensuses([null])).toThrow(/censuses\[0\] is null/);
    expect(damaged({ soups: 2 })).toThrow(/censuses\[1\].soups is 2; it takes the sum of its ranges, 1/);
    expect(damaged({ objects: [{ ...good.objects[0], count: '3' }] })).toThrow(/objects\[0\].count is "3"/);
    expect(damaged({ ranges: [null] })).toThrow(/ranges\[0\].seed is undefined/);
  });
});

// The playground's brush and selection, as its worker does them.

import fc from 'fast-check';
import { createBoard, identify, parsePattern, patterns, randomBoard } from 'flatlife';
import { describe, expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../examples/playground/model';
import { Exhibit } from '../examples/playground/worker/exhibit';
import { createSession, fromSnapshot } from '../examples/playground/worker/session';
import { cellsOf } from '../examples/playground/worker/worlds';
import { holds } from './support/arbitraries';

const glider = parsePattern(patterns.glider);
const block = parsePattern(patterns.block);

function exhibitOf(settings, ...placed) {
  const session = createSession(createBoard(1, 1), { ...DEFAULT_SETTINGS, width: 30, height: 20, ...settings }, {});
  for (const [cells, x, y] of placed) session.world.place(cells, x, y);
  return new Exhibit(session);
}

const listed = ({ session }) =>
  [...cellsOf(session.world).cells()].map(({ x, y, state }) => `${x},${y}=${state}`).sort();

/** A glider's top cell is one to the right of its corner. */
function moveTo(exhibit, [x, y]) {
  const [top] = exhibit.snapshot().selection.cells.toSorted((a, b) => a.y - b.y);
  exhibit.edit({ kind: 'move', by: [x + 1 - top.x, y - top.y] });
}

describe.each(['unbounded', 'torus', 'dead-outside'])('a selection under %s edges', (edges) => {
  const gliderAndBlock = () => {
    const exhibit = exhibitOf({ edges }, [glider, 2, 2], [block, 8, 3]);
    exhibit.choose({ kind: 'select-object', at: [3, 3] });
    return exhibit;
  };

  test('passes over other cells and the edges, and through snapshots, without harm to anything', () => {
    const places = fc.array(fc.tuple(fc.integer({ min: -9, max: 39 }), fc.integer({ min: -9, max: 29 })), {
      maxLength: 5,
    });
    holds(10, places, (moves) => {
      const soup = randomBoard({ width: 20, height: 20, seed: 3 });
      let exhibit = exhibitOf({ edges }, [glider, 2, 2], [soup, 10, 0]);
      const before = listed(exhibit);
      exhibit.choose({ kind: 'select', box: { x: -5, y: -5, width: 12, height: 12 } });
      for (const to of moves) {
        moveTo(exhibit, to);
        const snapshot = exhibit.snapshot();
        exhibit = new Exhibit(fromSnapshot(snapshot), snapshot.selection);
      }
      moveTo(exhibit, [2, 2]);
      expect(listed(exhibit)).toEqual(before);
    });
  });

  test('is the object that is tapped, and is deleted alone', () => {
    const exhibit = gliderAndBlock();
    expect(exhibit.selectionText()).toBe('x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n');
    exhibit.edit({ kind: 'move', by: [6, 0] });
    exhibit.edit({ kind: 'delete' });
    expect(listed(exhibit)).toEqual(listed(exhibitOf({ edges }, [block, 8, 3])));
    expect(exhibit.edit({ kind: 'delete' })).toBe(false);
  });

  test('is back in its place after four turns, or two flips', () => {
    const exhibit = exhibitOf({ edges }, [parsePattern(patterns.lwss), 9, 9]);
    const before = listed(exhibit);
    exhibit.choose({ kind: 'select-all' });
    const seen = ['turn', 'turn', 'turn', 'turn', 'flip', 'flip'].map(
      (kind) => exhibit.edit({ kind }) && `${listed(exhibit)}`,
    );
    expect(seen.map((cells) => cells === `${before}`)).toEqual([false, false, false, true, false, true]);
  });

  test('is duplicated beside itself, and pasted with its middle at the cursor', () => {
    const exhibit = exhibitOf({ edges }, [glider, 2, 2]);
    exhibit.choose({ kind: 'select-all' });
    exhibit.edit({ kind: 'duplicate' });
    exhibit.edit({ kind: 'paste', text: exhibit.selectionText(), at: [20, 10] });
    expect(listed(exhibit)).toEqual(listed(exhibitOf({ edges }, [glider, 2, 2], [glider, 8, 2], [glider, 19, 9])));
  });

  test('is left as it was by a paste that is refused', () => {
    const exhibit = gliderAndBlock();
    const before = exhibit.snapshot();
    for (const text of ['x = 1, y = 1, rule = WireWorld\nC!', '...', 'what?'])
      expect(() => exhibit.edit({ kind: 'paste', text, at: [3, 3] })).toThrow();
    expect(exhibit.snapshot()).toEqual(before);
  });
});

test('a selection that would not fit its board when turned stays as it is', () => {
  const exhibit = exhibitOf({ edges: 'torus' }, [parsePattern('25o!'), 1, 1]);
  exhibit.choose({ kind: 'select-all' });
  expect(() => exhibit.edit({ kind: 'turn' })).toThrow('no room here for 1×25');
  expect(exhibit.session.world.population).toBe(25);
});

test('a selection keeps its states, and stops at the side of a tube', () => {
  const tube = parsePattern('x = 3, y = 1, rule = WireWorld:T0,6\nABC!');
  const exhibit = new Exhibit(createSession(tube, { ...DEFAULT_SETTINGS, rule: 'WireWorld', edges: 'tube' }, {}));
  exhibit.choose({ kind: 'select-all' });
  exhibit.edit({ kind: 'flip' });
  exhibit.edit({ kind: 'move', by: [101, 100] });
  expect(listed(exhibit)).toEqual(['100,2=3', '101,2=2', '102,2=1']);
});

test('on hexagons, a turn is a sixth, and neither it nor a flip spoils an oscillator', () => {
  const rule = 'B2/S34H';
  const exhibit = exhibitOf({ rule }, [parsePattern('2o!'), 0, 0]);
  exhibit.choose({ kind: 'select-all' });
  const shapes = ['turn', 'turn', 'turn', 'turn', 'flip', 'turn'].map((kind) => {
    exhibit.edit({ kind });
    expect(identify(cellsOf(exhibit.session.world), { rule }).apgcode).toBe('xp2_3');
    return exhibit.selectionText().split('\n')[1];
  });
  expect(shapes).toEqual(['o$bo!', 'o$o!', '2o!', 'o$bo!', 'o$o!', '2o!']);
});

test.each([
  ['B3/S23', 1, 1],
  ['B3/S23', 5, 21],
  ['B2/S34H', 3, 7],
  ['B2/S34H', 5, 19],
])('under %s a brush %i wide paints %i cells, and erases them', (rule, width, count) => {
  const exhibit = exhibitOf({ rule });
  exhibit.edit({ kind: 'draw', cells: [[4, 4]], width, ink: 1 });
  expect(listed(exhibit)).toHaveLength(count);
  exhibit.edit({ kind: 'draw', cells: [[4, 4]], width, ink: 0 });
  expect(listed(exhibit)).toEqual([]);
});

// How a run is cut into submissions, on made-up GPUs. The shaders are tested in test/browser/gpu.test.ts.

import { expect, test } from 'vitest';
import { Pace } from '../src/gpu/pace';

/** The milliseconds that each of a long run's submissions takes. */
function timesOn(pace, instructionsAMillisecond, roundTrip) {
  return Array.from({ length: 20 }, () => {
    const time = roundTrip + pace.budget / instructionsAMillisecond;
    pace.record(pace.budget, time);
    return time;
  });
}

test.each([
  ['a weak GPU', 2e7, 1, 20],
  ['a strong GPU', 2e10, 1, 20],
  ['a slow round trip', 2e10, 100, 250],
])('submissions settle on their aim with %s, and none nears a watchdog', (_, speed, roundTrip, aim) => {
  const pace = new Pace();
  pace.record(0, roundTrip);
  const times = timesOn(pace, speed, roundTrip);
  expect(times.at(-1)).toBeCloseTo(aim, 0);
  expect(Math.max(...times)).toBeLessThan(300);
});

test('short runs neither shrink the submissions of a long one nor swell them', () => {
  const pace = new Pace();
  pace.record(0, 1);
  timesOn(pace, 2e9, 1);
  const { budget } = pace;
  for (const milliseconds of [0, 1, 2]) pace.record(1e7, milliseconds);
  expect(pace.budget).toBe(budget);
});

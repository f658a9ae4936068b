import { expect, test } from 'vitest';
import { verdict } from '../bench/support/verdict.js';

test.each([
  [[0.97, 1, 1.01, 1.02, 8], 'no difference'],
  [[1.02, 1.03, 1.03, 1.04, 1.04], 'no difference'],
  [[1.4, 1.45, 1.5, 1.55, 1.6], '1.50× as slow'],
  [[0.1, 0.49, 0.5, 0.52, 1], '2.00× as fast'],
  [[0.9, 0.92, 1, 1.1, 1.1], 'too noisy'],
  [[1.1, 1.2, 3, 8, 8], 'too noisy'],
])('a benchmark whose ratios are %j says %s', (ratios, words) => expect(verdict(ratios)).toBe(words));

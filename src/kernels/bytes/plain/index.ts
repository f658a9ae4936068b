import type { Ask, Automaton, Callback } from '../../../rules/automaton';
import { type Sweep, sweepOfDifferences } from '../sweep';
import { compilePlainSweep } from './program-sweep';

function callbackOf(rule: Automaton): Callback {
  return (
    rule.callback ?? {
      taps: rule.taps,
      create: () => rule.next,
      blame: (_cell, _neighbours, _site, failure) => (failure as { cause: Error }).cause,
    }
  );
}

/** The sweep for a rule with no program: gather each cell's neighbours, and call a function. */
function sweepByCalling(rule: Automaton): Sweep {
  const { states } = rule;
  const { taps, create, blame } = callbackOf(rule);
  const next = create();
  const neighbours = new Uint8Array(taps.length);
  const offsets = new Int32Array(taps.length);
  // The usual four or eight neighbours are spelt out, which is faster than a loop.
  const spelt = taps.length >= 8 ? 8 : taps.length & 4;

  return ({ cells, width, height, stride, origin }, { cells: into }, corner) => {
    for (let tap = 0; tap < taps.length; tap++) offsets[tap] = taps[tap][1] * stride + taps[tap][0];
    const { 0: a = 0, 1: b = 0, 2: c = 0, 3: d = 0, 4: e = 0, 5: f = 0, 6: g = 0, 7: h = 0 } = offsets;
    const site = { ...corner };
    // The neighbours are gathered again, since the function may have changed its array.
    const failed = (at: number, failure: Parameters<typeof blame>[3]) =>
      blame(
        cells[at],
        Uint8Array.from(offsets, (offset) => cells[at + offset]),
        site,
        failure,
      );
    for (let y = 0; y < height; y++, site.y++) {
      site.x = corner.x;
      for (let at = origin + y * stride, end = at + width; at < end; at++, site.x++) {
        if (spelt) {
          neighbours[0] = cells[at + a];
          neighbours[1] = cells[at + b];
          neighbours[2] = cells[at + c];
          neighbours[3] = cells[at + d];
        }
        if (spelt > 4) {
          neighbours[4] = cells[at + e];
          neighbours[5] = cells[at + f];
          neighbours[6] = cells[at + g];
          neighbours[7] = cells[at + h];
        }
        for (let tap = spelt; tap < offsets.length; tap++) neighbours[tap] = cells[at + offsets[tap]];
        let answer: unknown;
        try {
          answer = next(cells[at], neighbours, site);
        } catch (cause) {
          throw failed(at, { cause });
        }
        if (typeof answer !== 'number' || (answer | 0) !== answer || answer < 0 || answer >= states)
          throw failed(at, { answer });
        into[at] = answer;
      }
    }
  };
}

/** A rule's sweep in plain JavaScript. It has scratch space of its own, so a function that it calls may use another. */
export function plainSweep(rule: Automaton): Sweep {
  if (rule.differences) return sweepOfDifferences(plainSweep(rule.differences.of), rule.differences);
  const { program } = rule;
  if (!program) return sweepByCalling(rule);
  const ask = rule.createAsk?.() as Ask;
  const sweeps: Sweep[] = [];
  return (from, to, corner) => {
    const phase = corner.generation & (rule.phases - 1);
    sweeps[phase] ??= compilePlainSweep(program(phase), ask);
    sweeps[phase](from, to, corner);
  };
}

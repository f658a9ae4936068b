import { runBatch, signalStart, wiresFor } from '../../../kernels/interpreter';
import { FIRST_INPUT } from '../../../program/gates';
import type { Input, Logic } from '../../../program/logic';
import { directionsNear, directionTo } from '../record';
import { cellsStart, ODD_COLUMNS, oddRowBits, SIDE, wordOfRow } from './layout';

/** One input's bits for a row of a tile, whose present cells start at `start` in each record. */
function inputRow(words: Int32Array, tile: number, start: number, input: Input, row: number): number {
  if (typeof input === 'string') return input === 'odd-column' ? ODD_COLUMNS : oddRowBits(row);
  const y = row + input.dy;
  const at = start + input.plane * SIDE + wordOfRow(y & 31);
  const middle = words[words[tile + directionTo(0, y >> 5)] + at];
  if (!input.dx) return middle;
  const beside = words[words[tile + directionTo(input.dx, y >> 5)] + at];
  return input.dx < 0 ? (middle << 1) | (beside >>> 31) : (middle >>> 1) | (beside << 31);
}

/** Steps one tile in plain JavaScript, and returns the directions that what changed can reach. */
export function stepPlainly({ inputs, circuit }: Logic, words: Int32Array, tile: number, parity: number): number {
  const planes = circuit.outputs.length;
  const wires = wiresFor(circuit);
  for (let i = 0, start = cellsStart(planes, parity); i < inputs.length; i++) {
    const wire = signalStart(FIRST_INPUT + i);
    for (let y = 0; y < SIDE; y++) wires[wire + y] = inputRow(words, tile, start, inputs[i], y);
  }
  runBatch(circuit, wires, SIDE);

  let directions = 0;
  for (let plane = 0, start = tile + cellsStart(planes, parity ^ 1); plane < planes; plane++, start += SIDE) {
    for (let y = 0, wire = signalStart(circuit.outputs[plane]); y < SIDE; y++) {
      const changed = words[start + wordOfRow(y)] ^ wires[wire + y];
      words[start + wordOfRow(y)] = wires[wire + y];
      if (changed) directions |= directionsNear((changed & 1) === 1, y === 0, changed < 0, y === SIDE - 1);
    }
  }
  return directions;
}

import { interpretCircuit, type WordLayout } from '../../../kernels/circuit';
import type { CircuitInput, CircuitProgram } from '../../../program/circuit';
import { directionsNear, directionTo } from '../record';
import { cellsStart, ODD_COLUMNS, oddRowBits, SIDE, wordOfRow } from './layout';

/** One input's bits for a row of a tile, whose present cells start at `start` in each record. */
function inputRow(words: Int32Array, tile: number, start: number, input: CircuitInput, row: number): number {
  if (input.kind === 'parity') return input.of === 'x' ? ODD_COLUMNS : oddRowBits(row);
  const y = row + input.dy;
  const at = start + input.plane * SIDE + wordOfRow(y & 31);
  const middle = words[words[tile + directionTo(0, y >> 5)] + at];
  if (!input.dx) return middle;
  const beside = words[words[tile + directionTo(input.dx, y >> 5)] + at];
  return input.dx < 0 ? (middle << 1) | (beside >>> 31) : (middle >>> 1) | (beside << 31);
}

/** Steps one tile in plain JavaScript, and returns the directions that what changed can reach. */
export function stepPlainly(circuit: CircuitProgram, words: Int32Array, tile: number, parity: number): number {
  const planes = circuit.encoding.length;
  let directions = 0;
  const layout: WordLayout = {
    load(input, wires, wire) {
      for (let y = 0, start = cellsStart(planes, parity); y < SIDE; y++)
        wires[wire + y] = inputRow(words, tile, start, input, y);
    },
    store(plane, wires, wire) {
      for (let y = 0, start = tile + cellsStart(planes, parity ^ 1) + plane * SIDE; y < SIDE; y++) {
        const changed = words[start + wordOfRow(y)] ^ wires[wire + y];
        words[start + wordOfRow(y)] = wires[wire + y];
        if (changed) directions |= directionsNear((changed & 1) === 1, y === 0, changed < 0, y === SIDE - 1);
      }
    },
  };
  interpretCircuit(circuit, layout, SIDE);
  return directions;
}

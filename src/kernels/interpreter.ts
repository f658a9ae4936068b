// Runs a circuit in plain JavaScript. Each gate does a whole batch of words, which spreads the cost of choosing it.

import { FIRST_INPUT, type Network, type Signal, TRUE } from '../program/gates';

export const BATCH = 128;

export function signalStart(signal: Signal): number {
  return signal * BATCH;
}

let sharedWires = /* @__PURE__ */ new Int32Array(0);

/** Room for a batch of words on each signal. Every network shares it. */
export function wiresFor({ inputs, gates }: Network): Int32Array {
  const length = signalStart(FIRST_INPUT + inputs + gates.length);
  if (sharedWires.length < length)
    sharedWires = new Int32Array(length).fill(-1, signalStart(TRUE), signalStart(TRUE + 1));
  return sharedWires;
}

export function runBatch({ inputs, gates }: Network, wires: Int32Array, words: number): void {
  for (let index = 0; index < gates.length; index++) {
    const gate = gates[index];
    const a = signalStart(gate.a);
    const b = signalStart(gate.b);
    const out = signalStart(FIRST_INPUT + inputs + index);
    if (gate.operation === 'and') for (let i = 0; i < words; i++) wires[out + i] = wires[a + i] & wires[b + i];
    else if (gate.operation === 'or') for (let i = 0; i < words; i++) wires[out + i] = wires[a + i] | wires[b + i];
    else if (gate.operation === 'xor') for (let i = 0; i < words; i++) wires[out + i] = wires[a + i] ^ wires[b + i];
    else for (let i = 0; i < words; i++) wires[out + i] = wires[a + i] & ~wires[b + i];
  }
}

// Packed engines keep one bit of every cell in each plane. Plane 0 says which cells are alive, and is the only one that
// neighbours see. A Generations rule adds planes that hold the state in binary, low bit first.

import { ITSELF } from '../../board/neighbourhood';
import { binaryEncoding, bitInput, type CircuitProgram, NINE } from '../../program/circuit';
import { evaluate, FIRST_INPUT, type Network, NetworkBuilder, type Signal } from '../../program/gates';
import { synthesise } from '../../program/synthesis';

/** Generations: a cell that is born, fails to survive or is dying moves on to the next state, and the last state to 0. */
function withAgeing(twoState: Network, states: number, bits: number): Network {
  const inputs = 9 + bits;
  const network = new NetworkBuilder(inputs);
  const signals = Array.from({ length: FIRST_INPUT + inputs }, (_, signal) => signal);
  const stateBits = signals.splice(FIRST_INPUT + 9);
  const [odd, ...higher] = stateBits;
  const [isAliveNext] = evaluate(twoState, signals, (operation, a, b) => network.add(operation, a, b));
  const dying = higher.reduce((a, b) => network.add('or', a, b));
  const isLast = stateBits.filter((_, bit) => ((states - 1) >> bit) & 1).reduce((a, b) => network.add('and', a, b));

  const lives = network.add('andNot', isAliveNext, dying);
  let carry: Signal = network.add('andNot', odd, lives);
  const nextHigher = higher.map((bit) => {
    const sum = network.add('xor', bit, carry);
    carry = network.add('and', bit, carry);
    return sum;
  });
  const nextBits = [network.add('or', lives, network.add('andNot', dying, odd)), ...nextHigher];
  // When the states use up the bits, the sum wraps round by itself.
  return network.finish([
    lives,
    ...nextBits.map((bit) => (states === 1 << bits ? bit : network.add('andNot', bit, isLast))),
  ]);
}

export function lifeCircuit(table: Uint8Array, states: number): CircuitProgram {
  const twoState = synthesise(table);
  const binary = binaryEncoding(states);
  const nine = NINE.map((tap) => bitInput(tap, 0));
  if (states === 2) return { encoding: binary, inputs: nine, body: twoState };
  return {
    encoding: [{ mask: 0xff, value: 1 }, ...binary],
    inputs: [...nine, ...binary.map((_, bit) => bitInput(ITSELF, bit + 1))],
    body: withAgeing(twoState, states, binary.length),
  };
}

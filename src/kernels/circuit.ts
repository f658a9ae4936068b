// The compiler for circuits, on both targets.
//
// A rule supplies a program, which says what to compute. An engine supplies a layout, which says where the bits lie: in
// bands, tiles or HashLife's leaves. Joining them is the same for all: load each input, run the gates, store each plane.

import type { CircuitInput, CircuitProgram } from '../program/circuit';
import { evaluate, FIRST_INPUT, type Network, TRUE } from '../program/gates';
import type { Block } from './wasm/block';
import { type Code, int } from './wasm/instructions';
import * as v128 from './wasm/v128';

/** Where one vector of cells lies. */
export interface VectorLayout {
  load(input: CircuitInput): Code;
  store(plane: number, bits: Code): void;
}

const GATES = { and: v128.and, or: v128.or, xor: v128.xor, andNot: v128.andNot };

/** Adds to a block the WebAssembly for one vector of cells. */
export function compileCircuit(block: Block, { inputs, body }: CircuitProgram, layout: VectorLayout): void {
  const given = [v128.splat32(int(0)), v128.splat32(int(-1)), ...inputs.map(layout.load)];
  const planes = evaluate(body, given, (operation, a, b) => block.let(GATES[operation](a, b)));
  for (const [plane, bits] of planes.entries()) layout.store(plane, bits);
}

/** The most words that JavaScript takes at once. It cannot compile without `eval`, so each gate does a batch, which spreads the cost of choosing it. */
export const BATCH = 128;

/** Where a batch of words lies. Each method copies them into `wires` from `start` on, or out. */
export interface WordLayout {
  load(input: CircuitInput, wires: Int32Array, start: number): void;
  store(plane: number, wires: Int32Array, start: number): void;
}

/** A batch of words for each signal. This is scratch space, which holds nothing from one call to the next. */
let sharedWires = /* @__PURE__ */ new Int32Array(0);

function runGates({ inputs, gates }: Network, wires: Int32Array, words: number): void {
  for (let index = 0; index < gates.length; index++) {
    const gate = gates[index];
    const a = gate.a * BATCH;
    const b = gate.b * BATCH;
    const out = (FIRST_INPUT + inputs + index) * BATCH;
    if (gate.operation === 'and') for (let i = 0; i < words; i++) wires[out + i] = wires[a + i] & wires[b + i];
    else if (gate.operation === 'or') for (let i = 0; i < words; i++) wires[out + i] = wires[a + i] | wires[b + i];
    else if (gate.operation === 'xor') for (let i = 0; i < words; i++) wires[out + i] = wires[a + i] ^ wires[b + i];
    else for (let i = 0; i < words; i++) wires[out + i] = wires[a + i] & ~wires[b + i];
  }
}

/** Runs a circuit on a batch of so many words. */
export function interpretCircuit({ inputs, body }: CircuitProgram, layout: WordLayout, words: number): void {
  const length = (FIRST_INPUT + body.inputs + body.gates.length) * BATCH;
  if (sharedWires.length < length) sharedWires = new Int32Array(length).fill(-1, TRUE * BATCH, (TRUE + 1) * BATCH);
  const wires = sharedWires;
  for (let i = 0; i < inputs.length; i++) layout.load(inputs[i], wires, (FIRST_INPUT + i) * BATCH);
  runGates(body, wires, words);
  for (let plane = 0; plane < body.outputs.length; plane++) layout.store(plane, wires, body.outputs[plane] * BATCH);
}

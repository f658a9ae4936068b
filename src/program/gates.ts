/** A wire of a circuit: the two constants, then the inputs, then one for each gate. */
export type Signal = number;
export const FALSE = 0;
export const TRUE = 1;
export const FIRST_INPUT = 2;

/** `andNot` is `a & ~b`, one instruction on a vector unit. */
export type Operation = 'and' | 'or' | 'xor' | 'andNot';

export interface Gate {
  readonly operation: Operation;
  readonly a: Signal;
  readonly b: Signal;
}

/** Gates in an order in which they can run. */
export interface Network {
  readonly inputs: number;
  readonly gates: readonly Gate[];
  readonly outputs: readonly Signal[];
}

/** Runs a network over any kind of value: truth tables, WebAssembly variables, another network's signals. */
export function evaluate<Value>(
  { gates, outputs }: Network,
  constantsAndInputs: readonly Value[],
  apply: (operation: Operation, a: Value, b: Value) => Value,
): Value[] {
  const values = [...constantsAndInputs];
  for (const { operation, a, b } of gates) values.push(apply(operation, values[a], values[b]));
  return outputs.map((signal) => values[signal]);
}

export class NetworkBuilder {
  private readonly gates: Gate[] = [];

  constructor(private readonly inputs: number) {}

  add(operation: Operation, a: Signal, b: Signal): Signal {
    return FIRST_INPUT + this.inputs + this.gates.push({ operation, a, b }) - 1;
  }

  /** The network of just those gates that the outputs need. */
  finish(outputs: readonly Signal[]): Network {
    const kept = new NetworkBuilder(this.inputs);
    const renamed: Signal[] = [];
    const keep = (signal: Signal): Signal => {
      const gate = this.gates[signal - FIRST_INPUT - this.inputs];
      renamed[signal] ??= gate ? kept.add(gate.operation, keep(gate.a), keep(gate.b)) : signal;
      return renamed[signal];
    };
    return { inputs: this.inputs, gates: kept.gates, outputs: outputs.map(keep) };
  }
}

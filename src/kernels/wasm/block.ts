import { evaluate, type Network } from '../../program/gates';
import { getOrCreate } from '../../support/cache';
import { type Code, int } from './instructions';
import type { Locals, Variable } from './module';
import * as v128 from './v128';

const GATES = { and: v128.and, or: v128.or, xor: v128.xor, andNot: v128.andNot };

/** Straight-line vector code in which nothing is computed twice. That is how neighbouring rows come to share sums. */
export class Block {
  readonly code: Code[] = [];
  private readonly known = new Map<string, Variable>();

  constructor(private readonly locals: Locals) {}

  /** A variable that holds this value. The value's own variables must not change within the block. */
  let(value: Code, type: 'int' | 'vector' = 'vector'): Variable {
    return getOrCreate(this.known, `${value}`, () => {
      const variable = this.locals[type]();
      this.code.push(variable.set(value));
      return variable;
    });
  }

  /** The circuit's outputs for these inputs. */
  circuit(circuit: Network, inputs: readonly Code[]): Code[] {
    const constants = [v128.splat32(int(0)), v128.splat32(int(-1))];
    return evaluate(circuit, [...constants, ...inputs], (operation, a, b) => this.let(GATES[operation](a, b)));
  }
}

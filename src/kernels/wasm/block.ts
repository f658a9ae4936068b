import { getOrCreate } from '../../support/cache';
import type { Code } from './instructions';
import type { Locals, Variable } from './module';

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
}

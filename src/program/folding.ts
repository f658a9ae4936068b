import { getOrCreate } from '../support/cache';
import { evaluate, FALSE, FIRST_INPUT, type Network, NetworkBuilder, type Operation, type Signal, TRUE } from './gates';

export function inputSignals(count: number, first = 0): Signal[] {
  return Array.from({ length: count }, (_, input) => FIRST_INPUT + first + input);
}

/** A builder that adds no gate twice, and none whose answer is plain. Callers may then write the general case. */
export class FoldingBuilder extends NetworkBuilder {
  private readonly added = new Map<string, Signal>();

  override add(operation: Operation, a: Signal, b: Signal): Signal {
    if (operation === 'andNot') {
      if (a === b || a === FALSE || b === TRUE) return FALSE;
      if (b === FALSE) return a;
    } else {
      // The constants are the lowest signals, so they end up as `a`.
      if (a > b) return this.add(operation, b, a);
      if (a === b) return operation === 'xor' ? FALSE : a;
      if (a === FALSE) return operation === 'and' ? a : b;
      if (a === TRUE && operation !== 'xor') return operation === 'or' ? a : b;
    }
    return getOrCreate(this.added, `${a}${operation}${b}`, () => super.add(operation, a, b));
  }

  any(signals: readonly Signal[]): Signal {
    return signals.reduce((a, b) => this.add('or', a, b), FALSE);
  }

  /** `condition ? high : low` */
  choose(condition: Signal, high: Signal, low: Signal): Signal {
    if (high === TRUE) return this.add('or', condition, low);
    if (high === FALSE) return this.add('andNot', low, condition);
    if (low === TRUE) return this.add('xor', low, this.add('andNot', condition, high));
    return this.add('xor', low, this.add('and', condition, this.add('xor', high, low)));
  }

  /** `values[n]`, where n has these bits, lowest first, and is never past the end. */
  select(bits: readonly Signal[], values: readonly Signal[]): Signal {
    if (values.length === 1) return values[0];
    const top = 31 - Math.clz32(values.length - 1);
    const [low, high] = [values.slice(0, 1 << top), values.slice(1 << top)];
    if (high.every((value, i) => value === low[i])) return this.select(bits, low);
    return this.choose(bits[top], this.select(bits, high), this.select(bits, low));
  }

  /** Another network's outputs, given these signals as its inputs. */
  include(network: Network, inputs: readonly Signal[]): Signal[] {
    return evaluate(network, [FALSE, TRUE, ...inputs], (operation, a, b) => this.add(operation, a, b));
  }
}

import type { Automaton } from '../../rules/automaton';
import type { PlaneEngine } from '../plane/engine';
import { HashLifeEngine } from './engine';

/** Why HashLife cannot run this rule, if it cannot. */
export function hashLifeObjection(rule: Automaton): string | undefined {
  if (rule.varies) return 'it varies with place, time or chance';
  if (rule.reach > 1) return 'it reaches beyond the 3×3 neighbourhood';
  return undefined;
}

export function createHashLifeEngine(rule: Automaton, maxBytes: number, generation: bigint): PlaneEngine {
  return new HashLifeEngine(rule, maxBytes, generation);
}

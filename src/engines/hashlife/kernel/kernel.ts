import { hasVectorMemory } from '../../../kernels/memory';
import { compile, type Definition, type Module } from '../../../kernels/wasm/module';
import { once } from '../../../support/cache';
import { runLeaves, shortLeaps, wholeLeaps, workOut } from './leaps';
import { fillIndex, internAll, leafTable, NODE_TABLE } from './tables';

/** The part of a kernel that depends on the rule. */
export interface Base {
  readonly leafLevel: number;
  readonly leafWords: number;
  /** What `step` needs at `RULE_DATA`, if anything. */
  readonly data?: ArrayLike<number>;
  /** Takes the addresses of four leaves and of their result, the generations, which may be none, and the phase. */
  readonly step: Definition;
}

export type KernelFunction = 'workOut' | 'indexNodes' | 'indexLeaves';

export interface Kernel {
  readonly data: ArrayLike<number>;
  module(): Module<KernelFunction>;
}

/** Undefined where there is no WebAssembly. Nothing is compiled until it is first run. */
export function createKernel({ leafLevel, leafWords, data = [], step }: Base): Kernel | undefined {
  if (!hasVectorMemory()) return undefined;
  const leaves = leafTable(leafWords);
  const module = once(
    () =>
      compile({
        workOut: workOut(leafLevel + 1),
        wholeLeaps,
        shortLeaps: shortLeaps(leaves, leafLevel),
        runLeaves: runLeaves(leaves, 1 << (leafLevel - 1)),
        step,
        internNodes: internAll(NODE_TABLE),
        internLeaves: internAll(leaves),
        indexNodes: fillIndex(NODE_TABLE),
        indexLeaves: fillIndex(leaves),
      }) as Module<KernelFunction>,
  );
  return { data, module };
}

import { compile, type Definition, type Exports, link, vectorMemory } from '../../../kernels/wasm/module';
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

/** A kernel's functions, and the memory that they work in. */
export interface Home {
  readonly words: Int32Array;
  readonly functions: Exports<'workOut' | 'step' | 'indexNodes' | 'indexLeaves'>;
}

export interface Kernel {
  readonly data: ArrayLike<number>;
  /** In the one memory that all kernels share. */
  sharedHome(): Home;
  /** In a memory of its own, if one can be had. */
  createHome(bytes: number): Home | undefined;
}

export const SHARED_BYTES = 8 << 20;
const sharedMemory = /* @__PURE__ */ once(() => vectorMemory(SHARED_BYTES));

/** Undefined where there is no WebAssembly. Nothing is compiled until it is first run. */
export function createKernel({ leafLevel, leafWords, data = [], step }: Base): Kernel | undefined {
  const shared = sharedMemory();
  if (!shared) return undefined;
  const leaves = leafTable(leafWords);
  const module = once(() =>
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
    }),
  );
  const homeIn = (memory: WebAssembly.Memory) => ({
    words: new Int32Array(memory.buffer),
    functions: link(memory, module()),
  });
  return {
    data,
    sharedHome: once(() => homeIn(shared)),
    createHome(bytes) {
      const memory = vectorMemory(bytes);
      return memory && homeIn(memory);
    },
  };
}

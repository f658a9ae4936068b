// `flatlife/lite`: the same code as the main entry, built with a shorter list of rule families (each families.lite.ts).

export * from './board';
export type { EngineChoice } from './engines/board/choose';
export { type EngineName, engineNames } from './engines/board/engine';
export { type NeighbourCounts, parseRule, type Rule, type RuleLike } from './rules/rule';
export * from './support';
export { type RunOptions, type StepOptions, step } from './worlds/step';

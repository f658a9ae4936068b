export type { Neighbourhood, NeighbourhoodShape } from '../board/neighbourhood';
export { type RuleDifference, ruleDifference } from './difference';
export { formatRuleFile, parseRuleFile } from './file';
export { ruleLattice } from './lattice';
export type { ChanceContext, RuleContext } from './own/context';
export { type DefineBlockRuleOptions, defineBlockRule } from './own/define-block-rule';
export { type DefineRuleOptions, defineRule, elementaryRule } from './own/define-rule';
export type { RuleInput } from './own/inputs';
export { type NeighbourCounts, parseRule, type Rule, type RuleLike } from './rule';

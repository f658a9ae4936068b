export type { Neighbourhood, NeighbourhoodShape } from '../board/neighbourhood';
export { type RuleDifference, ruleDifference } from './difference';
export { formatRuleFile, parseRuleFile } from './file';
export { ruleLattice } from './lattice';
export type { RuleContext } from './own/context';
export { type DefineBlockRuleOptions, defineBlockRule } from './own/define-block-rule';
export { type DefineRuleOptions, defineRule } from './own/define-rule';
export { elementaryRule } from './own/elementary-rule';
export { type NeighbourCounts, parseRule, type Rule, type RuleLike } from './rule';

// From a rule's text to the rule.

import { defineRule, parseRule, parseRuleFile, type Rule, rulePalette } from 'flatlife';
import { nameInRuleFile } from '../contents';
import type { CellState, Parameter, RuleSource } from '../model';
import { capitalised, parseTyped } from '../words';
import { MODELS } from './models';
import type { Model } from './models/model';

/** A preset's rule is named by its family, and then by its parameter unless that is the default: `Ising-2.5`. */
const MODEL_NAME = /^([a-z]+)(?:-(\d+(?:\.\d+)?))?$/;

const partsOf = (rule: string) => MODEL_NAME.exec(rule.toLowerCase().replaceAll(' ', '')) ?? [];

export function modelOf({ rule, ruleFile }: RuleSource): Model | undefined {
  const [, name, value] = partsOf(rule);
  const model = MODELS.find(({ family }) => family.toLowerCase() === name);
  return ruleFile || (value && !model?.parameter) ? undefined : model;
}

export function parameterOf(source: RuleSource): Parameter | undefined {
  const model = modelOf(source);
  if (!model?.parameter) return undefined;
  const [, , value = model.parameter.value] = partsOf(source.rule);
  return { ...model.parameter, family: model.family, value: Number(value) };
}

function ruleOfModel(model: Model, parameter: Parameter | undefined): Rule {
  if (!parameter) return model.rule(model.family, 0);
  const { family, min, max, step, value } = parameter;
  if (value < min || value > max || (step === 1 && value % 1))
    throw new RangeError(`${family} takes a ${step === 1 ? 'whole ' : ''}number from ${min} to ${max}, not ${value}`);
  return model.rule(value === model.parameter?.value ? family : `${family}-${value}`, value);
}

export function readRule(source: RuleSource): Rule {
  const { rule: name, ruleFile } = source;
  // An old table or tree has no name inside it, and goes by that of its file.
  if (ruleFile)
    return nameInRuleFile(ruleFile) ? parseRuleFile(ruleFile) : parseRule({ ...parseRuleFile(ruleFile), name });
  const model = modelOf(source);
  return model ? ruleOfModel(model, parameterOf(source)) : parseTyped(parseRule, name);
}

/** Holds any cells, so that a pattern whose rule is missing can still be shown. */
export const standInRule = () => defineRule({ states: 256, neighbourhood: [[0, -1]], next: (cell) => cell });

export function statesOf(rule: Rule): CellState[] {
  return rulePalette(rule).map((colour, state) => ({
    name: capitalised(rule.stateNames?.[state] ?? (state ? `state ${state}` : 'empty')),
    colour: `rgb(${colour.join(' ')})`,
  }));
}

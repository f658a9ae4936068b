// The commands that say what a pattern is, and what becomes of it.

import { analyse, createWorld, type Measures, measure, type Pattern, type Rule, summarise } from 'flatlife';
import { faultIn, messageOf } from './errors';
import { labelOf } from './input/bytes';
import { type ReadOptions, readPattern } from './input/pattern';
import { chooseRule, type RuleOptions, withoutGrid } from './input/rule';
import { toJson } from './output/json';
import { Progress } from './output/progress';
import { tableOf } from './output/table';
import { hasReader, note, print, printable } from './output/terminal';

interface QuestionOptions extends RuleOptions, ReadOptions {
  edges?: 'unbounded';
  limit: number;
  json?: boolean;
}

interface Question {
  readonly rule: Rule | undefined;
  readonly limit: number;
  onProgress(generation: number): void;
}

function onPlane(pattern: Pattern, rule: Rule | undefined, { edges }: QuestionOptions): Pattern {
  if (!pattern.grid) return pattern;
  if (edges) return createWorld(pattern, { rule, edges }).toPattern();
  throw new Error(
    'it has a grid: add --edges unbounded to ask about its cells on the plane, or use run --stop-when settled',
  );
}

async function ask<Answer>(
  answer: (pattern: Pattern, question: Question) => Answer,
  argument: string,
  options: QuestionOptions,
): Promise<Answer> {
  const input = await readPattern(argument, options);
  const { limit } = options;
  const progress = new Progress(limit);
  const onProgress = (generation: number) => progress.show(generation, `generations of ${labelOf(argument)}`);
  try {
    const rule = withoutGrid(await chooseRule(input, options));
    return answer(onPlane(input.pattern, rule, options), { rule, limit, onProgress });
  } catch (error) {
    throw faultIn(labelOf(argument), error);
  }
}

/** The measures that apply, rounded as LifeWiki rounds them. */
function measuresInWords(measures: Measures): string {
  const { minPopulation, maxPopulation, mod, heat, volatility, strictVolatility, minRule, maxRule } = measures;
  const rows = Object.entries({
    population: minPopulation === maxPopulation ? minPopulation : `${minPopulation} to ${maxPopulation}`,
    mod,
    heat: heat?.toFixed(1),
    volatility: volatility?.toFixed(2),
    'strict volatility': strictVolatility?.toFixed(2),
    'minimum rule': minRule,
    'maximum rule': maxRule,
  });
  return tableOf(
    rows.flatMap(([name, value]) => (value === null || value === undefined ? [] : [[name, `${value}`]])),
    '  ',
  );
}

export async function identifyCommand(argument: string, options: QuestionOptions): Promise<void> {
  const measures = await ask(measure, argument, options);
  if (options.json) print(`${toJson(measures)}\n`);
  else if (measures.kind !== 'unknown') print(`${summarise(measures)}\n${measuresInWords(measures)}`);
  else print(`unknown: it explodes, or does not return to its own shape within ${options.limit} generations\n`);
}

async function fateOf(argument: string, options: QuestionOptions): Promise<string> {
  const fate = await ask(analyse, argument, options);
  if (options.json) return `${toJson({ pattern: argument, ...fate })}\n`;
  const objects = fate.objects.map(({ count, name, apgcode }) => [count, name ?? '', apgcode ?? 'with no apgcode']);
  return `${printable(labelOf(argument))}: ${summarise(fate)}\n${tableOf(objects, '  ')}`;
}

/** A pattern that fails does not keep the others from their turn. */
export async function analyseCommand(patterns: string[], options: QuestionOptions): Promise<void> {
  for (const argument of patterns) {
    if (!hasReader()) return;
    try {
      print(await fateOf(argument, options));
    } catch (error) {
      note(`flatlife: ${messageOf(error)}`);
      process.exitCode = 1;
    }
  }
}

// A rule of one's own, as a JavaScript module. Importing runs its code, so the path must be one that the user typed.

import { realpathSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { createBoard, createSimulation, parseRule, type Rule, type RuleLike } from 'flatlife';
import { codeOf, faultIn, messageOf, naming } from '../errors';

export const MODULE_PATH = /\.[cm]?js$/i;

export interface RuleModule {
  readonly rule: Rule;
  /** Whether it depends on chance, place or time, so that it needs a board and a seed. */
  readonly varies: boolean;
}

/** A rule does not say so itself, but these are the rules for which a simulation refuses to look for cycles. */
function varies(rule: Rule): boolean {
  try {
    createSimulation(createBoard(2, 2), { rule, detectCycles: true });
    return false;
  } catch (error) {
    if (error instanceof RangeError) return true;
    throw error;
  }
}

/** `:line:column` of the innermost call in the module itself, if the error came through one. */
function placeIn(url: string, error: unknown): string {
  const afterUrl = (error as Error | undefined)?.stack?.split(`${url}:`)[1] ?? '';
  return /^\d+:\d+/.exec(afterUrl)?.[0].replace(/^/, ':') ?? '';
}

async function exportsOf(path: string): Promise<{ default?: unknown }> {
  const url = naming(path, () => pathToFileURL(realpathSync(path)).href);
  try {
    return await import(url);
  } catch (error) {
    if (codeOf(error) === 'ERR_MODULE_NOT_FOUND' && messageOf(error).includes("package 'flatlife'"))
      throw new Error(`${path}: it imports flatlife, which is not installed there; run npm install flatlife beside it`);
    throw faultIn(path + placeIn(url, error), error);
  }
}

export async function importRule(path: string): Promise<RuleModule> {
  const { default: exported } = await exportsOf(path);
  return naming(path, () => {
    if (exported === undefined) throw new Error('it has no default export; write export default defineRule({ … })');
    if (typeof exported === 'function')
      throw new Error('its default export is a function; export a rule, as defineRule returns one');
    const rule = parseRule(exported as RuleLike);
    return { rule, varies: varies(rule) };
  });
}

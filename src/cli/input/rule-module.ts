// A rule of one's own, as a JavaScript module. Importing runs its code, so the path must be one that the user typed.

import { realpathSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { createBoard, createSimulation, type Layers, parseRule, type Rule, type RuleLike } from 'flatlife';
import { codeOf, faultIn, messageOf, naming } from '../errors';
import type { Size } from '../values';

export const MODULE_PATH = /\.[cm]?js$/i;

export interface RuleModule {
  readonly rule: Rule;
  /** Whether it depends on chance, place or time, so that it needs a board and a seed. */
  readonly varies: boolean;
  /** The export `layers`, if the rule reads any. */
  readonly layers?: Layers | undefined;
  /** The size of those layers, and so of the board. */
  readonly size?: Size | undefined;
}

const ANY_SIZE: Size = { width: 2, height: 2 };

const BARE_WIDTH = 32;

/** The size of the first layer. If that is no board, `checkLayers` says what is wrong with it. */
function sizeOf(layers: Layers | undefined): Size | undefined {
  const [layer] = Object.values(layers ?? {});
  const { width, height } = ArrayBuffer.isView(layer)
    ? { width: BARE_WIDTH, height: layer.length / BARE_WIDTH }
    : (layer ?? {});
  return [width, height].every((side) => Number.isInteger(side) && side > 0) ? { width, height } : undefined;
}

/** Refuses layers that do not suit the rule, or each other. */
function checkLayers(rule: Rule, layers: Layers | undefined, { width, height } = ANY_SIZE): void {
  try {
    createSimulation(createBoard(width, height), { rule, layers });
  } catch (error) {
    const missing = !layers && /^layers\.(.*) is missing/.exec(messageOf(error))?.[1];
    if (missing) throw new Error(`its rule reads a layer; write export const layers = { ${missing}: board }`);
    throw error;
  }
}

/** A rule does not say so itself, but these are the rules for which a simulation refuses to look for cycles. */
function varies(rule: Rule, layers: Layers | undefined, { width, height } = ANY_SIZE): boolean {
  try {
    createSimulation(createBoard(width, height), { rule, layers, detectCycles: true });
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

async function exportsOf(path: string): Promise<{ default?: unknown; layers?: Layers }> {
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
  const { default: exported, layers } = await exportsOf(path);
  return naming(path, () => {
    if (exported === undefined) throw new Error('it has no default export; write export default defineRule({ … })');
    if (typeof exported === 'function')
      throw new Error('its default export is a function; export a rule, as defineRule returns one');
    const rule = parseRule(exported as RuleLike);
    const size = sizeOf(layers);
    checkLayers(rule, layers, size);
    return { rule, varies: varies(rule, layers, size), layers: size && layers, size };
  });
}

// Puts the value of each numeric constant in the places that use it. A bundle has turned `const` into `var`, which V8
// must load on every use, and an app's bundler keeps any `var` that is worked out from another, even if it is not used.

import { createContext, runInContext } from 'node:vm';
import { transformSync } from 'esbuild';

/** A top-level `var NAME = …;` or `var [NAME, NAME] = […];` that has only arithmetic on numbers and other constants. */
const CONSTANT = /^var \[?([A-Z][A-Z\d_, ]*)\]? = ([-+*/%<>|&^~()[\],.\s\dA-Z_e]+|true|false);\n/gm;

export function inlineConstants(code: string): string {
  const values: Record<string, unknown> = createContext();
  const define: Record<string, string> = {};
  const rest = code.replace(CONSTANT, (declaration, list: string) => {
    const names = list.split(', ');
    const used = declaration.slice(declaration.indexOf('=')).match(/\b[A-Z]\w*/g) ?? [];
    if (used.some((name) => !define[name])) return declaration;
    runInContext(declaration, values);
    if (!names.every((name) => Number.isFinite(values[name]) || typeof values[name] === 'boolean')) return declaration;
    for (const name of names) define[name] = `${values[name]}`;
    return '';
  });
  return transformSync(rest, { define }).code;
}

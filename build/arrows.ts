// Writes the functions that `step` uses as arrow functions, which minify to less, and which an app's bundler may not do.
// The others stay as they are, since V8 puts off parsing a module's functions, but not its arrows.

import { transformSync } from 'esbuild';

/** As esbuild prints them. */
const FUNCTION = /^function (\w+)(\([\s\S]*?\)) (\{\n[\s\S]*?^\})\n/gm;
const EXPORTS = /^export \{[^}]*\};/m;

/** An arrow is not hoisted, so a module that calls a function while it loads must define it first. */
export function asArrows(code: string): string {
  const ofStep = transformSync(code.replace(EXPORTS, 'export { step };'), { treeShaking: true }).code;
  const names = new Set([...ofStep.matchAll(FUNCTION)].map(([, name]) => name));
  return code.replace(FUNCTION, (declaration, name: string, parameters: string, body: string) =>
    names.has(name) && !/\bthis\.|\barguments\[/.test(body)
      ? `const ${name} = ${parameters} => ${body};\n`
      : declaration,
  );
}

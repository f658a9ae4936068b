// Writes a bundle's functions as arrow functions, which an app's bundler may not do, and which minify to less.

/** A top-level function, as esbuild prints it. */
const DECLARATION = /^function (\w+)(\([\s\S]*?\)) (\{\n[\s\S]*?^\})\n/gm;

/** An arrow is not hoisted, so a module that calls a function while it loads must define it first. */
export function asArrows(code: string): string {
  return code.replace(DECLARATION, (declaration, name: string, parameters: string, body: string) =>
    /\bthis\.|\barguments\[/.test(body) ? declaration : `const ${name} = ${parameters} => ${body};\n`,
  );
}

// esbuild writes a class that refers to itself as `var Name = class _Name`, and an error or a console would show that.

export function restoreClassNames(code: string): string {
  const names = [...code.matchAll(/^var (\w+) = class _\1\b/gm)].map(([, name]) => name);
  return code.replace(/\b_(\w+)/g, (whole, name: string) => (names.includes(name) ? name : whole));
}

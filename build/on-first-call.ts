import { build, type Plugin, transform } from 'esbuild';

/**
 * Wraps a module of functions, with the packages that it imports, so that none of it runs until one of them is called.
 * Packages that probe the host as they load would otherwise slow every import, and no bundler could drop them.
 */
export function onFirstCall(filter: RegExp): Plugin {
  return {
    name: 'on-first-call',
    setup: ({ onLoad }) =>
      onLoad({ filter }, async ({ path }) => {
        const { outputFiles, metafile } = await build({
          entryPoints: [path],
          bundle: true,
          // Neither Node's nor a browser's variant of a package, but the one that runs anywhere.
          platform: 'neutral',
          mainFields: ['module', 'main'],
          metafile: true,
          write: false,
        });
        const { code } = await transform(outputFiles[0].text, { format: 'iife', globalName: 'functions' });
        const forwarders = Object.values(metafile.outputs)[0].exports.map(
          (name) => `export function ${name}(...args) { return (loaded ??= load()).${name}(...args); }`,
        );
        return { contents: ['let loaded;', `function load() { ${code} return functions; }`, ...forwarders].join('\n') };
      }),
  };
}

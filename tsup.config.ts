import type { Plugin } from 'esbuild';
import { defineConfig, type Options } from 'tsup';
import { asSource } from './build/as-source';
import { noticeOf } from './build/notices';
import { onFirstCall } from './build/on-first-call';
import { shareSources } from './build/share-sources';

/** The build carries these inside it, so that installing flatlife pulls in nothing. */
// From 1.13.0 on, @exodus/bytes throws as it loads where the decoder knows only UTF-8.
const BUNDLED_FOR_TEXT = ['@borewit/text-codec', '@exodus/bytes', 'encoding-japanese', 'isutf8'];
const BUNDLED_IN_LIBRARY = [...BUNDLED_FOR_TEXT, '@noble/hashes'];
const BUNDLED_IN_COMMAND = [...BUNDLED_FOR_TEXT, '@zip.js/zip.js', 'commander', 'fast-png', 'fflate', 'gifenc'];

const textOnFirstCall = onFirstCall(/support[\\/]text\.ts$/);

/** For an entry that imports `flatlife`, so that it shares the main entry's code and carries no second copy. */
const useTheBuiltLibrary: Plugin = {
  name: 'use-the-built-library',
  setup(build) {
    const extension = build.initialOptions.format === 'cjs' ? 'cjs' : 'js';
    build.onResolve({ filter: /^flatlife(\/threads)?$/ }, ({ path }) => ({
      path: `./${path.split('/')[1] ?? 'index'}.${extension}`,
      external: true,
    }));
  },
};

/** An entry of the library, which carries these packages inside it. */
function library(entry: string, bundled: string[] = []): Options {
  return {
    entry: [entry],
    format: ['esm', 'cjs'],
    target: 'es2022',
    // `npm run lint` checks the types. Doing so again for each entry would be most of the build.
    dts: { compilerOptions: { ignoreDeprecations: '6.0', noCheck: true } },
    noExternal: bundled,
    esbuildPlugins: [textOnFirstCall],
    sourcemap: true,
    plugins: [shareSources],
    footer: { js: noticeOf(bundled) },
  };
}

const useBrowserHost: Plugin = {
  name: 'use-browser-host',
  setup(build) {
    build.onResolve({ filter: /\/hosts\/node$/ }, ({ resolveDir }) => ({ path: `${resolveDir}/hosts/browser.ts` }));
  },
};

/** Node and browsers start workers in different ways, so each has a build of its own. They share the declarations. */
const threads: Options = { ...library('src/threads/index.ts'), noExternal: ['flatlife'], removeNodeProtocol: false };

export default defineConfig([
  library('src/index.ts', BUNDLED_IN_LIBRARY),
  library('src/lite.ts'),
  { ...threads, entry: { threads: 'src/threads/index.ts' }, esbuildPlugins: [useTheBuiltLibrary, asSource] },
  {
    ...threads,
    entry: { 'threads-browser': 'src/threads/index.ts' },
    dts: false,
    esbuildPlugins: [useTheBuiltLibrary, asSource, useBrowserHost],
  },
  {
    ...library('src/gpu/index.ts'),
    entry: { gpu: 'src/gpu/index.ts' },
    noExternal: ['flatlife'],
    esbuildPlugins: [useTheBuiltLibrary],
  },
  {
    ...library('src/element/index.ts'),
    entry: { element: 'src/element/index.ts' },
    // The declarations import the library's by name. The code goes by the plugin's path, which needs no import map.
    external: ['flatlife'],
    noExternal: ['flatlife'],
    esbuildPlugins: [useTheBuiltLibrary],
  },
  {
    ...library('src/element/global.ts', BUNDLED_IN_LIBRARY),
    entry: { flatlife: 'src/element/global.ts' },
    format: 'iife',
    platform: 'browser',
    minify: true,
    dts: false,
    sourcemap: false,
    plugins: [
      {
        // A classic script is read in its page's encoding, which may be any. esbuild leaves regular expressions unescaped.
        name: 'only-ascii',
        renderChunk: (code) => ({
          code: code.replace(/[\x80-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
        }),
      },
    ],
  },
  {
    entry: { cli: 'src/cli/main.ts' },
    format: 'esm',
    target: 'node20',
    // One file, though it imports the zip reader only when that is needed.
    splitting: false,
    // Deno finds Node's own modules only by their full names.
    removeNodeProtocol: false,
    noExternal: BUNDLED_IN_COMMAND,
    sourcemap: true,
    plugins: [shareSources],
    esbuildPlugins: [textOnFirstCall, useTheBuiltLibrary],
    esbuildOptions(options) {
      options.mainFields = ['module', 'main'];
      options.alias = { module: 'node:module' };
    },
    // commander is CommonJS, and requires Node's own modules.
    banner: { js: "const require = (await import('node:module')).createRequire(import.meta.url);" },
    footer: { js: noticeOf(BUNDLED_IN_COMMAND) },
  },
]);

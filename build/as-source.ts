import { join } from 'node:path';
import { build, type Plugin } from 'esbuild';

/** A module with all that it imports, as the text of one script. */
export async function sourceOf(path: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [path],
    bundle: true,
    format: 'iife',
    target: 'es2022',
    minify: true,
    write: false,
  });
  // Without a name, a stack trace would quote the script's URL, which may hold all of its text.
  return `${outputFiles[0].text}//# sourceURL=flatlife-worker.js`;
}

/**
 * Makes `import source from './worker?source'` give that text. An app's bundler leaves a string as it is, whereas it
 * would have to be told of a worker's file, and might rewrite a function to call helpers that a worker lacks.
 */
export const asSource: Plugin = {
  name: 'as-source',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /\?source$/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path.replace(/\?source$/, '.ts')),
      suffix: '?source',
    }));
    onLoad({ filter: /\.ts$/ }, async ({ path, suffix }) =>
      suffix === '?source' ? { contents: await sourceOf(path), loader: 'text' } : undefined,
    );
  },
};

// Folds a bundle's single-use constants and variables into their uses, which the commonest bundlers do not. It also
// shortens local names and drops white space, because most of the time to a first step goes on reading the library.

import { minify_sync as minify } from 'terser';

/** Top-level functions and classes keep their names, which errors show. Nothing is inlined, as V8 does that better. */
export function compress(code: string): string {
  const result = minify(code, {
    module: true,
    mangle: { toplevel: false, module: false, keep_classnames: true },
    compress: {
      defaults: false,
      collapse_vars: true,
      reduce_vars: true,
      unused: true,
      evaluate: true,
      // A WebAssembly function takes as many parameters as the function that writes it.
      keep_fargs: true,
    },
    // Node prints the whole line of an uncaught error.
    format: { max_line_len: 120, preserve_annotations: true, ascii_only: true },
  });
  return `${result.code}\n`;
}

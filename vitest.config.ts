import { defineConfig } from 'vitest/config';

/** `FLATLIFE_SOAK=100 npm test` runs every property a hundred times as often. */
const soak = Number(process.env.FLATLIFE_SOAK ?? 1);
/** Coverage can be traced only in the source, which is slower. */
const library = process.argv.includes('--coverage') ? 'src/index.ts' : 'dist/index.js';
const folder = (name: string) => ({ extends: true as const, test: { name, include: [`test/${name}/*.test.ts`] } });

export default defineConfig({
  resolve: {
    alias: {
      'flatlife/threads': `${import.meta.dirname}/dist/threads.js`,
      flatlife: `${import.meta.dirname}/${library}`,
    },
  },
  test: {
    // Tests of the API get the build, as users do. Node loads and runs that far faster than Vite does the source.
    server: { deps: { external: [/\/dist\/\w+\.js$/] } },
    testTimeout: 120_000 * soak,
    hookTimeout: 300_000,
    // By default one core is left idle, which on two is half.
    maxWorkers: '100%',
    // What runs in another process, as the command and the element do, is not traced.
    coverage: {
      include: ['src/**/*.ts'],
      exclude: ['src/{cli,element}/**'],
      reporter: ['text', 'html'],
      skipFull: true,
      reportOnFailure: true,
    },
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['test/*.test.ts'],
          typecheck: { enabled: true, include: ['test/*.test-d.ts'], tsconfig: 'test/tsconfig.json' },
        },
      },
      folder('golly'),
      folder('browser'),
      folder('package'),
    ],
  },
});

import { join } from 'node:path';
import { defineConfig, type PreviewServer, type ViteDevServer } from 'vite';

/** Static hosts send /cave on to /cave/ by themselves, and Vite's servers do not. */
function addMissingSlash({ middlewares }: ViteDevServer | PreviewServer): void {
  middlewares.use(({ url = '' }, response, next) => {
    const match = /\/(cave|gpu)(\?.*)?$/.exec(url);
    if (match) response.writeHead(302, { location: `${match[1]}/${match[2] ?? ''}` }).end();
    else next();
  });
}

export default defineConfig({
  // Relative addresses let the built pages be served from any folder.
  base: './',
  appType: 'mpa',
  plugins: [{ name: 'missing-slash', configureServer: addMissingSlash, configurePreviewServer: addMissingSlash }],
  worker: { format: 'es' },
  build: {
    rollupOptions: { input: ['.', 'cave', 'gpu'].map((folder) => join(import.meta.dirname, folder, 'index.html')) },
  },
});

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Options } from 'tsup';

interface SourceMap {
  sources: string[];
  sourcesContent: (string | null)[];
}

/**
 * The package has `src`, so its maps point there, rather than each holding a copy. A map keeps the text that is nowhere
 * else: that of the bundled libraries, and of the modules that the build has rewritten.
 */
export const shareSources: NonNullable<Options['plugins']>[number] = {
  name: 'share-sources',
  buildEnd({ writtenFiles }) {
    for (const { name } of writtenFiles.filter((file) => file.name.endsWith('.map'))) {
      const map: SourceMap = JSON.parse(readFileSync(name, 'utf8'));
      const sourcesContent = map.sources.map((source, i) => {
        const path = join(dirname(name), source);
        const text = map.sourcesContent[i];
        return source.startsWith('../src/') && existsSync(path) && readFileSync(path, 'utf8') === text ? null : text;
      });
      writeFileSync(name, JSON.stringify({ ...map, sourcesContent }));
    }
  },
};

// `--save-each`: a folder with a file for each generation of one run.

import { mkdirSync, readdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { naming } from '../errors';
import { checkFolder, firstUnused, isSameFile, writeWhole } from '../output/files';
import { note } from '../output/terminal';
import type { Plan } from './options';
import { EXTENSIONS, patternEncoder } from './pattern-file';
import type { Recorder, Snapshot } from './snapshot';

function isGeneration(name: string): boolean {
  const extension = /^generation-\d+(\.\w+)$/.exec(name)?.[1];
  return Object.values(EXTENSIONS).some(([ours]) => ours === extension);
}

function moveAside(folder: string, names: readonly string[]): void {
  const aside = firstUnused((number) => join(folder, `earlier-${number}`));
  mkdirSync(aside);
  for (const name of names) renameSync(join(folder, name), join(aside, name));
  note(`${folder} held the files of an earlier run, which are now in ${aside}`);
}

export function folderRecorder(folder: string, first: Snapshot, plan: Plan): Recorder {
  const { format = 'rle', patternPath } = plan;
  const encode = naming(folder, () => patternEncoder(format, first, plan));
  naming(folder, () => mkdirSync(folder, { recursive: true }));
  checkFolder(folder);
  const earlier = naming(folder, () => readdirSync(folder).filter(isGeneration));
  if (patternPath && earlier.some((name) => isSameFile(join(folder, name), patternPath)))
    throw new Error(`${folder} holds the earlier run that this one starts from; give --save-each another folder`);
  let digits = 0;
  return {
    begin(generations) {
      digits = `${first.generation + generations}`.length;
    },
    each(snapshot) {
      const path = join(folder, `generation-${`${snapshot.generation}`.padStart(digits, '0')}${EXTENSIONS[format][0]}`);
      const text = naming(path, () => encode(snapshot));
      // Not until now, so that a run that is refused leaves the folder as it was.
      if (earlier.length) naming(folder, () => moveAside(folder, earlier.splice(0)));
      writeWhole(path, text);
    },
  };
}

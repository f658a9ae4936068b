// Where a rule's file may be, and finding it there by name.

import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join, posix } from 'node:path';
import { parseRule } from 'flatlife';
import { naming } from '../errors';
import { MAX_BYTES } from './bytes';
import type { Archive } from './zip';

/** A folder, or a zip file. */
interface Shelf {
  readonly label: string;
  names(): readonly string[];
  read(name: string): Buffer;
}

export interface RuleFile {
  readonly label: string;
  readonly text: string;
}

/** In order of preference. The last two are what Golly had before `.rule`. */
const RULE_EXTENSIONS = ['.rule', '.table', '.tree'];
const HEADING = /^[ \t\ufeff]*@RULE\b/m;

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

export function folderShelf(folder: string): Shelf {
  return {
    label: folder,
    names: () => namesIn(folder),
    read(name) {
      // A pipe or a device that came in a stranger's archive might never end.
      const stats = statSync(join(folder, name));
      if (!stats.isFile() || stats.size > MAX_BYTES) throw new Error(`it is no file of at most ${MAX_BYTES} bytes`);
      return readFileSync(join(folder, name));
    },
  };
}

/** Golly's folder for the user's own rules, then those that come with it: from a package, or beside the program. */
export function gollyFolders(): string[] {
  const { APPDATA, XDG_DATA_DIRS, PATH = '' } = process.env;
  const applications = namesIn('/Applications').filter((name) => /^golly/i.test(name));
  const programs = PATH.split(delimiter).flatMap((folder) =>
    folder ? ['golly', 'Golly.exe'].map((name) => join(folder, name)) : [],
  );
  const homes = [
    join(homedir(), '.golly'),
    join(homedir(), 'Library/Application Support/Golly'),
    ...(APPDATA ? [join(APPDATA, 'Golly')] : []),
    ...(XDG_DATA_DIRS || '/usr/local/share:/usr/share')
      .split(':')
      .filter(Boolean)
      .map((folder) => join(folder, 'golly')),
    ...applications.map((name) => join('/Applications', name)),
    ...programs.filter((path) => existsSync(path)).map((path) => dirname(realpathSync(path))),
  ];
  return [...new Set(homes.map((home) => join(home, 'Rules')))].filter((folder) => existsSync(folder));
}

/** The name is a stranger's text. It is only ever compared with what a shelf lists, so it cannot lead anywhere else. */
export function findRuleFile(name: string, shelves: readonly Shelf[]): RuleFile | undefined {
  for (const shelf of shelves) {
    const names = shelf.names();
    for (const extension of RULE_EXTENSIONS) {
      // As in Golly, a slash in a rule's name is an underscore in its file's.
      const wanted = name.replace(/[/\\]/g, '_') + extension;
      const alike = names.filter((each) => posix.basename(each).toLowerCase() === wanted.toLowerCase());
      const found = alike.find((each) => posix.basename(each) === wanted) ?? alike[0];
      if (!found) continue;
      const label = join(shelf.label, found);
      return { label, text: naming(label, () => shelf.read(found).toString()) };
    }
  }
  return undefined;
}

export function zippedRuleFile(name: string, archive: Archive | undefined): RuleFile | undefined {
  if (!archive) return undefined;
  const { zip, label } = archive;
  return findRuleFile(name, [{ label, names: () => zip.names, read: (member) => zip.read(member) }]);
}

export const hasHeading = ({ text }: RuleFile) => HEADING.test(text);

/** A rule file as it can follow a pattern's cells: from its `@RULE` on. An old table or tree takes its file's name. */
export function withHeading({ label, text }: RuleFile): string {
  const start = text.search(HEADING);
  if (start >= 0) return text.slice(start).trimStart();
  const [, name, section] = /([^/\\]*)\.(?:rule|(table|tree))(?:\.gz)?$/i.exec(label) ?? [];
  return `@RULE ${name.replace(/[^\w+-]/g, '_')}\n${section ? `@${section.toUpperCase()}\n` : ''}${text}`;
}

/** The canonical name of a rule that needs no file. */
export function builtInName(name: string): string | undefined {
  try {
    return parseRule(name).name;
  } catch {
    return undefined;
  }
}

// Where a rule's file may be, and finding it there by name.

import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join, posix } from 'node:path';
import { parseRule } from 'flatlife';
import { decodeFile } from '../../support/text';
import { faultIn, naming } from '../errors';
import { MAX_BYTES } from './bytes';
import type { Zip } from './zip';

/** A pattern's place in a zip file. */
export interface Member {
  readonly zip: Zip;
  readonly path: string;
}

export interface RuleFile {
  readonly label: string;
  readonly text: string;
}

/** In order of preference. The last two are what Golly had before `.rule`. */
const RULE_EXTENSIONS = ['.rule', '.table', '.tree'];
const HEADING = /^[ \t]*@RULE\b/m;

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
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

/**
 * Those of `paths` that are files for a rule, the likeliest first. The name is a stranger's text. It is only ever
 * compared with what a folder or a zip file lists, so it cannot lead anywhere else.
 */
function filesFor(name: string, paths: readonly string[]): string[] {
  return RULE_EXTENSIONS.flatMap((extension) => {
    // As in Golly, a slash in a rule's name is an underscore in its file's.
    const wanted = name.replace(/[/\\]/g, '_') + extension;
    const isExact = (path: string) => posix.basename(path) === wanted;
    const alike = paths.filter((path) => posix.basename(path).toLowerCase() === wanted.toLowerCase());
    return alike.sort((a, b) => Number(isExact(b)) - Number(isExact(a)));
  });
}

function readFound(path: string): RuleFile {
  return naming(path, () => {
    // A pipe or a device that came in a stranger's archive might never end.
    const stats = statSync(path);
    if (!stats.isFile() || stats.size > MAX_BYTES) throw new Error(`it is no file of at most ${MAX_BYTES} bytes`);
    return { label: path, text: decodeFile(readFileSync(path)) };
  });
}

/** The file for a rule in the first of these folders that has one. */
export function findRuleFile(name: string, folders: readonly string[]): RuleFile | undefined {
  for (const folder of folders) {
    const [found] = filesFor(name, namesIn(folder));
    if (found) return readFound(join(folder, found));
  }
  return undefined;
}

/** 0 beside the pattern, 1 in a folder below it, 2 in the folder above, 3 in another folder below that, and so on. */
function distance(pattern: string, path: string): number {
  const [from, to] = [pattern, path].map((each) => each.split('/').slice(0, -1));
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  return 2 * (from.length - shared) + Number(to.length > shared);
}

async function readZipped(zip: Zip, path: string): Promise<RuleFile> {
  const label = `${zip.label}/${path}`;
  try {
    return { label, text: decodeFile(await zip.read(path)) };
  } catch (error) {
    throw faultIn(label, error);
  }
}

/** The file for a rule that lies nearest to a pattern in its zip file. */
export async function zippedRuleFile(name: string, member: Member | undefined): Promise<RuleFile | undefined> {
  if (!member) return undefined;
  const distanceOf = (path: string) => distance(member.path, path);
  const [nearest, ...others] = filesFor(name, member.zip.paths).sort((a, b) => distanceOf(a) - distanceOf(b));
  if (!nearest) return undefined;
  const file = await readZipped(member.zip, nearest);
  for (const path of others) {
    const isRival = distanceOf(path) === distanceOf(nearest) && posix.basename(path) === posix.basename(nearest);
    if (isRival && (await readZipped(member.zip, path)).text !== file.text)
      throw new Error(
        `${file.label} and ${path} differ, and are equally near; unzip the right one, and give it as --rule`,
      );
  }
  return file;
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

import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import { messageOf, naming } from '../errors';
import { holdSignals } from './signals';
import { type Content, printableLines, STDOUT, writeTo } from './terminal';

/** As many as Linux follows. */
const MAX_LINKS = 40;
const OWN_DESCRIPTOR = new RegExp(`^/(?:dev|proc/${process.pid})/fd/(\\d+)$`);

/**
 * Where a name leads: to a file, which need not be there yet, or to a descriptor that we were started with. That must be
 * written as it stands, since the shell may have opened it to append.
 */
export function destinationOf(name: string): string | number {
  if (name === '-') return STDOUT;
  if (name.endsWith('/') || name.endsWith(sep)) throw new Error('this names a folder');
  let path = name;
  for (let links = 0; links <= MAX_LINKS; links++) {
    path = join(fs.realpathSync.native(dirname(path)), basename(path));
    const descriptor = OWN_DESCRIPTOR.exec(path)?.[1];
    if (descriptor) return Number(descriptor);
    if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
    // Joining would cancel a `..` against a folder that may itself be a link.
    const target = fs.readlinkSync(path);
    path = isAbsolute(target) ? target : dirname(path) + sep + target;
  }
  throw new Error('too many symbolic links');
}

/** Whether two names or descriptors lead to one ordinary file, through links of either kind or not. */
export function isSameFile(a: string | number, b: string | number): boolean {
  const [first, second] = [a, b].map((file) => {
    try {
      return typeof file === 'number' ? fs.fstatSync(file, { bigint: true }) : fs.statSync(file, { bigint: true });
    } catch {
      return undefined;
    }
  });
  return Boolean(first?.isFile() && first.dev === second?.dev && first.ino === second.ino);
}

/** The first of some numbered paths that leads to nothing yet. */
export function firstUnused(pathOf: (number: number) => string): string {
  let number = 1;
  while (fs.lstatSync(pathOf(number), { throwIfNoEntry: false })) number++;
  return pathOf(number);
}

/** Makes a hidden file in a folder for `use`, and leaves none behind. It holds signals, for the caller to release. */
function withDraft(folder: string, content: Content, use?: (draft: string) => void): void {
  const draft = join(folder, `.flatlife-${randomUUID()}.tmp`);
  holdSignals();
  try {
    fs.writeFileSync(draft, content, { flag: 'wx' });
    use?.(draft);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** It tries, because permissions do not tell of a full disk, a read-only mount or an access list. */
export function checkFolder(folder: string): void {
  try {
    withDraft(folder, '.');
  } catch (error) {
    throw new Error(`no file can be made in ${folder}: ${messageOf(error)}`);
  }
}

/** Finds out now what would otherwise spoil a long run at its end. */
export function checkWritable(name: string): void {
  naming(name, () => {
    const destination = destinationOf(name);
    if (typeof destination === 'number') return fs.fstatSync(destination);
    const existing = fs.statSync(destination, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw new Error('this is a folder');
    if (existing) fs.accessSync(destination, fs.constants.W_OK);
    if (!existing || existing.isFile()) checkFolder(dirname(destination));
  });
}

/** A name that ends in `.gz` is packed. */
export function packedFor(name: string, content: Content): Content {
  return /\.gz$/i.test(name) ? gzipSync(content) : content;
}

/** Puts a finished draft in a file's place, with the permissions that the file had. */
export function replace(path: string, draft: string): void {
  const existing = fs.statSync(path, { throwIfNoEntry: false });
  if (existing) fs.chmodSync(draft, existing.mode);
  fs.renameSync(draft, path);
}

/** Replaces a file only once the new one is complete. `-` is standard output. */
export function writeWhole(name: string, content: Content): void {
  naming(name, () => {
    const bytes = packedFor(name, content);
    // A descriptor, a pipe or a device must be written to, not replaced, and may end at a terminal.
    const harmless = () => (typeof bytes === 'string' ? printableLines(bytes) : bytes);
    const destination = destinationOf(name);
    if (typeof destination === 'number')
      return writeTo(destination, name !== '-' && fs.fstatSync(destination).isFile() ? bytes : harmless());
    const existing = fs.statSync(destination, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) return fs.writeFileSync(destination, harmless());
    withDraft(dirname(destination), bytes, (draft) => replace(destination, draft));
  });
}

/** Saves what has no other place, in a new folder: a temporary one, or else here. It returns the path, if either worked. */
export function writeAside(name: string, content: Content): string | undefined {
  for (const parent of [tmpdir(), '.']) {
    let folder: string | undefined;
    try {
      folder = fs.mkdtempSync(join(parent, 'flatlife-'));
      writeWhole(join(folder, name), content);
      return join(folder, name);
    } catch {
      if (folder) fs.rmSync(folder, { recursive: true, force: true });
    }
  }
  return undefined;
}

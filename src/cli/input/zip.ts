// Golly's zip files, which hold patterns with their rules. Only what is wanted is unpacked, and only into memory.

import { posix } from 'node:path';
import type { FileEntry } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { messageOf } from '../errors';
import { checkUnpackedSize } from './bytes';

/** Folders, and what macOS and others hide beside the files. */
const CLUTTER = /\/$|(^|\/)(\.[^./]|__MACOSX\/)/;

const STORED = 0;
const DEFLATED = 8;

const damaged = (cause: unknown) => new Error(`damaged or encrypted zip data: ${messageOf(cause)}`);

/** A member's path in one spelling. Some programs on Windows write it with backslashes. */
export const memberPath = (name: string) => posix.normalize(`./${name.replaceAll('\\', '/')}`);

export function isZip(bytes: Buffer): boolean {
  return ['PK\x03\x04', 'PK\x05\x06'].includes(bytes.toString('latin1', 0, 4));
}

export class Zip {
  /** `label` is what messages call the file. */
  private constructor(
    readonly label: string,
    private readonly entries: ReadonlyMap<string, FileEntry>,
  ) {}

  static async open(label: string, bytes: Buffer): Promise<Zip> {
    // Loaded here, so that a run without a zip file does not wait for it.
    const { ZipReader, Uint8ArrayReader } = await import('@zip.js/zip.js/lib/zip-core-custom.js');
    const reader = new ZipReader(new Uint8ArrayReader(bytes), {
      checkCrc32: true,
      useWebWorkers: false,
      // The directory and the checksum decide. No member is ever written to the disk, so no name is unsafe.
      strictness: 'tolerant',
    });
    const entries = new Map<string, FileEntry>();
    try {
      // A member that was added again comes later in the directory, and replaces its old copy.
      for (const entry of await reader.getEntries()) {
        const path = memberPath(entry.filename);
        if (!entry.directory && !CLUTTER.test(path)) entries.set(path, entry);
      }
    } catch (error) {
      throw damaged(error);
    }
    return new Zip(label, entries);
  }

  get paths(): string[] {
    return [...this.entries.keys()];
  }

  async read(path: string): Promise<Buffer> {
    const entry = this.entries.get(path);
    if (!entry) throw new Error('the zip file has no such member');
    if (entry.compressionMethod !== STORED && entry.compressionMethod !== DEFLATED)
      throw new Error('it is packed by another method than deflate; unzip it first');
    // The reader stops as soon as a member outgrows the size that it declares.
    checkUnpackedSize(entry.uncompressedSize);
    try {
      return Buffer.from(await entry.arrayBuffer());
    } catch (error) {
      throw damaged(error);
    }
  }
}

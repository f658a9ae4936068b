import { createReadStream } from 'node:fs';
import { createGunzip, gunzipSync } from 'node:zlib';
import { codeOf, messageOf } from '../errors';

/** The library's limit for a file, which we hold to before reading or unpacking more. */
export const MAX_BYTES = 2 ** 28;

export function checkUnpackedSize(size: number): void {
  if (size > MAX_BYTES) throw new RangeError(`it unpacks to more than ${MAX_BYTES} bytes, the most for a file`);
}

/** What messages call a file. */
export const labelOf = (path: string) => (path === '-' ? '<stdin>' : path);

/** Goes by content, since a `.gz` is not always packed. A first pass only counts, so that a bomb takes little memory. */
export async function gunzipped(bytes: Buffer): Promise<Buffer> {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    let size = 0;
    for await (const chunk of createGunzip({ chunkSize: 1 << 18 }).end(bytes)) {
      size += chunk.length;
      checkUnpackedSize(size);
    }
    return gunzipSync(bytes);
  } catch (error) {
    throw codeOf(error)?.startsWith('Z_') ? new Error(`damaged gzip data: ${messageOf(error)}`) : error;
  }
}

/** A file, gzipped or not, or for `-` standard input. */
export async function readBytes(path: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
    size += chunk.length;
    if (size > MAX_BYTES) throw new RangeError(`a file has at most ${MAX_BYTES} bytes`);
    chunks.push(chunk);
  }
  return gunzipped(Buffer.concat(chunks));
}

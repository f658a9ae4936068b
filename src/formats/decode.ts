import { checkTextOrBytes } from '../support/checks';
import { ParseError } from '../support/parse-error';
import { decodeFile } from '../support/text';

/** The most bytes or characters that a pattern file may have, read or written. */
export const MAX_FILE_SIZE = 1 << 28;

export const NO_PATTERN = 'this is not a pattern';
export const WHAT_WE_READ =
  'flatlife reads RLE, plaintext, a matrix, a list of x y, Life 1.05 and 1.06, macrocell, MCell and apgcodes';

/** The first bytes of files that may have a pattern inside, and what to do about them. */
const ARCHIVES = [
  ['\x1f\x8b', 'this is a gzip file; unpack it first'],
  ['PK\x03\x04', 'this is a zip file or a spreadsheet, not a pattern; unpack it, or save it as CSV'],
];
/** The first bytes of files that may show one. */
const PICTURES = [
  ['\x89PNG', 'PNG'],
  ['\xff\xd8\xff', 'JPEG'],
  ['GIF89a', 'GIF'],
  ['%PDF-', 'PDF'],
];

/** A picture that is written as text: its kind, any comments, and its size. */
const NETPBM = /^P[1-6]\s+(?:#[^\r\n]*[\r\n]\s*)*[1-9]\d*\s+[1-9]\d*(?:\s+\d{2,})? *[\r\n]/;

function checkMagic(content: string | Uint8Array): void {
  const codeAt = (at: number) => (typeof content === 'string' ? content.charCodeAt(at) : content[at]);
  const startsWith = (magic: string) => [...magic].every((character, at) => codeAt(at) === character.charCodeAt(0));
  for (const [start, advice] of ARCHIVES) if (startsWith(start)) throw new ParseError(advice, 1, 1);
  for (const [start, kind] of PICTURES) {
    if (startsWith(start)) throw new ParseError(`${NO_PATTERN}, but a ${kind} file; ${WHAT_WE_READ}`, 1, 1);
  }
}

const PIECE_LENGTH = 1 << 16;

/** Replacing takes memory for every match, so it goes a piece at a time. Files that were converted twice end in \r\r\n. */
function withNewlines(text: string): string {
  const pieces: string[] = [];
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + PIECE_LENGTH;
    end += text.slice(end, end + 2).indexOf('\n') + 1;
    const lines = text.slice(start, end).split(/\r(?:\r?\n)?/);
    pieces.push(lines.join('\n'));
  }
  return pieces.join('');
}

/** A file's text, with no byte order mark and with `\n` ending each line. */
export function decode(input: string | Uint8Array | ArrayBuffer): string {
  const content = checkTextOrBytes('a pattern file', input);
  if (content.length > MAX_FILE_SIZE) {
    throw new RangeError(`the file has ${content.length} bytes; a pattern file has at most ${MAX_FILE_SIZE}`);
  }
  checkMagic(content);
  const text = typeof content === 'string' ? content : decodeFile(content);
  if (NETPBM.test(text.slice(0, 300)))
    throw new ParseError(`${NO_PATTERN}, but a PBM, PGM or PPM picture; without its P line, a PBM is a matrix`, 1, 1);
  // DOS ended text files with Control-Z.
  const end = text.endsWith('\x1a') ? -1 : undefined;
  const lines = text.slice(+text.startsWith('\ufeff'), end);
  return lines.includes('\r') ? withNewlines(lines) : lines;
}

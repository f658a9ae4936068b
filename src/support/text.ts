// Every conversion between bytes and text. The host's TextEncoder and TextDecoder will not do: jsdom has neither, and
// some decoders know only UTF-8. The build puts off loading these packages until the first call (build/on-first-call.ts).

import { textEncode } from '@borewit/text-codec';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { utf8toStringLoose } from '@exodus/bytes/utf8.js';
import { utf16toStringLoose } from '@exodus/bytes/utf16.js';
import { isUTF16BE, isUTF16LE } from 'encoding-japanese/src/encoding-detect.js';
import isUtf8 from 'isutf8';

/** Only comments go beyond ASCII, and they stand at the top. To look further would slow the reading of a large file. */
const SAMPLE_LENGTH = 1 << 16;
const LINE_FEED = 0xa;

function encodingOf(bytes: Uint8Array): string {
  const firstCharacter = bytes.subarray(0, 2);
  if (isUTF16LE(firstCharacter)) return 'utf-16le';
  if (isUTF16BE(firstCharacter)) return 'utf-16be';
  const firstLines = bytes.subarray(0, bytes.indexOf(LINE_FEED, SAMPLE_LENGTH) + 1 || undefined);
  return isUtf8(firstLines) ? 'utf-8' : 'latin1';
}

/** The text of a user's file, which is in UTF-8, UTF-16 or Latin-1. A byte order mark is dropped. */
export function decodeFile(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, encodingOf(bytes));
}

export function encodeUtf8(text: string): Uint8Array {
  // The encoder in @exodus/bytes throws where TextEncoder comes from another realm, as Jest's usual polyfill does.
  return textEncode(text, 'utf-8');
}

export function decodeUtf8(bytes: Uint8Array): string {
  return utf8toStringLoose(bytes);
}

/** The bytes are little-endian. Half of a surrogate pair becomes U+FFFD. */
export function decodeUtf16(bytes: Uint8Array): string {
  return utf16toStringLoose(bytes, 'uint8-le');
}

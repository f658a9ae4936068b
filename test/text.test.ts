import { readFileSync } from 'node:fs';
import { createContext, runInContext } from 'node:vm';
import * as here from 'flatlife';
import { describe, expect, test } from 'vitest';

const library = readFileSync(`${import.meta.dirname}/../dist/index.cjs`, 'utf8');

class OnlyUtf8 extends TextDecoder {
  constructor(label = 'utf-8', options = {}) {
    if (!/^utf-?8$/i.test(label)) throw new RangeError(`unknown encoding ${label}`);
    super(label, options);
  }
}

// Each host has a Uint8Array of its own, as under Jest, which is not the one that Buffer and TextEncoder make.
const HOSTS = {
  'no encoder or decoder': {},
  jsdom: { Buffer },
  "jsdom with Node's encoder and decoder": { Buffer, TextEncoder, TextDecoder },
  'a decoder that knows only UTF-8': { Buffer, TextEncoder, TextDecoder: OnlyUtf8 },
};

const FILE = `#O André\nx = 400, y = 1\n${'ob'.repeat(200)}!`;
const SAVED = {
  'UTF-8': Buffer.from(FILE),
  'UTF-8 with a BOM': Buffer.from(`\ufeff${FILE}`),
  'UTF-8 that ends in a NUL': Buffer.from(`${FILE}\0`),
  'Latin-1': Buffer.from(FILE, 'latin1'),
  'UTF-16': Buffer.from(`\ufeff${FILE}`, 'utf16le'),
  'UTF-16 with no BOM': Buffer.from(FILE, 'utf16le'),
  'big-endian UTF-16': Buffer.from(`\ufeff${FILE}`, 'utf16le').swap16(),
  'big-endian UTF-16 with no BOM': Buffer.from(FILE, 'utf16le').swap16(),
};

describe.each(Object.entries(HOSTS))('in a host with %s', (_, globals) => {
  const module = { exports: {} };
  runInContext(library, createContext({ ...globals, module, exports: module.exports }));
  const { census, parsePattern, parseRuleFile, soupPattern } = module.exports;

  test.each(Object.entries(SAVED))('a file in %s reads', (_, bytes) => {
    expect(parsePattern(bytes)).toMatchObject({ author: 'André', population: 200n });
  });

  test('a rule file in UTF-16 reads', () => {
    const file = '\ufeff@RULE Né\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n0,1,0,0,0,2';
    expect(parseRuleFile(Buffer.from(file, 'utf16le'))).toMatchObject({ name: 'Né', states: 3 });
  });

  test('soups are those of any other host', () => {
    expect(soupPattern('é1').population).toBe(here.soupPattern('é1').population);
    expect(census({ seed: 'é', soups: 1 }).objects).toEqual(here.census({ seed: 'é', soups: 1 }).objects);
  });
});

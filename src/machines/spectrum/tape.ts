import type { BoardLike } from '../../board/board';
import { compileEdges } from '../../board/edge-map';
import { checkEdges, type Edges } from '../../board/edges';
import type { Automaton } from '../../rules/automaton';
import { checkStates, LIFE, type RuleLike, resolveRule } from '../../rules/rule';
import { checkOptions, describe } from '../../support/checks';
import { assemble } from './assembler';
import { attributePair, onSpectrum, type SpectrumColours } from './attributes';
import { ORIGIN, routineSource } from './routine';

/** Options of {@link toSpectrumTape}. */
export interface SpectrumTapeOptions extends SpectrumColours {
  /** A Life-like rule. Default `'B3/S23'`. */
  rule?: RuleLike | undefined;
  /** Default `'dead-outside'`. */
  edges?: Edges | undefined;
}

const KEYWORD = { CLEAR: 0xfd, LOAD: 0xef, CODE: 0xaf, RANDOMIZE: 0xf9, USR: 0xc0 };
const FILE_TYPE = { program: 0, code: 3 };
const FLAG = { header: 0x00, data: 0xff };
const LOADER_LINE = 10;
/** What the ROM's own SAVE puts in a code header's unused field. */
const UNUSED = 32768;

const ascii = (text: string) => [...text].map((character) => character.charCodeAt(0));
const word = (value: number) => [value & 0xff, value >> 8];

/** `10 CLEAR 32767: LOAD ""CODE: RANDOMIZE USR 32768` */
function loader(): number[] {
  // BASIC keeps a number's value in five hidden bytes after its digits.
  const number = (value: number) => [...ascii(`${value}`), 0x0e, 0, 0, ...word(value), 0];
  const line = [
    [KEYWORD.CLEAR, ...number(ORIGIN - 1), ...ascii(':')],
    [KEYWORD.LOAD, ...ascii('""'), KEYWORD.CODE, ...ascii(':')],
    [KEYWORD.RANDOMIZE, KEYWORD.USR, ...number(ORIGIN), ...ascii('\r')],
  ].flat();
  return [...word(LOADER_LINE).reverse(), ...word(line.length), ...line];
}

function block(flag: number, bytes: readonly number[]): number[] {
  return [...word(bytes.length + 2), flag, ...bytes, bytes.reduce((parity, byte) => parity ^ byte, flag)];
}

function tapeFile(type: number, bytes: readonly number[], first: number, second: number): number[] {
  const header = [type, ...ascii('flatlife'.padEnd(10)), ...word(bytes.length), ...word(first), ...word(second)];
  return [...block(FLAG.header, header), ...block(FLAG.data, bytes)];
}

/** The rule by centre and count, if that is all that it depends on. */
function countTable({ name, counts }: Automaton): number[] {
  const entryAt = (entry: number, mask: number) => (mask >> (entry % 16)) & 1;
  if (counts) return Array.from({ length: 16 + 9 }, (_, i) => entryAt(i, i < 16 ? counts.birth : counts.survival));
  throw new RangeError(`the rule is ${describe(name)}; a Spectrum tape takes a Life-like one, such as B36/S23`);
}

/**
 * A `.tap` file that loads itself and runs this board (up to 32×24), rule and edges on a 48K Spectrum,
 * drawing through the attribute file. The key R fills the board anew.
 *
 * @example
 * writeFileSync('life.tap', toSpectrumTape(board, { edges: 'torus' }));
 */
export function toSpectrumTape(board: BoardLike, options: SpectrumTapeOptions = {}): Uint8Array<ArrayBuffer> {
  const start = onSpectrum(board);
  checkOptions('toSpectrumTape', options, ['rule', 'edges', 'alive', 'dead']);
  const { rule: ruleLike = LIFE, edges = 'dead-outside' } = options;
  const rule = resolveRule(ruleLike);
  const ruleTable = countTable(rule);
  checkEdges(edges);
  checkStates(rule, start.cells, start.width);

  const edgeMap = compileEdges(edges, start.width, start.height);
  const source = routineSource(start, ruleTable, edgeMap, attributePair(options));
  const basic = loader();
  return Uint8Array.from([
    ...tapeFile(FILE_TYPE.program, basic, LOADER_LINE, basic.length),
    ...tapeFile(FILE_TYPE.code, assemble(source, ORIGIN), ORIGIN, UNUSED),
  ]);
}

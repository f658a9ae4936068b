// Finding and adding records in WebAssembly, just as `QuadTable` and `Leaves` do, but many at a time.

import * as i32 from '../../../kernels/wasm/i32';
import { type Code, int, select, when, whileLoop } from '../../../kernels/wasm/instructions';
import type { Definition, Locals, Variable } from '../../../kernels/wasm/module';
import * as v128 from '../../../kernels/wasm/v128';
import { HASH_FACTORS, HASH_FOLD } from '../../../support/record-table';
import { NODE_WORDS, RESULT } from '../store';
import { forEachFour, forEachWord, LANES, prefetch, stopIf, times, transpose } from './code';
import * as layout from './layout';
import { CAPACITY, COUNT, DRAFTS, HASHES, MASK, MAX_DRAFTS, MISSED, read, SLOTS, WANTED, write } from './layout';

export interface Table {
  readonly header: number;
  /** How many words tell one record from another. */
  readonly keyWords: number;
  /** The last word that is soon wanted of a record that is found. */
  readonly lastWord: number;
  readonly recordWords: number;
  addressOf(id: Code): Code;
  /** Works four more words into the hashes of four records, which have a lane each. */
  mix(hashes: Variable, words: readonly Code[]): Code;
}

const splat = (value: number) => v128.splat32(int(value));
const folded = (hashes: Code) => v128.xor(hashes, v128.shiftRight32(hashes, int(HASH_FOLD)));

export const NODE_TABLE: Table = {
  header: layout.NODES,
  keyWords: 4,
  lastWord: RESULT,
  recordWords: NODE_WORDS,
  addressOf: (id) => i32.add(times(id, 4 * NODE_WORDS), int(layout.NODE_RECORDS)),
  mix: (hashes, words) => [
    hashes.set(words.map((word, i) => v128.multiply32(word, splat(HASH_FACTORS[i]))).reduce(v128.add32)),
    hashes.set(folded(hashes)),
  ],
};

export function leafTable(words: number): Table {
  return {
    header: layout.LEAVES,
    keyWords: words,
    lastWord: words - 1,
    recordWords: words,
    addressOf: (id) => i32.add(times(id, 4 * words), read(layout.LEAVES + layout.RECORDS)),
    mix: (hashes, four) =>
      four.map((word) => [
        hashes.set(v128.multiply32(v128.xor(hashes, word), splat(HASH_FACTORS[0]))),
        hashes.set(folded(hashes)),
      ]),
  };
}

const keyOffsets = (keyWords: number) => Array.from({ length: keyWords / 4 }, (_, vector) => 16 * vector);

/** Lists the hashes of records that lie so many words apart at `HASHES`, and where their searches start at `WANTED`. */
function hashAll(locals: Locals, { header, keyWords, mix }: Table, first: Code, stride: number, bytes: Code): Code {
  const [at, record] = [locals.int(), locals.int()];
  const [hashes, mask, slots] = [locals.vector(), locals.vector(), locals.vector()];
  const words = LANES.map(() => locals.vector());
  return [
    mask.set(v128.splat32(read(header + MASK))),
    slots.set(v128.splat32(read(header + SLOTS))),
    forEachFour(
      at,
      bytes,
      record.set(i32.add(first, times(at, stride))),
      hashes.set(splat(0)),
      keyOffsets(keyWords).map((offset) => [
        words.map((word, lane) => word.set(v128.load(record, 4 * stride * lane + offset))),
        transpose(locals, words),
        mix(hashes, words),
      ]),
      v128.store(at, hashes, HASHES),
      v128.store(at, v128.add32(slots, v128.shiftLeft32(v128.and(hashes, mask), int(2))), WANTED),
    ),
  ];
}

/** Lists each hash's likeliest id, or 0. A record is nearly always in the first four slots of its search. */
function guessAll(locals: Locals, { header }: Table, ids: Code, bytes: Code): Code {
  const at = locals.int();
  const [mask, tags, least] = [locals.vector(), locals.vector(), locals.vector()];
  const entries = LANES.map(() => locals.vector());
  return [
    mask.set(v128.splat32(read(header + MASK))),
    forEachFour(
      at,
      bytes,
      entries.map((four, lane) => four.set(v128.load(i32.load(at, WANTED + 4 * lane)))),
      transpose(locals, entries),
      tags.set(v128.andNot(v128.load(at, HASHES), mask)),
      // The right tag cancels out, and leaves an id that is less than any other entry.
      least.set(entries.map((entry) => v128.xor(entry, tags)).reduce(v128.min32)),
      v128.store(i32.add(ids, at), v128.and(least, v128.equal32(least, v128.and(least, mask)))),
    ),
  ];
}

/**
 * Takes where to put ids, and how many bytes of them. It gives each record at `DRAFTS` its id, and returns 0 if there
 * is no room. Nearly all of HashLife's time would go on waiting for memory here. So the whole batch waits at once, in
 * loops with no branch that depends on what they read: for its slots, and then for the records that they most likely
 * lead to. Only the drafts for which that guess was wrong are searched for one by one.
 */
export function internAll(table: Table): Definition {
  const { header, keyWords, lastWord, addressOf } = table;
  return (locals, ids, bytes) => {
    const [at, hash, mask, slots, slot, entry, id, missed, next] = Array.from({ length: 9 }, () => locals.int());
    const [four, masks] = [locals.vector(), locals.vector()];
    const offsets = keyOffsets(keyWords);
    const drafted = (offset: number) => v128.load(times(at, keyWords), DRAFTS + offset);
    const differenceAt = (offset: number) => v128.xor(v128.load(addressOf(id), offset), drafted(offset));
    const differs = v128.anyTrue(offsets.map(differenceAt).reduce(v128.or));
    const slotAt = (index: Code) => i32.add(slots, times(i32.and(index, mask), 4));
    const tagOf = (word: Code) => i32.and(word, i32.xor(mask, int(-1)));

    const checkGuess = [
      id.set(i32.load(i32.add(ids, at))),
      i32.store(missed, at, MISSED),
      missed.increase(times(differs, 4)),
    ];
    const add = [
      id.set(read(header + COUNT)),
      stopIf(i32.atLeast(id, read(header + CAPACITY))),
      write(header + COUNT, i32.add(id, int(1))),
      i32.store(slotAt(slot), i32.or(tagOf(hash), id)),
      offsets.map((offset) => v128.store(addressOf(id), drafted(offset), offset)),
    ];
    const hasTag = v128.equal32(v128.or(four, masks), v128.or(v128.splat32(hash), masks));
    const worthALook = v128.topBits32(v128.or(hasTag, v128.equal32(four, splat(0))));
    // A search skips to the next of four slots that is empty or has the right tag, or else to the last of them.
    const skip = [four.set(v128.load(slotAt(slot))), slot.increase(i32.trailingZeros(i32.or(worthALook, int(1 << 3))))];
    const search = [
      at.set(i32.load(next, MISSED)),
      id.set(int(0)),
      hash.set(i32.load(at, HASHES)),
      slot.set(hash),
      // Record 0 is the empty one, so this ends at once for an empty draft, and otherwise when it is found or added.
      whileLoop(
        differs,
        skip,
        entry.set(i32.load(slotAt(slot))),
        // An entry whose tag has been taken off holds an id if it was the right tag.
        id.set(i32.xor(entry, tagOf(hash))),
        id.set(select(tagOf(id), int(0), id)),
        when(i32.isZero(entry), add),
        slot.increase(int(1)),
      ),
      i32.store(i32.add(ids, at), id),
    ];
    return [
      hashAll(locals, table, int(DRAFTS), keyWords, bytes),
      guessAll(locals, table, ids, bytes),
      prefetch(locals, ids, bytes, (guess) => i32.load(addressOf(guess), 4 * lastWord)),
      forEachWord(at, bytes, checkGuess),
      mask.set(read(header + MASK)),
      masks.set(v128.splat32(mask)),
      slots.set(read(header + SLOTS)),
      when(missed, forEachWord(next, missed, search)),
      int(1),
    ];
  };
}

/** Puts every record in an empty index, again a batch at a time. */
export function fillIndex(table: Table): Definition {
  const { header, recordWords, addressOf } = table;
  return (locals) => {
    const [first, bytes, at, hash, slot] = Array.from({ length: 5 }, () => locals.int());
    const id = i32.add(first, i32.shiftRight(at, int(2)));
    const slotAt = (index: Code) => i32.add(read(header + SLOTS), times(i32.and(index, read(header + MASK)), 4));
    const left = i32.subtract(read(header + COUNT), first);
    const add = [
      hash.set(i32.load(at, HASHES)),
      slot.set(hash),
      whileLoop(i32.load(slotAt(slot)), slot.increase(int(1))),
      i32.store(slotAt(slot), i32.or(i32.and(hash, i32.xor(read(header + MASK), int(-1))), id)),
    ];
    return [
      first.set(int(1)),
      whileLoop(
        i32.greater(left, int(0)),
        bytes.set(times(select(i32.less(left, int(MAX_DRAFTS)), left, int(MAX_DRAFTS)), 4)),
        hashAll(locals, table, addressOf(first), recordWords, bytes),
        prefetch(locals, int(WANTED), bytes, i32.load),
        forEachWord(at, bytes, add),
        first.increase(int(MAX_DRAFTS)),
      ),
      int(1),
    ];
  };
}

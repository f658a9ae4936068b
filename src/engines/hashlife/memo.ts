import { QuadTable } from '../../support/record-table';
import type { HashLife } from './hashlife';
import { KNOWN, RESULT } from './nodes';

export type OfFour = (a: number, b: number, c: number, d: number, level: number) => number;

/** Remembers a function's answers by its first four arguments, in about as much memory as the nodes may take. */
export function memoised({ nodes }: HashLife, work: OfFour): OfFour {
  const memos = new QuadTable(RESULT + 1, nodes.maxBytes + 2 ** 20, 1);
  return (a, b, c, d, level) => {
    if ((a | b | c | d) === 0) return 0;
    const at = memos.intern(a, b, c, d) * memos.recordLength + RESULT;
    if (memos.records[at] === 0) {
      const answer = work(a, b, c, d, level);
      memos.records[at] = answer ^ KNOWN;
    }
    return memos.records[at] ^ KNOWN;
  };
}

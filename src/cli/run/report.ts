// What a run prints: boards as `--show` asks, and how it ended, as text or as JSON.

import { type Box, toText } from 'flatlife';
import { toJson } from '../output/json';
import { hasReader, note, print, printable } from '../output/terminal';
import type { Ending } from './foresee';
import type { RunOptions } from './options';
import type { Snapshot } from './snapshot';

/** Unasked, a board is printed only up to this size. */
const LARGEST_UNASKED = { width: 400, height: 400 };
const MAX_CELLS_PRINTED = 2 ** 26;

/** `345/2/4`, `/2/3V` and the like, whose dying states all print as `o`. */
const GENERATIONS_RULE = /^(MAP.*|[^/]*\/[^/]*)\/\d+[HV]?$/;
/** A character for each of 256 states. After the digits and our alphabet come Latin letters with accents. */
const DISTINCT_GLYPHS = [
  ...'.Oo3456789abcdefghijklmnpqrstuvwxyzABCDEFGHIJKLMNPQRSTUVWXYZ',
  ...Array.from({ length: 196 }, (_, i) => String.fromCharCode(0x100 + i)),
];

const tooLarge = ({ width, height }: Box) => `the ${width}×${height} board is too large to print`;
const canPrint = ({ width, height }: Box) => width * height <= MAX_CELLS_PRINTED;

function checkPrintable(frame: Box): void {
  if (!canPrint(frame)) throw new Error(`${tooLarge(frame)}; use --show none, and save it with -o`);
}

function glyphsFor({ rule, ruleName }: Snapshot, chosen: string | undefined): string[] | undefined {
  if (chosen === undefined) return GENERATIONS_RULE.test(ruleName) ? undefined : DISTINCT_GLYPHS;
  const glyphs = [...printable(chosen)];
  if (glyphs.length >= (rule?.states ?? 1)) return glyphs;
  throw new Error(
    `--glyphs has ${glyphs.length} characters; ${ruleName} takes one for each of its ${rule?.states} states`,
  );
}

function endingInWords({ kind, period }: Ending, generation: bigint): string {
  if (kind === 'extinct') return `extinct at generation ${generation}`;
  return `settled at generation ${generation}: ${kind === 'still-life' ? 'still life' : `period ${period}`}`;
}

export class Report {
  private readonly show: NonNullable<RunOptions['show']>;
  private readonly boards: { generation: bigint; rows: string[] }[] = [];
  private lastShown: bigint | undefined;
  private readonly glyphs: string[] | undefined;

  /** It refuses now what it could not print of a world like `first`. */
  constructor(
    private readonly options: RunOptions,
    first: Snapshot,
  ) {
    const { show, json, output, saveEach, series, glyphs } = options;
    this.show = show ?? (json || output || saveEach || series ? 'none' : 'last');
    this.glyphs = glyphsFor(first, glyphs);
    if (show && show !== 'none' && first.isFramed) checkPrintable(first.frame());
  }

  get wantsEach(): boolean {
    return this.show === 'all' && hasReader();
  }

  private heading({ generation, population }: Snapshot): string {
    return `generation ${generation}, population ${population}\n`;
  }

  private showBoard(snapshot: Snapshot): void {
    const { generation } = snapshot;
    if (this.lastShown === generation || !hasReader()) return;
    const frame = snapshot.frame();
    if (!this.options.show && (frame.width > LARGEST_UNASKED.width || frame.height > LARGEST_UNASKED.height)) {
      note(`${tooLarge(frame)}${canPrint(frame) ? ' without --show last' : ''}; save it with -o`);
      return;
    }
    checkPrintable(frame);
    const text = toText(snapshot.board(), { glyphs: this.glyphs });
    if (this.options.json) this.boards.push({ generation, rows: text.split('\n') });
    else print(`${this.lastShown === undefined ? '' : '\n'}${this.heading(snapshot)}${text}\n`);
    this.lastShown = generation;
  }

  first(snapshot: Snapshot): void {
    if (this.show === 'ends') this.showBoard(snapshot);
  }

  each(snapshot: Snapshot): void {
    if (this.wantsEach) this.showBoard(snapshot);
  }

  /** `facts` are further members for the JSON object. */
  finish(last: Snapshot, ending: Ending | undefined, facts: object): void {
    const { json, output, series, stopWhen } = this.options;
    const { generation, population, ruleName: rule, edges = null } = last;
    if (this.show !== 'none') this.showBoard(last);
    if (json) {
      const stopped = ending ? { kind: ending.kind, period: ending.period } : null;
      const boards = this.show === 'none' ? undefined : this.boards;
      print(`${toJson({ generation, population, rule, edges, ...last.frame(), ...facts, stopped, boards })}\n`);
      return;
    }
    const outcome =
      stopWhen && (ending ? endingInWords(ending, generation) : `not ${stopWhen} by generation ${generation}`);
    if (output === '-' || series === '-') {
      if (outcome) note(outcome);
      return;
    }
    if (this.lastShown !== generation) print(this.heading(last));
    if (outcome) print(`${outcome}\n`);
  }
}

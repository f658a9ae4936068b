// Golly's format for a shared quadtree: a line for each distinct node, children first, and the root last. A two-state
// file draws its leaves, as in `.*$..*$***$`: rows of . and *, each ended by $.

import { treeOf } from '../pattern/cells';
import { insidesOf, type Pattern } from '../pattern/pattern';
import { children, MAX_LEVEL } from '../pattern/quadtree';
import { hasRuleOfItsOwn, knownRule } from '../pattern/rule';
import { createNodeTable, forEachCellIn, paddedTree } from '../pattern/tree';
import { getOrCreate, once } from '../support/cache';
import { describe } from '../support/checks';
import type { QuadTable } from '../support/record-table';
import { adoptRuleFile, stateFault, takeComment, takeGeneration, takeRule, takeRuleFile } from './header';
import { captionLines, generationDigits, ruleWithGrid } from './output';
import type { Format, Reading } from './signature';
import type { Source } from './source';

/** A two-state file draws its nodes of this level, 8×8. Any other goes down to level 1, whose children are states. */
const DRAWN_LEVEL = 3;
const DRAWN_SIDE = 8;

const DOLLAR = 0x24;
const STAR = 0x2a;

/**
 * Puts a leaf's cells into its four quarters, as bits in reading order from the low one. It returns the place of the
 * first that is outside the square, or −1. It is kept apart and small, so that it is optimised soon and cheaply.
 */
function scanLeaf(drawing: string, quarters: Int32Array): number {
  for (let at = 0, x = 0, y = 0; at < drawing.length; at++, x++) {
    const code = drawing.charCodeAt(at);
    if (code === DOLLAR) {
      x = -1;
      y++;
    } else if ((x | y) >= DRAWN_SIDE) return at;
    else if (code === STAR) quarters[(x >> 2) + (y >> 2) * 2] |= 1 << ((x & 3) + (y & 3) * 4);
  }
  return -1;
}

/** Makes the nodes of drawn leaves. Their quarters recur, and each is worked out once. */
class LeafMaker {
  private readonly bits = new Int32Array(4);
  /** Nodes of 2×2 and 4×4, by their cells as bits in reading order from the low one. */
  private readonly corners: number[];
  private readonly quarters = new Int32Array(1 << 16);

  constructor(private readonly table: QuadTable) {
    this.corners = Array.from({ length: 16 }, (_, bits) =>
      table.intern(bits & 1, (bits >> 1) & 1, (bits >> 2) & 1, bits >> 3),
    );
  }

  /** `refuse` is told the place of a cell that lies outside the leaf. */
  nodeOf(drawing: string, refuse: (at: number) => never): number {
    const { bits, quarters } = this;
    const outside = scanLeaf(drawing, bits.fill(0));
    if (outside >= 0) refuse(outside);
    for (let i = 0; i < 4; i++) bits[i] &&= quarters[bits[i]] || this.learnQuarter(bits[i]);
    return this.table.intern(bits[0], bits[1], bits[2], bits[3]);
  }

  private learnQuarter(bits: number): number {
    const { corners } = this;
    // Each pair of rows becomes its west corner's four bits, and then its east corner's.
    const paired = (bits & 0xc3c3) | ((bits & 0x0c0c) << 2) | ((bits & 0x3030) >> 2);
    this.quarters[bits] = this.table.intern(
      corners[paired & 15],
      corners[(paired >> 4) & 15],
      corners[(paired >> 8) & 15],
      corners[paired >> 12],
    );
    return this.quarters[bits];
  }
}

function drawNode(table: QuadTable, node: number): string {
  const rows: string[] = [];
  forEachCellIn(table, node, DRAWN_LEVEL, (x, y) => {
    rows[y] = `${(rows[y] ?? '').padEnd(x, '.')}*`;
  });
  return `${rows.join('$')}$`;
}

/** A line that is a level and four numbers, or a drawn leaf. */
const NODE_LINE = /\s*(?:(\d+)[^\S\n]+(\d+)[^\S\n]+(\d+)[^\S\n]+(\d+)[^\S\n]+(\d+)|([.*$]+))[^\S\n]*(?:\n|$)/y;

/** Even a large file has only some thousands of lines, and is read before much is optimised, so each line does little. */
class MacrocellReader {
  private readonly table = createNodeTable();
  private readonly leaves = once(() => new LeafMaker(this.table));
  /** By the numbers that the file gives its nodes. */
  private readonly nodes = [0];
  private readonly levels = [1];
  private readonly isUsed = [true];
  /** Where the line being read starts, or the space before it. */
  private at = 0;

  constructor(private readonly source: Source) {}

  read(): Reading {
    const { source, nodes, levels, isUsed, table } = this;
    while (this.at < source.text.length) {
      NODE_LINE.lastIndex = this.at;
      const fields = NODE_LINE.exec(source.text);
      if (fields) {
        const level = fields[6] ? DRAWN_LEVEL : +fields[1];
        nodes.push(fields[6] ? this.leaves().nodeOf(fields[6], this.refuseLeaf) : this.readNode(level, fields));
        levels.push(level);
        isUsed.push(false);
      }
      this.at = fields ? NODE_LINE.lastIndex : this.readOther();
    }
    const root = nodes.length - 1;
    let unused = isUsed.indexOf(false);
    while (unused >= 0 && unused < root && !nodes[unused]) unused = isUsed.indexOf(false, unused + 1);
    if (unused >= 0 && unused < root)
      source.note(`Nothing uses node ${unused}, so the file may be cut short; the last node was taken for the root.`);
    return { body: { tree: { table, node: nodes[root], level: levels[root] } } };
  }

  private lineStart(): number {
    return this.source.nextLine(this.at)?.start ?? this.at;
  }

  private readonly refuseLeaf = (at: number): never => {
    throw this.source.fault('this leaf is larger than 8×8', this.lineStart() + at);
  };

  private readNode(level: number, fields: readonly string[]): number {
    const { source } = this;
    if (level > MAX_LEVEL)
      throw source.tooLarge(`a node is of level ${level}; a tree is at most ${MAX_LEVEL} deep`, this.lineStart());
    if (!level) throw source.fault('a node is of level 0; the lowest is 1', this.lineStart());
    return this.table.intern(
      this.part(+fields[2], level),
      this.part(+fields[3], level),
      this.part(+fields[4], level),
      this.part(+fields[5], level),
    );
  }

  /** What a number stands for in a node of this level: a state, or an earlier node. */
  private part(number: number, level: number): number {
    const { source, nodes, levels } = this;
    if (level === 1) {
      if (number >= source.stateLimit) throw stateFault(source, number, this.lineStart());
      return number;
    }
    if (number && levels[number] !== level - 1) {
      const names = `node ${nodes.length} names node ${number}`;
      const reason =
        number < nodes.length ? `of level ${levels[number]}, but is of level ${level}` : 'before it is given';
      throw source.fault(`${names} ${reason}`, this.lineStart());
    }
    this.isUsed[number] = true;
    return nodes[number];
  }

  /** Reads a line that is no node, and returns where the next one starts. */
  private readOther(): number {
    const { source } = this;
    const line = source.nextLine(this.at);
    if (!line) return source.text.length;
    const { text, start } = line;
    if (/^#R(?![a-z])/.test(text)) takeRule(source, text.slice(2), start + 2);
    else if (/^#G(?![a-z])/.test(text)) takeGeneration(source, text.slice(2).trim(), start + 2);
    else if (text.startsWith('#FRAME'))
      throw source.fault('this file is a timeline of many patterns; save one of them', start);
    else if (text[0] === '#') takeComment(source, line);
    else if (/^[.*$]/.test(text)) throw source.unexpected(start + text.search(/[^.*$]/), 'a leaf takes ., * and $');
    else if (start !== source.contentStart)
      throw source.fault(`a line is ${describe(text)}; a macrocell node is a leaf, or a level and four numbers`, start);
    return line.next;
  }
}

function readMacrocell(source: Source): Reading {
  takeRuleFile(source);
  const reading = new MacrocellReader(source).read();
  adoptRuleFile(source);
  return reading;
}

export const MACROCELL: Format = { name: 'macrocell', title: 'macrocell', declaration: /^\[M2\]/, read: readMacrocell };

export function writeMacrocell(pattern: Pattern): string {
  // Golly reads drawn leaves only under its own two-state rules on the 3×3 neighbourhood, and no others under those.
  const rule = hasRuleOfItsOwn(pattern) ? undefined : knownRule(pattern.rule);
  const isDrawn = rule?.states === 2 && !!rule.lookup && insidesOf(pattern).highestState < 2;
  // Golly reads a file whose only node is a leaf as empty.
  const { table, ...root } = paddedTree(treeOf(pattern), DRAWN_LEVEL + 1);
  if (root.level > MAX_LEVEL)
    throw new RangeError(`the tree is ${root.level} deep; a macrocell file takes at most ${MAX_LEVEL}`);

  const heading = [
    '[M2] (flatlife)',
    `#R ${ruleWithGrid(pattern)}`,
    ...(pattern.generation ? [`#G ${generationDigits(pattern)}`] : []),
  ];
  const lines: string[] = [];
  const numbers = new Map<number, number>();
  const write = (node: number, level: number): number => {
    if (!node || !level) return node;
    return getOrCreate(numbers, node, () => {
      if (isDrawn && level === DRAWN_LEVEL) return lines.push(drawNode(table, node));
      const [nw, ne, sw, se] = children(table, node);
      return lines.push(
        `${level} ${write(nw, level - 1)} ${write(ne, level - 1)} ${write(sw, level - 1)} ${write(se, level - 1)}`,
      );
    });
  };
  write(root.node, root.level);
  return `${heading.concat(captionLines(pattern, '#N', '#O', '#C'), lines).join('\n')}\n`;
}

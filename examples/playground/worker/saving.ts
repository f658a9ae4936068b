// A session as a file.

import {
  type Box,
  formatPattern,
  formatRuleFile,
  population,
  type Rule,
  rulePalette,
  toRgba,
  toSpectrumScreen,
  toSpectrumTape,
} from 'flatlife';
import { clamp, fitsIn, holds, movedOnto, WITHIN_REACH } from '../boxes';
import { nameInRuleFile } from '../contents';
import { type SaveKind, SCREEN_SIZES, type View } from '../model';
import { counted } from '../words';
import { modelOf } from './rules';
import { latticeOf, type Session } from './session';
import { bestWindow, boardThrough } from './windows';
import { type AnyWorld, boardOf, cellsOf } from './worlds';

export interface Saved {
  readonly file: Blob;
  /** What the file could not hold. */
  readonly warnings: readonly (string | false)[];
}

const IMAGE_SIDE = 1024;
const LONGEST_IMAGE_SIDE = 4096;

async function toPng(session: Session): Promise<Saved> {
  const { world } = session;
  const { x = 0, y = 0, width = 1, height = 1 } = (world.kind === 'universe' && world.bounds) || {};
  const zoom = Math.max(Math.ceil(Math.log2(Math.max(width, height) / LONGEST_IMAGE_SIDE)), 0);
  if (!holds(WITHIN_REACH, [x / 2 ** zoom, y / 2 ** zoom]))
    throw new RangeError('The cells have gone too far out for a picture; save .mc.');
  const board = world.kind === 'universe' ? world.toBoard({ zoom }) : world.toBoard();
  const scale = clamp(Math.floor(IMAGE_SIDE / Math.max(board.width, board.height)), 1, 16);
  const image = toRgba(board, { palette: rulePalette(world.rule), scale, lattice: latticeOf(session) });
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext('2d')?.putImageData(new ImageData(image.data, image.width, image.height), 0, 0);
  return { file: await canvas.convertToBlob(), warnings: [] };
}

/** The cells that a screen shows best, of those in view. A board that fits is shown whole. */
export function screenWindow(world: AnyWorld, screen: keyof typeof SCREEN_SIZES, view: Box): Box {
  const [board, size] = [boardOf(world), SCREEN_SIZES[screen]];
  const window = bestWindow(cellsOf(world), size, view);
  return board ? movedOnto(board, window) : window;
}

function toSpectrum({ world }: Session, kind: 'scr' | 'tap', view: View): Saved {
  const isWhole = world.kind === 'simulation' && fitsIn(world, SCREEN_SIZES.zx);
  const { x, y } = view.screen === 'zx' ? view : screenWindow(world, 'zx', view);
  const board = isWhole ? world.toBoard() : boardThrough({ x, y, ...SCREEN_SIZES.zx }, cellsOf(world));
  const edges = isWhole ? world.edges : 'dead-outside';
  const leftOut = BigInt(world.population) - BigInt(population(board));
  return {
    file: new Blob([kind === 'scr' ? toSpectrumScreen(board) : toSpectrumTape(board, { rule: world.rule, edges })]),
    warnings: [
      leftOut > 0 && `A Spectrum’s screen is 32×24, which leaves out ${counted(leftOut, 'cell')}.`,
      kind === 'tap' && !isWhole && 'On the tape, everything outside the screen is dead.',
    ],
  };
}

/** Only text with a `@RULE` line can follow a pattern, and an old table or tree has none. */
const asRuleFile = (text: string, rule: Rule) => (nameInRuleFile(text) ? text : formatRuleFile(rule));

function toPatternFile({ world, settings, caption, ruleProblem }: Session, kind: 'rle' | 'mc'): Saved {
  const { name, author, comments = [] } = caption;
  const pattern = world.toPattern();
  const rule = ruleProblem ? settings.rule : undefined;
  const text = formatPattern(pattern, kind === 'rle' ? 'rle' : 'macrocell', { name, author, comments, rule });
  const { edges, ruleFile } = settings;
  const isCarried = ruleFile && kind === 'rle' && !nameInRuleFile(text);
  const isRemarked =
    world.kind === 'simulation' &&
    pattern.grid?.width === world.width &&
    JSON.stringify(pattern.grid.edges) !== JSON.stringify(edges);
  return {
    file: new Blob([text, isCarried ? `\n${asRuleFile(ruleFile, world.rule)}` : '']),
    warnings: [
      isRemarked && 'Only flatlife reads these edges from a file. Other programs will run it with dead cells outside.',
      !!modelOf(settings) && `The rule ${settings.rule} is the playground’s own, so the file runs only here.`,
      !!ruleFile && kind === 'mc' && `The file names the rule ${settings.rule}, and only RLE can carry it.`,
    ],
  };
}

export function save(session: Session, kind: SaveKind, view: View): Saved | Promise<Saved> {
  if (kind === 'png') return toPng(session);
  return kind === 'scr' || kind === 'tap' ? toSpectrum(session, kind, view) : toPatternFile(session, kind);
}

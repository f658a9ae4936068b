import { asBoard, type Board, type BoardLike } from '../../board/board';
import { cellIndex, checkInside } from '../../board/cells';
import { checkChoice, checkFlag, checkInteger, checkOptions } from '../../support/checks';

const COLOURS = ['black', 'blue', 'red', 'magenta', 'green', 'cyan', 'yellow', 'white'] as const;

/** A Spectrum colour by name, or by its number from 0 (black) to 7 (white). */
export type SpectrumColour = (typeof COLOURS)[number] | number;

/** The look of one 8×8 square of a Spectrum's screen. What is left out is 0 or off. */
export interface Attribute {
  /** The colour of the square's pixels that are set. */
  ink?: SpectrumColour | undefined;
  /** The colour of the others, which is all that shows of a cell. */
  paper?: SpectrumColour | undefined;
  /** Whether both colours are at full brightness. */
  bright?: boolean | undefined;
  /** Whether the two colours swap about three times a second. */
  flash?: boolean | undefined;
}

/** How cells look on a Spectrum. */
export interface SpectrumColours {
  /** Any cell that is not 0. Default: blue paper. */
  alive?: Attribute | undefined;
  /** A dead cell, and the screen around the board. Default: black. */
  dead?: Attribute | undefined;
}

export const COLUMNS = 32;
export const ROWS = 24;
export const BITMAP_ADDRESS = 16384;
export const BITMAP_BYTES = 6144;

function colourNumber(name: string, colour: SpectrumColour): number {
  return typeof colour === 'string'
    ? COLOURS.indexOf(checkChoice(name, colour, COLOURS))
    : checkInteger(name, colour, 0, 7);
}

/**
 * The attribute byte: `flash << 7 | bright << 6 | paper << 3 | ink`.
 *
 * @example
 * encodeAttribute({ ink: 'white', paper: 'blue', bright: true }); // 0x4f
 */
export function encodeAttribute(attribute: Attribute = {}): number {
  checkOptions('an attribute', attribute, ['ink', 'paper', 'bright', 'flash']);
  const { ink = 0, paper = 0, bright = false, flash = false } = attribute;
  return (
    (+checkFlag('flash', flash) << 7) |
    (+checkFlag('bright', bright) << 6) |
    (colourNumber('paper', paper) << 3) |
    colourNumber('ink', ink)
  );
}

/**
 * The parts of an attribute byte, with colours as numbers.
 *
 * @example
 * decodeAttribute(0x4f); // { ink: 7, paper: 1, bright: true, flash: false }
 */
export function decodeAttribute(byte: number): { ink: number; paper: number; bright: boolean; flash: boolean } {
  checkInteger('byte', byte, 0, 255);
  return { ink: byte & 7, paper: (byte >> 3) & 7, bright: (byte & 0x40) !== 0, flash: (byte & 0x80) !== 0 };
}

/**
 * Where a Spectrum keeps the attribute of column x (0 to 31), row y (0 to 23): `22528 + (y << 5) + x`.
 *
 * @example
 * attributeAddress(3, 2); // 22595
 */
export function attributeAddress(x: number, y: number): number {
  checkInside(x, y, COLUMNS, ROWS);
  return BITMAP_ADDRESS + BITMAP_BYTES + cellIndex(x, y);
}

export function onSpectrum(board: BoardLike): Board {
  const checked = asBoard(board);
  if (checked.width <= COLUMNS && checked.height <= ROWS) return checked;
  throw new RangeError(`the board is ${checked.width}×${checked.height}; a Spectrum shows at most ${COLUMNS}×${ROWS}`);
}

export function attributePair({
  dead = {},
  alive = { paper: 'blue' },
}: SpectrumColours): [dead: number, alive: number] {
  return [encodeAttribute(dead), encodeAttribute(alive)];
}

/**
 * The screen's 768 attribute bytes, with the board, up to 32×24, at the top left.
 *
 * @example
 * toSpectrumAttributes(board, { alive: { paper: 'green', bright: true } });
 */
export function toSpectrumAttributes(board: BoardLike, colours: SpectrumColours = {}): Uint8Array<ArrayBuffer> {
  const { width, cells } = onSpectrum(board);
  checkOptions('the Spectrum screen', colours, ['alive', 'dead']);
  const [dead, alive] = attributePair(colours);
  const attributes = new Uint8Array(COLUMNS * ROWS).fill(dead);
  cells.forEach((state, i) => {
    if (state) attributes[cellIndex(i % width, Math.floor(i / width))] = alive;
  });
  return attributes;
}

/**
 * A 6912-byte `.scr` file. Its bitmap is blank, since a cell is drawn by its attribute alone.
 *
 * @example
 * writeFileSync('life.scr', toSpectrumScreen(board));
 */
export function toSpectrumScreen(board: BoardLike, colours: SpectrumColours = {}): Uint8Array<ArrayBuffer> {
  const screen = new Uint8Array(BITMAP_BYTES + COLUMNS * ROWS);
  screen.set(toSpectrumAttributes(board, colours), BITMAP_BYTES);
  return screen;
}

// Which colour each cell in view gets: that of its state, of its age, or of the ground that it lies on.

import { agePalette, type Board, type Colour, type Rule, rulePalette } from 'flatlife';

export interface Coloured {
  /** An index into the palette for each cell. */
  readonly board: Board;
  readonly palette: readonly Colour[];
}

/** An age below this is that of a dead cell, whose trail is fading. */
const NEWBORN = 128;
const MAX_COLOURS = 256;

/** Shows `under` wherever the cell is empty, in the colours that the states leave unused. */
function over({ board, palette }: Coloured, under: Coloured): Coloured {
  const shades = Math.min(under.palette.length, MAX_COLOURS - palette.length);
  if (shades < 2) return { board, palette };
  const stride = under.palette.length / shades;
  const cells = board.cells.map((state, i) => state || palette.length + under.board.cells[i] / stride);
  const extra = Array.from({ length: shades }, (_, shade) => under.palette[Math.floor(shade * stride)]);
  return { board: { ...board, cells }, palette: [...palette, ...extra] };
}

export class Colouring {
  private readonly palette: readonly Colour[];
  private readonly agePalette: readonly Colour[];

  constructor(rule: Rule) {
    this.palette = rulePalette(rule);
    this.agePalette = agePalette({ dead: this.palette[0] });
  }

  /** With more than two states, a cell's colour is needed for its state, so only empty cells show an age. */
  of(board: Board, ages?: Board, ground?: Coloured): Coloured {
    const plain = { board, palette: this.palette };
    if (!ages) return ground ? over(plain, ground) : plain;
    if (this.palette.length === 2) return { board: ages, palette: this.agePalette };
    return over(plain, { board: ages, palette: this.agePalette.slice(0, NEWBORN) });
  }
}

// Which colour each cell in view gets: that of its state, of its age, or of the ground that it lies on.

import { agePalette, type Board, type Colour, createBoard, rulePalette } from 'flatlife';
import { boardSize, type View } from '../model';
import { modelOf } from './rules';
import type { Session } from './session';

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
  /** The rule's layer where the view last was. */
  private ground: { readonly place: string; readonly board: Board } | undefined;

  constructor(private readonly session: Session) {
    this.palette = rulePalette(session.world.rule);
    this.agePalette = agePalette({ dead: this.palette[0] });
  }

  private groundIn(view: View, { width, height }: Board): Coloured | undefined {
    const { settings } = this.session;
    const layer = modelOf(settings)?.layer;
    if (!layer?.palette) return undefined;
    const place = JSON.stringify(view);
    const size = boardSize(settings);
    const stateAt = (x: number, y: number) => layer.stateAt(view.x + (x << view.zoom), view.y + (y << view.zoom), size);
    if (this.ground?.place !== place) this.ground = { place, board: createBoard(width, height, stateAt) };
    return { board: this.ground.board, palette: layer.palette };
  }

  /** With more than two states, a cell's colour is needed for its state, so only empty cells show an age. */
  of(board: Board, view: View, ages: Board | undefined): Coloured {
    if (ages && this.palette.length === 2) return { board: ages, palette: this.agePalette };
    const plain = { board, palette: this.palette };
    const under = ages ? { board: ages, palette: this.agePalette.slice(0, NEWBORN) } : this.groundIn(view, board);
    return under ? over(plain, under) : plain;
  }
}

// The world on show. Each call is short, so that drawing stays smooth.

import { type Board, cpcCompute, parsePattern } from 'flatlife';
import { boxOf } from '../boxes';
import type { Choice, Edit, Frame, Lattice, Snapshot, Stroke, View } from '../model';
import { brushOf } from '../shapes';
import { Ages } from './ages';
import { Colouring } from './colouring';
import { cpcPicture, look, plainPicture, spectrumPicture } from './pictures';
import { readRule } from './rules';
import { choose, editSelection, restoredSelection, type Selection, selectionText, storedSelection } from './selection';
import { latticeOf, type Session, toSnapshot } from './session';
import { livePopulation } from './trails';

/** A frame runs fewer generations than asked when the last one's took longer than this. */
const FRAME_MILLISECONDS = 12;
/** Each state is counted, for the plot, on a board of up to this many cells and states. */
const MAX_COUNTED = { cells: 2 ** 20, states: 16 };

export class Exhibit {
  readonly lattice: Lattice;
  private readonly colouring: Colouring;
  private selection: Selection | undefined;
  private ages: Ages | undefined;
  /** The board between the CPC's two passes. */
  private halfway: Board | undefined;
  private mostGenerations = 1;
  private ink = 1;

  constructor(
    public session: Session,
    selection?: Snapshot['selection'],
  ) {
    this.lattice = latticeOf(session);
    this.colouring = new Colouring(session);
    this.selection = selection && restoredSelection(selection);
  }

  snapshot(): Snapshot {
    return { ...toSnapshot(this.session), selection: this.selection && storedSelection(this.selection) };
  }

  choose(choice: Choice): void {
    this.selection = choose(this.session.world, choice);
  }

  selectionText(): string {
    if (!this.selection) throw new Error('Nothing is selected.');
    return selectionText(this.selection, this.session.settings.rule);
  }

  private draw({ cells, width, ink }: Stroke): void {
    const { world } = this.session;
    if (ink !== 'same') this.ink = ink === 'opposite' ? +!world.get(...cells[0]) : ink;
    const brush = brushOf(width, this.lattice);
    for (const [x, y] of cells) world.place(brush, x - (width >> 1), y - (width >> 1), { state: this.ink });
  }

  /** Returns whether there is anything to undo. */
  edit(edit: Edit): boolean {
    const { session, selection } = this;
    const { world, settings } = session;
    this.halfway = undefined;
    if (edit.kind === 'tune') {
      const rule = readRule(edit);
      this.session = { ...session, world: world.copy({ rule }), settings: { ...settings, rule: rule.name } };
    } else if (edit.kind === 'draw' || edit.kind === 'stamp') {
      this.selection = undefined;
      if (edit.kind === 'draw') this.draw(edit);
      else world.place(parsePattern(edit.pattern), ...edit.corner);
    } else {
      this.selection = editSelection(world, selection, edit, this.lattice);
      return this.selection !== selection;
    }
    return true;
  }

  /** The first of the CPC's passes. The second is the rest of a step. */
  computeHalfway(): void {
    const { world } = this.session;
    if (world.kind === 'universe')
      throw new RangeError('The two passes need a bounded board: choose some edges, or load the demo.');
    const board = world.toBoard();
    cpcCompute(board, { rule: world.rule, edges: world.edges });
    this.halfway = board;
  }

  /** Returns how many cells that computed. */
  private run(asked: number): number {
    const { world } = this.session;
    const generations = Math.min(asked, this.mostGenerations);
    const started = performance.now();
    this.halfway = undefined;
    this.selection = undefined;
    world.advance(generations);
    const isSlow = performance.now() - started > FRAME_MILLISECONDS;
    this.mostGenerations = isSlow ? Math.ceil(generations / 2) : Math.max(2 * generations, this.mostGenerations);
    const area = world.kind === 'simulation' ? world : world.bounds;
    return area ? area.width * area.height * generations : 0;
  }

  private counts(): Pick<Frame, 'generation' | 'population' | 'includesTrail' | 'stateCounts'> {
    const { world } = this.session;
    const live = livePopulation(this.session);
    const isPlotted =
      world.kind === 'simulation' &&
      world.width * world.height <= MAX_COUNTED.cells &&
      world.rule.states > 2 &&
      world.rule.states <= MAX_COUNTED.states;
    return {
      generation: BigInt(world.generation),
      population: live ?? BigInt(world.population),
      includesTrail: live === undefined,
      stateCounts: isPlotted ? world.countStates() : undefined,
    };
  }

  frame(asked: View, showsAges: boolean, generations: number, spent?: ArrayBuffer): Frame {
    const updates = generations && this.run(generations);
    const { world } = this.session;
    const { board, view } = look(world, asked);
    this.ages = showsAges ? (this.ages ?? new Ages()) : undefined;
    const pictures = {
      zx: () => spectrumPicture(board, view),
      cpc: () => cpcPicture(board, view, this.halfway),
      plain: () =>
        plainPicture(this.colouring.of(board, view, this.ages?.of(board, view, generations > 0)), view, spent),
    };
    return {
      ...pictures[view.screen](),
      ...this.counts(),
      engine: world.engine,
      updates,
      isHalfway: !!this.halfway,
      selection: this.selection && boxOf(this.selection.cells),
    };
  }
}

import type { Board, Colour, Rule } from 'flatlife';
import type { Parameter, Size } from '../../model';

/** A rule's layer is the same in every world of one size, so no link or file needs to hold it. */
export interface Layer {
  /** That of the rule's input. */
  readonly name: string;
  stateAt(x: number, y: number, size: Size): number;
  /** What an empty cell looks like over each of the layer's states. */
  readonly palette?: readonly Colour[];
}

/** A preset's own rule. Links name it, so it must keep its name, its default parameter and its behaviour. */
export interface Model {
  readonly family: string;
  /** Its `value` is the default. */
  readonly parameter?: Omit<Parameter, 'family'>;
  readonly hasChance?: true;
  readonly layer?: Layer;
  rule(name: string, parameter: number): Rule;
  /** What to say of a board, in place of what becomes of it. */
  describe?(board: Board): string;
}

export const DARK = '#10161e';

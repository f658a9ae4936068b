import type { CellState } from './model';
import { element, fromTemplate } from './page';
import type { Stage } from './stage';

/** The state that drawing and filling use. It is offered when a rule has more than two. */
export class StatePicker {
  chosen = 1;
  private states: readonly CellState[] = [];
  private buttons: HTMLInputElement[] = [];

  constructor(stage: Stage, onPick: () => void) {
    stage.on('summary', () => this.offer(stage.summary?.states ?? []));
    element('states').addEventListener('change', () => {
      this.chosen = this.buttons.findIndex(({ checked }) => checked);
      onPick();
    });
  }

  private offer(states: readonly CellState[]): void {
    if (JSON.stringify(states) === JSON.stringify(this.states)) return;
    const choices = states.map(({ name, colour }) => {
      const choice = fromTemplate('state');
      choice.part('input').style.background = colour;
      choice.part('span').textContent = name;
      return choice;
    });
    this.states = states;
    this.chosen = 1;
    this.buttons = choices.map(({ part }) => part('input'));
    this.buttons[this.chosen].checked = true;
    element('states').replaceChildren(...choices.map(({ root }) => root));
    element('states').hidden = !this.isOffered;
  }

  get isOffered(): boolean {
    return this.states.length > 2;
  }

  pickNext(by: 1 | -1): void {
    if (!this.isOffered) return;
    const next = this.buttons.at((this.chosen + by) % this.buttons.length);
    next?.click();
    next?.parentElement?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }
}

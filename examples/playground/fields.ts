// The fields and menus that change a setting.

import { attempt, LastingError, withdrawNotice } from './notices';
import { field } from './page';
import { Cancelled } from './remote';
import { messageOf } from './words';

const fields: SettingField[] = [];

/** Text that is refused stays, to be corrected, and holds the world still. */
export class SettingField {
  private readonly input: HTMLInputElement;
  private truth = '';
  private isBeingTyped = false;
  private refusal: LastingError | undefined;
  private applied = Promise.resolve();

  constructor(
    id: string,
    private readonly apply: (text: string) => Promise<void>,
  ) {
    this.input = field(id);
    fields.push(this);
    for (const type of ['input', 'change', 'blur']) {
      this.input.addEventListener(type, () => {
        this.isBeingTyped = type === 'input';
        if (type === 'change') this.applied = attempt(() => this.commit());
      });
    }
    this.input.addEventListener('keydown', ({ key }) => key === 'Escape' && this.revert());
  }

  /** Takes the world's own value. */
  show(truth: string): void {
    if (truth === this.truth) return;
    this.truth = truth;
    if (!this.isBeingTyped) this.revert();
  }

  private revert(): void {
    this.input.value = this.truth;
    this.input.ariaInvalid = null;
    if (this.refusal) withdrawNotice(this.refusal);
    this.refusal = undefined;
  }

  private async commit(): Promise<void> {
    try {
      await this.apply(this.input.value.trim());
    } catch (error) {
      if (!(error instanceof Cancelled)) {
        this.input.ariaInvalid = 'true';
        this.refusal = new LastingError(messageOf(error), { label: 'Revert', apply: () => this.revert() });
        throw this.refusal;
      }
    }
    if (!this.isBeingTyped) this.revert();
  }

  async check(): Promise<void> {
    await this.applied;
    if (this.refusal) throw this.refusal;
  }
}

/** Waits for what was typed to take effect, and throws if any of it was refused. */
export const checkFields = () => Promise.all(fields.map((each) => each.check()));

/**
 * Each arrow key chooses the next option. So that keys can pass through any option, the menu keeps the user's choice
 * while that is being made and while it has the focus, and only then goes back to what is true.
 */
export class SettingMenu {
  private readonly menu: HTMLInputElement;
  private truth = '';
  private pending = 0;

  constructor(id: string, apply: (value: string) => Promise<void>) {
    this.menu = field(id);
    this.menu.addEventListener('blur', () => this.show(this.truth));
    this.menu.addEventListener('change', () => attempt(() => this.commit(apply)));
  }

  show(truth: string): void {
    this.truth = truth;
    if (this.pending) return;
    this.menu.value = truth;
    this.menu.ariaInvalid = null;
  }

  private async commit(apply: (value: string) => Promise<void>): Promise<void> {
    this.pending++;
    this.menu.ariaInvalid = null;
    try {
      await apply(this.menu.value);
    } catch (error) {
      // The refusal of an option that was only passed through is no news.
      if (this.pending > 1) return;
      this.menu.ariaInvalid = 'true';
      throw error;
    } finally {
      this.pending--;
      if (document.activeElement !== this.menu) this.show(this.truth);
    }
  }
}

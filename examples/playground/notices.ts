// The one notice, which lies over the board, so that it neither moves nor covers the panel.
// It stays until it is closed or replaced, or until something that was asked for after it succeeds.

import { element, setText } from './page';
import { Cancelled } from './remote';
import { asSentence, messageOf } from './words';

/** An error whose cause stays whatever else succeeds. It may come with a button that removes the cause. */
export class LastingError extends Error {
  constructor(
    message: string,
    readonly remedy?: { readonly label: string; apply(): void },
  ) {
    super(message);
  }
}

/** News that is younger than this has not been read yet. */
const READING_MILLISECONDS = 3000;

let shown: { readonly error: unknown; readonly time: number } | undefined;

const remedyShown = () => (shown?.error instanceof LastingError ? shown.error.remedy : undefined);

export function showNotice(text: string, error?: unknown): void {
  shown = { error, time: performance.now() };
  setText('notice-text', asSentence(text));
  setText('notice-remedy', remedyShown()?.label ?? '');
  element('notice').classList.toggle('error', !!error);
}

export function closeNotice(): void {
  shown = undefined;
  setText('notice-text', '');
}

export function withdrawNotice(error: LastingError): void {
  if (shown?.error === error) closeNotice();
}

/** Closes the notice unless it is an error. */
export function withdrawNews(): void {
  if (!shown?.error) closeNotice();
}

/**
 * When an action succeeds, closes the notice that was up when it was asked for. `sparesNews` is for an action that
 * leaves the news true, such as Run just after a rule has dropped some cells.
 */
export async function outdatingNotice<Result>(action: Promise<Result>, { sparesNews = false } = {}): Promise<Result> {
  const old = shown;
  const isNews = old && !old.error && performance.now() - old.time < READING_MILLISECONDS;
  const result = await action;
  if (shown === old && !(old?.error instanceof LastingError) && !(isNews && sparesNews)) closeNotice();
  return result;
}

/** Runs something for the user, and shows them why if it fails. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Cancelled)) showNotice(messageOf(error), error);
  }
}

export function on(id: string, event: 'click' | 'change' | 'input' | 'submit', action: () => unknown): void {
  element(id).addEventListener(event, (happening) => {
    if (event === 'submit') happening.preventDefault();
    attempt(action);
  });
}

on('notice-close', 'click', closeNotice);
on('notice-remedy', 'click', () => remedyShown()?.apply());

import type { Notation } from './automaton';

/** Rules that people know by name. A key is in the form that `plainName` gives. */
export type Names = Readonly<Record<string, string>>;

const LONGEST_NAME = 100;

/** Letter case, spaces and apostrophes make no difference to a name. Nor do hyphens inside it, but Conway-- is not Conway. */
export function plainName(text: string): string {
  if (text.length > LONGEST_NAME) return '';
  return text
    .toLowerCase()
    .replace('&', 'and')
    .replace(/[\s'’]/g, '')
    .replace(/\b-+\b/g, '');
}

/** A notation that also takes these names for its rules. */
export function withNames(names: Names, notation: Notation): Notation {
  return (text, refuse) => {
    const name = plainName(text);
    return notation(Object.hasOwn(names, name) ? names[name] : text, refuse);
  };
}

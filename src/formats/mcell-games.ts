// Each of MCell's games spells its rules in its own way. These are the ones that have a spelling of ours.

import { MOORE_TAPS } from '../board/neighbourhood';
import { spellMap } from '../rules/life/map';
import { bitAt } from '../rules/life/table';

/** Our spelling of one of a game's rules, or undefined if it is faulty. */
type Translation = (rule: string) => string | undefined;

/** A MAP rule, from whether a cell lives given its neighbourhood. States past 2 are those of dying. */
function mapRule(states: number, lives: (isAlive: (dx: number, dy: number) => number) => boolean): string {
  const map = spellMap((nine) => lives((dx, dy) => (nine & bitAt([dx, dy]) ? 1 : 0)));
  return states > 2 ? `${map}/${states}` : map;
}

/** The counts of all nine cells on which the middle one lives: `46789`. */
const voteForLife: Translation = (rule) => {
  if (!/^\d{0,10}$/.test(rule)) return undefined;
  const counts = (offset: number) =>
    [...'012345678'].filter((count) => rule.includes(String(+count + offset))).join('');
  return `B${counts(0)}/S${counts(1)}`;
};

const PLACES = ['NW', 'NN', 'NE', 'WW', 'ME', 'EE', 'SW', 'SS', 'SE'];

/** A weight for each place, the number of states, and the sums for survival and birth: `NW1,NN2,…,HI0,RS2,RS3,RB3`. */
const weightedLife: Translation = (rule) => {
  const fields = rule.toUpperCase().split(',', 1000);
  if (!fields.every((field) => /^(?:[NS][WE]|NN|SS|WW|EE|ME|HI|R[SB])-?\d{1,6}$/.test(field))) return undefined;
  const numberAfter = (key: string) => Number(fields.findLast((field) => field.startsWith(key))?.slice(2) ?? 0);
  const weights = PLACES.map(numberAfter);
  return mapRule(numberAfter('HI'), (isAlive) => {
    const sum = weights.reduce((total, weight, i) => total + weight * isAlive((i % 3) - 1, Math.floor(i / 3) - 1), 0);
    return fields.includes(`R${isAlive(0, 0) ? 'S' : 'B'}${sum}`);
  });
};

/** Where in reading order the neighbours are, going clockwise from north. */
const CLOCKWISE = [1, 2, 4, 7, 6, 5, 3, 0];

/** For each set of neighbours, b if a cell survives or is born, else a, with counts: `C0,NM,Sb255a,Babb253a`. */
const generalBinary: Translation = (rule) => {
  const [, states, shape, ...lists] = /^C(\d+),N([MN]),S([\dab]{0,999}),B([\dab]{0,999})$/i.exec(rule) ?? [];
  if (!shape || /\d{4}/.test(rule)) return undefined;
  const [survival, birth] = lists.map((list) =>
    list.toLowerCase().replace(/(\d+)([ab])/g, (_, count: string, letter: string) => letter.repeat(Number(count))),
  );
  const taps = CLOCKWISE.filter((_, i) => /m/i.test(shape) || i % 2 === 0).map((place) => MOORE_TAPS[place]);
  return mapRule(Number(states), (isAlive) => {
    const neighbours = taps.reduce((bits, [dx, dy], bit) => bits | (isAlive(dx, dy) << bit), 0);
    return (isAlive(0, 0) ? survival : birth)[neighbours] === 'b';
  });
};

/** WireWorld is the one table that has a name: Moore's neighbourhood, and ten counts for each state. */
const WIREWORLD = /^1,0,[01],(?:0,){10}(?:2,){9}0,(?:3,){9}0,3,1,1(?:,3){6}(?:,0)*,?$/;

const asItIs: Translation = (rule) => rule;

export const GAMES: Readonly<Record<string, Translation>> = {
  life: asItIs,
  generations: asItIs,
  'larger than life': asItIs,
  margolus: asItIs,
  'vote for life': voteForLife,
  'weighted life': weightedLife,
  'general binary': generalBinary,
  'rules table': (rule) => (WIREWORLD.test(rule) ? 'WireWorld' : undefined),
};

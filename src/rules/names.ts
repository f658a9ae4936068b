// The names by which people know rules.

import type { Notation } from './automaton';

/** Rules that people know by name. A key is in the form that `plainName` gives. */
type Names = Readonly<Record<string, string>>;

const MAX_NAME_LENGTH = 100;

/** Letter case, spaces and apostrophes make no difference to a name. Nor do hyphens inside it, but Conway-- is not Conway. */
export function plainName(text: string): string {
  if (text.length > MAX_NAME_LENGTH) return '';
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

/** Survival first, then birth, then any count of states. */
export const LIFE_NAMES: Names = {
  life: '23/3',
  conway: '23/3',
  conwayslife: '23/3',
  gameoflife: '23/3',
  '2x2': '125/36',
  '34life': '34/34',
  anneal: '35678/4678',
  antilife: '01234678/0123478',
  coral: '45678/3',
  dayandnight: '34678/3678',
  diamoeba: '5678/35678',
  drylife: '23/37',
  highlife: '23/36',
  justfriends: '12/2-a',
  leaplife: '23-q/2n3',
  lifewithoutdeath: '012345678/3',
  longlife: '5/345',
  maze: '12345/3',
  morley: '245/368',
  pedestrianlife: '23/38',
  persianrug: '/234',
  replicator: '1357/1357',
  seeds: '/2',
  serviettes: '/234',
  tlife: '2-i34q/3',

  banners: '2367/3457/5',
  bloomerang: '234/34678/24',
  briansbrain: '/2/3',
  caterpillars: '124567/378/4',
  cooties: '23/2/8',
  fireworks: '2/13/21',
  frogs: '12/34/3',
  lava: '12345/45678/8',
  lines: '012345/458/3',
  starwars: '345/2/4',
  sticks: '3456/2/6',
  transers: '345/26/5',
  xtasy: '1456/2356/16',
};

const BOSCO = 'R5,C0,M1,S34..58,B34..45,NM';

export const WIDE_NAMES: Names = {
  bosco: BOSCO,
  boscosrule: BOSCO,
  bugs: BOSCO,
  bugsmovie: 'R10,C0,M1,S123..212,B123..170,NM',
  globe: 'R8,C0,M0,S163..223,B74..252,NM',
  gnarl: 'R1,C0,M1,S1..1,B1..1,NN',
  majority: 'R4,C0,M1,S41..81,B41..81,NM',
  majorly: 'R7,C0,M1,S113..225,B113..225,NM',
  modernart: 'R10,C255,M1,S2..3,B3..3,NM',
  waffle: 'R7,C0,M1,S100..200,B75..170,NM',
};

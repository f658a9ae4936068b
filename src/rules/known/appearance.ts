// Colours and names for the states of the rules that we know by name. They are apart from the rules, so that an app
// that only steps does not carry them. Each line is a state: three hexadecimal digits, a space and a name.

import type { Appearance } from '../appearance';
import type { Automaton } from '../automaton';

const WIREWORLD = ['000 empty', '4bf head', 'fff tail', 'c72 wire'];

// biome-ignore format: a line for each group of states
const SUPER = [
  '000 off', '4f6 on', '126 trail', 'fff marked on', 'd33 marked off', 'fe4 on from the start', '777 wall',
  'f8c trail stopper on', '718 trail stopper off',
  '4cf second on', '146 second trail', '5ec third on', '153 third trail',
  'eee trailless 1', 'f74 vanishing label', 'f99 trailless 2', 'b68 removable label', 'fa2 trailless 3',
  'dca label 1', '2ef trailless 4', 'aab label 2', 'bf6 trailless 5', 'dab label 3', '2e9 trailless 6',
  '111 hidden label', 'f28 trailless 7',
];

function vonNeumannLines(): string[] {
  const pulses = ['', ' 0', ' 1', ' 00', ' 01', ' 10', ' 11', ' 000'];
  const arrows = (kind: string) => ['east', 'north', 'west', 'south'].map((direction) => `${kind} ${direction}`);
  return [
    '000 empty',
    ...pulses.map((spelt, i) => `f${(i + 6).toString(16)}0 sensitised${spelt}`),
    ...['35c ordinary', '9df excited ordinary', 'b24 special', 'f9b excited special'].flatMap(arrows),
    ...['183 confluent', '5b4 confluent about to fire', '9e5 confluent firing', 'df8 confluent firing twice'],
    ...['3ba row', '5dc column', 'afe row and column'].map((line) => `${line} crossing`),
  ];
}

function linesFor({ name, states }: Automaton): string[] | undefined {
  if (name === 'WireWorld') return WIREWORLD;
  if (/^(JvN29|Nobili32|Hutton32)$/.test(name)) return vonNeumannLines().slice(0, states);
  if (/(History|Super)$/.test(name)) return SUPER.slice(0, states);
}

/** A rule's own name, colours and names for states, or those that we give it. */
export function appearanceOf(rule: Automaton): Appearance {
  const lines = !rule.definition && linesFor(rule);
  if (!lines) return rule;
  const channel = (digit: string) => 17 * Number.parseInt(digit, 16);
  return {
    name: rule.name,
    palette: Object.freeze(lines.map(([r, g, b]) => Object.freeze([channel(r), channel(g), channel(b)] as const))),
    stateNames: Object.freeze(lines.map((line) => line.slice(4))),
  };
}

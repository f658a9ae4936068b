// A @TREE: settings, then a line for each node with its depth and a child for each state. Depth 1 asks the cell itself,
// and its children are states. Nodes are numbered from 0, and the last is the root.

import { ITSELF } from '../../board/neighbourhood';
import { describe } from '../../support/checks';
import { reordered } from '../tree/compare';
import { GOLLY_ORDER, growTree, MAX_ENTRIES, type RuleTree, tooIntricate } from '../tree/tree';
import {
  fault,
  isNumber,
  type Line,
  numberIn,
  partOf,
  readSettings,
  type Section,
  settingIn,
  type Word,
  wordsOf,
} from './lines';

export const TREE_SETTINGS = ['num_states', 'num_neighbors', 'num_nodes'] as const;

/** A node's depth and children. Golly takes one digit for the depth, and a space at the end for one more child, 0. */
function wordsOfNode(line: Line, states: number): Word[] {
  const words = wordsOf(line);
  if (words[0]?.text.length > 1) words.splice(0, 1, partOf(words[0], 0, 1), partOf(words[0], 1));
  if (words.length === states && /[\t ]$/.test(line.text)) words.push({ ...words[0], text: '0' });
  return words;
}

export function readTree(section: Section): RuleTree {
  const settings = readSettings(section, TREE_SETTINGS);
  const states = numberIn(settings.num_states, 'num_states', 2, 256);
  const neighbours = Number.parseInt(settings.num_neighbors.text, 10);
  if (neighbours !== 4 && neighbours !== 8) throw fault('num_neighbors takes 4 or 8', settings.num_neighbors);
  const count = numberIn(settings.num_nodes, 'num_nodes', 1, MAX_ENTRIES);
  if (count * states > MAX_ENTRIES) throw tooIntricate();

  const depths: number[] = [];
  const children: number[] = [];
  let last = section.heading;
  for (const line of section.lines) {
    const words = settingIn(line, TREE_SETTINGS) ? [] : wordsOfNode(line, states);
    if (!words.length) continue;
    last = words[0];
    const depth = numberIn(last, "a node's depth", 1, neighbours + 1);
    if (words.length !== states + 1) throw fault(`a node has ${words.length - 1} children; it takes ${states}`, last);
    for (const word of words.slice(1)) {
      if (!isNumber(word)) throw fault(`a child is ${describe(word.text)}; it takes a whole number`, word);
      const child = depth > 1 ? numberIn(word, 'a node', 0, count - 1) : numberIn(word, 'a state', 0, states - 1);
      if (depth > 1 && depths[child] !== depth - 1)
        throw fault(`node ${child} is no earlier node of depth ${depth - 1}`, word);
      children.push(child);
    }
    depths.push(depth);
  }
  if (depths.length !== count) throw fault(`num_nodes is ${count}, but the tree has ${depths.length}`, last);
  if (depths[count - 1] !== neighbours + 1)
    throw fault(`the last node is the root, and takes depth ${neighbours + 1}`, last);
  const variableOrder = [...GOLLY_ORDER.slice(-neighbours), ITSELF];
  return growTree(states, variableOrder, (node, _, state) => children[node * states + state], count - 1);
}

export function writeTree(tree: RuleTree): string[] {
  const seesCorners = tree.variableOrder.some(([dx, dy]) => dx && dy);
  const taps = GOLLY_ORDER.slice(seesCorners ? 0 : 4);
  const { states, nodes } = reordered(tree, [...taps, ITSELF]);
  const count = nodes.length / states;
  // Parents come after their children, so going backwards hands each depth down.
  const depths = new Uint8Array(count).fill(taps.length + 1);
  const lines: string[] = [];
  for (let node = count - 1; node >= 0; node--) {
    let children = nodes.subarray(node * states, (node + 1) * states);
    if (depths[node] > 1) {
      children = children.map((child) => child / states);
      for (const child of children) depths[child] = depths[node] - 1;
    }
    lines.push(`${depths[node]} ${children.join(' ')}`);
  }
  return [`num_states=${states}`, `num_neighbors=${taps.length}`, `num_nodes=${count}`].concat(lines.reverse());
}

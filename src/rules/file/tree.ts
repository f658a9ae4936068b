// A @TREE: settings, then a line for each node with its depth and a child for each state. Depth 1 asks the cell itself,
// and its children are states. Nodes are numbered from 0, and the last is the root.

import { reasked } from '../tree/compare';
import { ASKING_ORDER, growTree, ITSELF, MAX_ENTRIES, type RuleTree, tooIntricate } from '../tree/tree';
import { fault, numberIn, type Section, Settings, type Word, wordsOf } from './lines';

export const TREE_SETTINGS = ['num_states', 'num_neighbors', 'num_nodes'] as const;

function readSettings(settings: Settings<(typeof TREE_SETTINGS)[number]>, user: Word) {
  const [states, neighbours, nodes] = TREE_SETTINGS.map((key) => settings.get(key, user));
  if (neighbours.text !== '4' && neighbours.text !== '8') throw fault('num_neighbors takes 4 or 8', neighbours);
  return {
    states: numberIn(states, 'num_states', 2, 256),
    taps: ASKING_ORDER.slice(-neighbours.text),
    count: numberIn(nodes, 'num_nodes', 1, MAX_ENTRIES),
  };
}

export function readTree({ heading, lines }: Section): RuleTree {
  const settings = new Settings(TREE_SETTINGS);
  const [depths, children]: number[][] = [[], []];
  let shape: ReturnType<typeof readSettings> | undefined;
  let last = heading;
  for (const line of lines) {
    const words = wordsOf(line);
    if (!words.length || (!shape && settings.take(words))) continue;
    last = words[0];
    shape ??= readSettings(settings, last);
    const { states, taps, count } = shape;
    if (count * states > MAX_ENTRIES) throw tooIntricate();
    const depth = numberIn(last, "a node's depth", 1, taps.length + 1);
    if (words.length !== states + 1) throw fault(`a node has ${words.length - 1} children; it takes ${states}`, last);
    for (const word of words.slice(1)) {
      const child = depth > 1 ? numberIn(word, 'a node', 0, count - 1) : numberIn(word, 'a state', 0, states - 1);
      if (depth > 1 && depths[child] !== depth - 1)
        throw fault(`node ${child} is no earlier node of depth ${depth - 1}`, word);
      children.push(child);
    }
    depths.push(depth);
  }
  const { states, taps, count } = shape ?? readSettings(settings, heading);
  if (depths.length !== count) throw fault(`num_nodes is ${count}, but the tree has ${depths.length}`, last);
  if (depths[count - 1] !== taps.length + 1)
    throw fault(`the last node is the root, and takes depth ${taps.length + 1}`, last);
  return growTree(states, [...taps, ITSELF], (node, _, state) => children[node * states + state], count - 1);
}

export function writeTree(tree: RuleTree): string[] {
  const seesCorners = tree.variableOrder.some(([dx, dy]) => dx && dy);
  const taps = ASKING_ORDER.slice(seesCorners ? 0 : 4);
  const { states, nodes } = reasked(tree, [...taps, ITSELF]);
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

// The option `layers`: boards that a rule reads and never changes.

import { type BoardLike, cellsOf, widthOf } from '../../board/board';
import type { Automaton } from '../../rules/automaton';
import { describe, wrongKind } from '../../support/checks';

/** A board for each of a rule's inputs of the kind `layer`, under that input's name. */
export type Layers = Readonly<Record<string, BoardLike>>;

const NO_LAYERS: readonly Uint8Array[] = [];

/** The cells of each layer in the rule's order, once their names and sizes are checked. `kept` stand in for any not given. */
export function layersFor(
  rule: Automaton,
  given: Layers | undefined,
  width: number,
  height: number,
  kept?: Layers,
): readonly Uint8Array[] {
  if (given === undefined && !rule.layers) return NO_LAYERS;
  const { layers: wanted = [] } = rule;
  if (
    given !== undefined &&
    (typeof given !== 'object' || !given || Array.isArray(given) || ArrayBuffer.isView(given))
  ) {
    throw wrongKind('layers', given, 'an object with a board under the name of each layer');
  }
  const names = wanted.map(({ name }) => name);
  const unused = Object.keys(given ?? {}).find((name) => !names.includes(name));
  if (unused !== undefined) {
    throw new TypeError(
      `layers.${unused} is unused; rule ${describe(rule.name)} reads ${names.length ? names.join(', ') : 'no layers'}`,
    );
  }
  const all = new Map([...Object.entries(kept ?? {}), ...Object.entries(given ?? {})]);
  return names.map((name) => {
    const layer = all.get(name);
    if (layer === undefined)
      throw new TypeError(
        `layers.${name} is missing; rule ${describe(rule.name)} reads it, so give it a ${width}×${height} board`,
      );
    const cells = cellsOf(layer, `layers.${name}`);
    if (widthOf(layer) === width && cells.length === width * height) return cells;
    throw new RangeError(
      `layers.${name} is ${widthOf(layer)}×${cells.length / widthOf(layer)}; it takes a ${width}×${height} board`,
    );
  });
}

/** Throws for the first place whose state is past what its input declares. */
export function checkLayerStates(
  { layers: wanted = [] }: Automaton,
  layers: readonly Uint8Array[],
  width: number,
): void {
  wanted.forEach(({ name, states }, i) => {
    const at = layers[i].findIndex((state) => state >= states);
    if (at < 0) return;
    throw new RangeError(
      `layers.${name} is ${layers[i][at]} at (${at % width}, ${Math.floor(at / width)}); its input takes 0 to ${states - 1}`,
    );
  });
}

/** The same, but that those which are given are copied, so that the caller may go on changing them. */
export function copyLayers(
  rule: Automaton,
  given: Layers | undefined,
  width: number,
  height: number,
  kept?: Layers,
): Uint8Array[] {
  const isGiven = (layer: number) => Object.hasOwn(given ?? {}, rule.layers?.[layer].name ?? '');
  return layersFor(rule, given, width, height, kept).map((cells, layer) =>
    isGiven(layer) ? new Uint8Array(cells) : cells,
  );
}

/** Layers in a rule's order, as the option again. */
export function namedLayers(
  { layers: wanted = [] }: Automaton,
  layers: readonly Uint8Array[],
  width: number,
  height: number,
): Layers {
  return Object.fromEntries(wanted.map(({ name }, i) => [name, { width, height, cells: layers[i] }]));
}

// From an element's attributes and text to the world that they describe.

import {
  createWorld,
  type EdgeName,
  type Pattern,
  parsePattern,
  randomBoard,
  type Simulation,
  type Universe,
} from 'flatlife';

export type AnyWorld = Simulation | Universe;

/** A world to show, and what its file calls it. */
export interface Scene {
  readonly world: AnyWorld;
  readonly name?: string | undefined;
}

/** The attributes that decide which world is shown. */
export const SCENE_ATTRIBUTES = ['src', 'rule', 'edges', 'size', 'seed'];

const DEFAULT_SPEED = 15;
const MAX_SPEED = 1e9;

/** A generation cannot be interrupted, so the cap on a universe's memory is also what keeps a generation short. */
const MAX_MEMORY = 2 ** 26;
/** The same for a board: 4096×4096. */
const MAX_CELLS = 2 ** 24;

export const attributeOf = (element: Element, name: string) => element.getAttribute(name)?.trim() || undefined;

const badAttribute = (name: string, value: string, wanted: string) =>
  new RangeError(`${name} is ${JSON.stringify(value)}; it takes ${wanted}`);

/** In generations a second. */
export function speedOf(element: Element): number {
  const speed = attributeOf(element, 'speed');
  if (speed === undefined) return DEFAULT_SPEED;
  if (+speed > 0 && +speed <= MAX_SPEED) return +speed;
  throw badAttribute('speed', speed, 'generations a second, above 0 and up to 1e9');
}

function sizeOf(element: Element): { width: number; height: number } | undefined {
  const size = attributeOf(element, 'size');
  if (size === undefined) return;
  const [, width, height] = /^(\d+)\s*[x×]\s*(\d+)$/i.exec(size)?.map(Number) ?? [];
  if (width * height > 0 && width * height <= MAX_CELLS) return { width, height };
  throw badAttribute('size', size, `a width and a height such as 64x48, for up to ${MAX_CELLS} cells`);
}

function seedOf(element: Element): number | undefined {
  const seed = attributeOf(element, 'seed');
  if (seed === undefined) return;
  if (/^\d+$/.test(seed) && Number.isSafeInteger(+seed)) return +seed;
  throw badAttribute('seed', seed, 'a whole number, 0 or more');
}

/** A blog's editor turns line breaks into `<br>` and `<p>`, and may or may not keep the break beside the tag. */
function textOf(element: Element): string {
  // A vertical tab stands for a tag's break, until it is known whether a real one follows.
  const read = (node: Node): string => {
    if (node instanceof Text) return node.data;
    return Array.from(node.childNodes, read).join('') + (/^(BR|P|DIV)$/.test(node.nodeName) ? '\v' : '');
  };
  return read(element).replace(/\v\n?/g, '\n');
}

export const describesScene = (element: Element): boolean =>
  Boolean(attributeOf(element, 'src') ?? attributeOf(element, 'size') ?? textOf(element).trim());

export async function fetchSource(src: string, signal: AbortSignal): Promise<ArrayBuffer> {
  const refuse = (reason: string): never => {
    throw new Error(`src ${JSON.stringify(src)} could not be fetched: ${reason}`);
  };
  const response = await fetch(src, { signal }).catch(() =>
    refuse(
      location.protocol === 'file:' && !/^https?:/i.test(src)
        ? 'a page that is opened as a file may not read other files; put the pattern inside the element'
        : 'its server did not answer, or does not share it with this page (CORS)',
    ),
  );
  return response.ok ? response.arrayBuffer() : refuse(`its server answered ${response.status}`);
}

function worldOf(element: Element, pattern: Pattern | undefined): AnyWorld | undefined {
  const rule = attributeOf(element, 'rule');
  const edges = attributeOf(element, 'edges') as EdgeName | 'unbounded' | undefined;
  const size = sizeOf(element);
  const seed = seedOf(element);
  const source = pattern ?? (size && randomBoard({ ...size, seed }));
  if (!source) return;

  const board = size ?? (pattern?.grid?.width && pattern.grid.height ? pattern.grid : undefined);
  if (edges === 'unbounded' || (!board && !edges)) return createWorld(source, { rule, edges, maxMemory: MAX_MEMORY });
  if (!board) throw new RangeError(`edges is ${JSON.stringify(edges)}, which needs a size such as 64x48`);
  if (board.width * board.height > MAX_CELLS) {
    throw new RangeError(`the pattern's grid is ${board.width}×${board.height}; it takes up to ${MAX_CELLS} cells`);
  }
  return createWorld(source, { rule, edges, ...(pattern && size) });
}

/** The scene of the file that was fetched, or else of the element's own text. Undefined if there is nothing to show. */
export function sceneOf(element: Element, file?: ArrayBuffer): Scene | undefined {
  const text = textOf(element);
  const pattern = file || text.trim() ? parsePattern(file ?? text) : undefined;
  // A doubt, such as a file that may be cut short, is for the page's author and not its readers.
  for (const note of pattern?.notes ?? []) console.warn('flat-life: %s', note);
  const world = worldOf(element, pattern);
  return world && { world, name: pattern?.name };
}

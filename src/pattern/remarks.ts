// What a simulation ran with that no file format has a field for. It is saved as comments, which other programs pass
// over, and read back from them. Released files hold these sentences, so their wording must not change.

import { checkEdges, type Edges } from '../board/edges';
import { describe } from '../support/checks';
import { insidesOf, type Pattern, withDetails } from './pattern';

const EDGES_REMARK = /^Ran with (.+) edges, which no grid suffix can express\.$/;
const SEED_REMARK = /^Ran with the seed (\d+)\.$/;
/** Golly runs a dead border exactly as the plain grid inside it, so that is the grid which is saved. */
export const BORDER_REMARK = 'Ran with a dead border, one cell wide, around this grid.';
const FUNCTION = 'custom';

export function edgesRemark(edges: Edges): string {
  const name = typeof edges === 'function' ? FUNCTION : typeof edges === 'object' ? JSON.stringify(edges) : edges;
  return `Ran with ${name} edges, which no grid suffix can express.`;
}

export function seedRemark(seed: number): string {
  return `Ran with the seed ${seed}.`;
}

/** Whether a comment is one of these, which changes how the pattern runs, and so goes wherever its grid goes. */
export function isRemark(comment: string): boolean {
  const text = comment.trim();
  return text === BORDER_REMARK || EDGES_REMARK.test(text) || SEED_REMARK.test(text);
}

function remarked({ comments }: Pattern, remark: RegExp): string | undefined {
  return comments.map((comment) => remark.exec(comment.trim())?.[1]).find(Boolean);
}

/** Remarks on edges are saved with a `:P` grid. If someone has since given the file another grid, that one counts. */
function hasPlainGrid({ grid }: Pattern): boolean {
  return grid?.edges === 'dead-outside' && grid.width > 0 && grid.height > 0;
}

/** The pattern on the grid of the simulation that it was saved from, which is larger if that had a dead border. */
export function onSavedGrid(pattern: Pattern): Pattern {
  const { grid, comments } = pattern;
  if (!grid || !hasPlainGrid(pattern) || !comments.some((comment) => comment.trim() === BORDER_REMARK)) return pattern;
  return withDetails(pattern, { grid: { width: grid.width + 2, height: grid.height + 2, edges: 'dead-border' } });
}

/** The edges that a pattern ran with, if it says. It throws where they cannot be known, rather than run on others. */
export function savedEdges(pattern: Pattern): Edges | undefined {
  const name = hasPlainGrid(pattern) ? remarked(pattern, EDGES_REMARK) : undefined;
  if (name === undefined) return pattern.grid?.edges;
  const wayOut = 'give the option edges yourself (in the command, --edges)';
  if (name === FUNCTION) {
    const { edgeFunction } = insidesOf(pattern).details;
    if (edgeFunction) return edgeFunction;
    throw new RangeError(`the pattern was saved under an edge function, which a file cannot hold; ${wayOut}`);
  }
  try {
    const edges = (name[0] === '{' ? JSON.parse(name) : name) as Edges;
    checkEdges(edges);
    return edges;
  } catch (cause) {
    throw new RangeError(`the pattern was saved under the unknown edges ${describe(name)}; ${wayOut}`, { cause });
  }
}

export function savedSeed(pattern: Pattern): number {
  return insidesOf(pattern).details.seed ?? Number(remarked(pattern, SEED_REMARK) ?? 0);
}

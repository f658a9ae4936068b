// A link's fragment is `#v2=` and a Linked, as JSON, deflated, in URL-safe base64.
// Links live for ever: a change to what they hold needs a new version, and a way to read the old ones.

import { parsePattern } from 'flatlife';
import { pack, unpack } from '../compression';
import { type Presentation, SCREEN_KINDS, type Settings } from '../model';
import { captionOf } from './opening';
import { cellsFor, createSession, type Made, type Session, textOf } from './session';

interface Linked extends Presentation {
  /** The generation is in decimal digits, and the pattern's text has the caption. */
  readonly snapshot: { readonly settings: Settings; readonly generation: string; readonly pattern: string };
}

/** Chromium takes addresses of up to 2 MiB, and other browsers less. */
const LONGEST_FRAGMENT = 1_000_000;

/** Version 1 did not say how large its canvas was, so it is taken to have been a laptop's. */
function fromVersion1(old: Linked): Linked {
  const { settings } = old.snapshot;
  const edges = (settings.edges as string) === 'plane' ? 'unbounded' : settings.edges;
  const snapshot = { ...old.snapshot, settings: { ...settings, edges } };
  return { ...old, snapshot, showsAges: false, canvas: { width: 940, height: 744 } };
}

const READERS = new Map([
  ['1', fromVersion1],
  ['2', (linked: Linked) => linked],
]);

export async function toFragment(session: Session, presentation: Presentation): Promise<string> {
  const { world, settings, caption } = session;
  const snapshot = { settings, generation: `${world.generation}`, pattern: textOf(session, caption) };
  const packed = await pack(new Blob([JSON.stringify({ snapshot, ...presentation } satisfies Linked)]), 'deflate');
  if ((packed.size * 4) / 3 > LONGEST_FRAGMENT)
    throw new RangeError('This board is too large for a link; save a file instead.');
  const binary = Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) => String.fromCharCode(byte)).join('');
  return `#v2=${btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** The snapshot's other values are checked as its world is made. */
function isWhole({ snapshot, speed, screen, camera, canvas }: Linked): boolean {
  const { settings, generation, pattern } = snapshot;
  return (
    [speed, camera.x, camera.y].every(Number.isFinite) &&
    [camera.scale, canvas.width, canvas.height].every((size) => Number.isFinite(size) && size > 0) &&
    [settings.rule, settings.ruleFile ?? '', pattern].every((text) => typeof text === 'string') &&
    SCREEN_KINDS.includes(screen) &&
    /^\d+$/.test(generation)
  );
}

async function readFragment(fragment: string): Promise<Linked> {
  const [, version = '2', payload] = /^#v(\d+)=([\w-]*)/.exec(fragment) ?? [];
  const upgrade = READERS.get(version);
  if (!upgrade) throw new Error(`This link is of version ${version}, and needs a newer playground.`);
  try {
    const bytes = Uint8Array.from(atob(payload.replaceAll('-', '+').replaceAll('_', '/')), (character) =>
      character.charCodeAt(0),
    );
    const linked = upgrade(JSON.parse(await (await unpack(new Blob([bytes]), 'deflate')).text()));
    if (isWhole(linked)) return linked;
  } catch {
    // Every way of being damaged gets the one message below.
  }
  throw new Error('This link is damaged or cut short.');
}

export async function fromFragment(fragment: string): Promise<Made> {
  const { snapshot, ...presentation } = await readFragment(fragment);
  const { settings, generation } = snapshot;
  const pattern = parsePattern(snapshot.pattern);
  const caption = { ...captionOf(pattern), notes: [] };
  const session = createSession(cellsFor(settings, pattern), settings, caption, BigInt(generation));
  return { ...session, presentation, notice: session.ruleProblem };
}

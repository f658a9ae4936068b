// The boards that presets and the 8-bit screens bring with them.

import { type Board, createBoard, type Pattern, parsePattern, patterns, randomBoard, zxLifeBoard } from 'flatlife';
import { boxAround, middleOf } from '../boxes';
import { DEFAULT_SETTINGS, type Frame, SCREEN_SIZES, type Settings, type Size } from '../model';
import type { SceneName } from '../presets';
import { Exhibit } from './exhibit';
import { FIRE, SAND, WALL } from './models';
import { createSession, type Made } from './session';
import { boardOf, boundsOf } from './worlds';

interface Scene extends Partial<Pick<Settings, 'rule' | 'edges' | 'engine'>> {
  readonly title: string;
  readonly comment?: string;
  /** Only a scene that depends on the seed takes it. */
  cells(seed: number): Board | Pattern;
  /** Generations a second, as a power of two. Without it, the page's speed and screen stay as they are. */
  readonly speed?: number;
  readonly brush?: number;
  /** On the plane, how much to have in view. */
  readonly room?: Size;
  /** The generation that the gallery shows. */
  readonly shownAt?: number;
}

/** A clock, whose pulses pass a diode that points their way and stop at one that does not. */
const CIRCUIT = [
  '                         ==            ',
  '            ============== ============',
  '           =             ==            ',
  ' =====to=  =                           ',
  '=        ==                            ',
  ' ========  =                           ',
  '           =             ==            ',
  '            ============= =============',
  '                         ==            ',
];

function hourglass(): Board {
  const side = 96;
  const waist = 44;
  return createBoard(side, side, (x, y) => {
    const fromAxis = Math.abs(x - side / 2 + 0.5);
    const fromFunnel = fromAxis - (waist - y) - 1.5;
    const isLedge = y === waist + 22 && fromAxis < 10;
    const isRim = x === 0 || x === side - 1 || y === side - 1;
    if (isRim || isLedge || (y <= waist && fromFunnel >= 0 && fromFunnel < 3)) return WALL;
    return y > 4 && y < waist - 10 && fromFunnel < 0 ? SAND : 0;
  });
}

/** The board with a small disc of one state in its middle. */
function withSpark({ width, height, cells }: Board, state: number): Board {
  const isSpark = (x: number, y: number) => Math.hypot(x - width / 2, y - height / 2) < 3;
  return createBoard(width, height, (x, y) => (isSpark(x, y) ? state : cells[y * width + x]));
}

const SCENES: Record<SceneName, Scene> = {
  'Glider gun': {
    title: 'Gosper glider gun',
    cells: () => parsePattern(patterns.gosperGun),
    speed: 5,
    room: { width: 60, height: 70 },
    shownAt: 75,
  },
  Snowflake: {
    title: 'A snowflake',
    comment: 'On hexagons, a cell freezes if exactly one of its six neighbours is ice.',
    rule: 'B1/S0123456H',
    cells: () => parsePattern('o!'),
    speed: 3,
    room: { width: 56, height: 100 },
    shownAt: 27,
  },
  WireWorld: {
    title: 'A clock and two diodes',
    comment: 'Electrons pass the upper diode, and stop at the lower.',
    rule: 'WireWorld',
    cells: () => createBoard(CIRCUIT[0].length, CIRCUIT.length, (x, y) => ' ot='.indexOf(CIRCUIT[y][x])),
    speed: 3,
    shownAt: 30,
  },
  'Bosco’s rule': {
    title: 'Bosco’s rule',
    comment: 'Each cell counts the 11×11 square around it. Watch for bugs that crawl.',
    rule: 'R5,C0,M1,S34..58,B34..45,NM',
    edges: 'torus',
    cells: (seed) => randomBoard({ width: 256, height: 192, seed }),
    speed: 5,
    brush: 9,
    shownAt: 40,
  },
  'Rule 30': {
    title: 'Rule 30',
    comment: 'Each row is the next generation of the one above it.',
    rule: 'W30',
    edges: 'dead-outside',
    cells: () => createBoard(255, 128, (x, y) => +(x === 127 && y === 0)),
    speed: 5,
    shownAt: 128,
  },
  Sand: {
    title: 'Falling sand',
    comment: 'A rule on blocks of 2×2. Draw sand and walls as it runs.',
    rule: 'Sand',
    edges: 'dead-outside',
    cells: hourglass,
    speed: 6,
    brush: 3,
    shownAt: 400,
  },
  'Forest fire': {
    title: 'Forest fire',
    comment: 'Trees grow and lightning strikes by chance, and fire spreads.',
    rule: 'ForestFire',
    edges: 'torus',
    cells: (seed) => withSpark(randomBoard({ width: 200, height: 150, density: 0.63, seed }), FIRE),
    speed: 5,
    brush: 3,
    shownAt: 60,
  },
  'Life with history': {
    title: 'R-pentomino, with its history',
    comment: 'A cell that has ever lived stays marked.',
    rule: 'LifeHistory',
    cells: () => parsePattern(patterns.rPentomino),
    speed: 6,
    room: { width: 150, height: 110 },
    shownAt: 200,
  },
  zx: { title: 'ZX-Life', edges: 'dead-border', cells: (seed) => zxLifeBoard(seed) },
  cpc: {
    title: 'Life on the CPC',
    edges: 'torus',
    engine: 'cpc',
    cells: (seed) => randomBoard({ ...SCREEN_SIZES.cpc, density: 0.3, seed }),
  },
};

export function createScene(name: SceneName, seed: number): Made {
  const { title, comment, cells: cellsFrom, speed, brush = 1, room, shownAt: _, ...settings } = SCENES[name];
  const cells = cellsFrom(seed);
  const { width, height } = settings.edges ? cells : DEFAULT_SETTINGS;
  const caption = { name: cellsFrom.length ? `${title}, seed ${seed}` : title, comments: comment ? [comment] : [] };
  const session = createSession(cells, { ...DEFAULT_SETTINGS, ...settings, width, height }, caption);
  const bounds = boundsOf(session.world);
  return {
    ...session,
    ...(speed !== undefined && { setup: { speed, brush } }),
    ...(room && bounds && { bounds: boxAround(middleOf(bounds), room) }),
  };
}

export function thumbnailOf(name: SceneName): Frame['image'] {
  const { world, ...rest } = createScene(name, 1);
  world.advance(SCENES[name].shownAt ?? 0);
  const exhibit = new Exhibit({ world, ...rest });
  const box = boardOf(world) ?? boundsOf(world) ?? { x: 0, y: 0, width: 1, height: 1 };
  const hexagonWidth = exhibit.lattice === 'hexagonal' ? 4 : 0;
  return exhibit.frame({ ...box, zoom: 0, screen: 'plain', hexagonWidth }, false, 0).image;
}

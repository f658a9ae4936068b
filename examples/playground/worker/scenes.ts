// The boards that presets and the 8-bit screens bring with them.

import {
  type Board,
  type Box,
  createBoard,
  type Pattern,
  parsePattern,
  patterns,
  randomBoard,
  zxLifeBoard,
} from 'flatlife';
import { holds } from '../boxes';
import { DEFAULT_SETTINGS, type Frame, SCREEN_SIZES, type Settings } from '../model';
import type { SceneName } from '../presets';
import { Exhibit } from './exhibit';
import { FIRE, fuelAt, ILL } from './models/chance';
import { SPIRAL_COLOURS } from './models/patterns';
import { AIR, FLAME, OIL, PLANT, SAND, WALL, WATER } from './models/sand';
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
  /** On the plane, what to have in view. A board is shown whole. */
  readonly room?: Box;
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

/** Sand and water pour down shelves, while a vine burns down to a basin of oil. */
function sandbox(): Board {
  const [width, height] = [160, 120];
  return createBoard(width, height, (x, y) => {
    const isIn = (left: number, top: number, across: number, down: number) =>
      holds({ x: left, y: top, width: across, height: down }, [x, y]);
    const isOnShelf = (left: number, right: number, top: number, slope: number) =>
      x >= left && x < right && Math.abs(y - top - slope * (x - left)) < 1.5;
    if (!isIn(2, 2, width - 4, height - 4) || isIn(108, 92, 2, 28)) return WALL;
    if (isOnShelf(2, 38, 34, 0.6) || isOnShelf(50, 92, 56, -0.3) || isOnShelf(28, 66, 78, 0.2)) return WALL;
    if (Math.hypot(x - 20, y - 18) < 13) return SAND;
    const fromSpout = Math.abs(x - 78.5) - 2 - Math.min(36 - y, 20);
    if (y > 5 && y <= 36 && fromSpout < 2) return fromSpout >= 0 ? WALL : WATER;
    if (isIn(110, 100, 48, 18)) return OIL;
    const isVine = y > 12 && y < 100 && Math.abs(x - 133 - 12 * Math.sin(y / 7)) < 4;
    return isVine ? (y < 15 ? FLAME : PLANT) : AIR;
  });
}

function woodland(seed: number): Board {
  const [width, height] = [240, 180];
  const { cells } = randomBoard({ width, height, seed, weights: [6, 6, 5, 3] });
  return createBoard(width, height, (x, y) => +(cells[y * width + x] < fuelAt(x, y)));
}

/** The board with a small disc of one state on it, by default in the middle. */
function withSpark({ width, height, cells }: Board, state: number, at = [width / 2, height / 2]): Board {
  const isSpark = (x: number, y: number) => Math.hypot(x - at[0], y - at[1]) < 3;
  return createBoard(width, height, (x, y) => (isSpark(x, y) ? state : cells[y * width + x]));
}

const SCENES: Record<SceneName, Scene> = {
  'Sand, water and fire': {
    title: 'Sand, water and fire',
    comment: 'Pick a material, and hold the brush still to pour it. Oil floats and burns.',
    rule: 'Materials',
    edges: 'dead-outside',
    cells: sandbox,
    speed: 6,
    brush: 5,
    shownAt: 130,
  },
  Epidemic: {
    title: 'An epidemic',
    comment: 'The ill infect their neighbours and recover, and immunity wears off. The plot has both curves.',
    rule: 'Epidemic',
    edges: 'torus',
    cells: () => withSpark(createBoard(200, 150), ILL),
    speed: 5,
    brush: 5,
    shownAt: 110,
  },
  'Fire on a terrain': {
    title: 'Fire on a terrain',
    comment: 'A layer says how rich the land is. Fire races through rich land, and stops at poor land and lakes.',
    rule: 'Wildfire',
    edges: 'dead-outside',
    cells: (seed) => withSpark(woodland(seed), FIRE, [145, 35]),
    speed: 5,
    brush: 3,
    shownAt: 60,
  },
  'Ising magnet': {
    title: 'Ising magnet',
    comment: 'Spins line up below a temperature of 2.27. The two colours of a checkerboard take turns to flip.',
    rule: 'Ising',
    edges: 'torus',
    cells: (seed) => randomBoard({ width: 256, height: 192, seed }),
    speed: 7,
    brush: 15,
    shownAt: 200,
  },
  'Cyclic spirals': {
    title: 'Cyclic spirals',
    comment: 'A cell takes the next colour when enough of the 7×7 square around it has that colour.',
    rule: 'Spirals',
    edges: 'torus',
    cells: (seed) => randomBoard({ width: 320, height: 240, seed, weights: SPIRAL_COLOURS.map(() => 1) }),
    speed: 4,
    brush: 15,
    shownAt: 150,
  },
  'Spots and stripes': {
    title: 'Spots and stripes',
    comment:
      'Two neighbourhoods: live cells in a small disc help a cell to live, and those in a ring round it hinder it.',
    rule: 'Spots',
    edges: 'torus',
    cells: (seed) => randomBoard({ width: 256, height: 192, seed }),
    speed: 3,
    brush: 15,
    shownAt: 20,
  },
  'Radius 3 in one dimension': {
    title: 'Radius 3',
    comment: 'A cell adds up the seven cells above it, and takes that bit of the code.',
    rule: 'Code',
    edges: 'torus',
    cells(seed) {
      const { width, cells } = randomBoard({ width: 256, height: 1, seed });
      return createBoard(width, 192, (x, y) => (y ? 0 : cells[x]));
    },
    speed: 7,
    shownAt: 192,
  },
  Cave: {
    title: 'A cave',
    comment: 'Each cell joins the majority around it. A layer keeps two rooms and a passage open, and the rim solid.',
    rule: 'Cave',
    edges: 'alive-outside',
    cells: (seed) => randomBoard({ width: 128, height: 96, density: 0.49, seed }),
    speed: 2,
    brush: 5,
    shownAt: 10,
  },
  'Glider gun': {
    title: 'Gosper glider gun',
    cells: () => parsePattern(patterns.gosperGun),
    speed: 5,
    room: { x: -2, y: -2, width: 60, height: 44 },
    shownAt: 75,
  },
  Snowflake: {
    title: 'A snowflake',
    comment: 'On hexagons, a cell freezes if exactly one of its six neighbours is ice.',
    rule: 'B1/S0123456H',
    cells: () => parsePattern('o!'),
    speed: 3,
    room: { x: -22, y: -45, width: 45, height: 91 },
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
    room: { x: -60, y: -50, width: 150, height: 110 },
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
  return {
    ...session,
    ...(speed !== undefined && { setup: { speed, brush } }),
    bounds: room ?? boardOf(session.world),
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

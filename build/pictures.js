// Draws the manual's pictures by running the programs that they illustrate: `node build/pictures.js [name ...]`, after a build.

import { readFileSync, writeFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { encode } from 'fast-png';
import { createBoard, createSimulation, getCell, randomBoard, rulePalette, step, toRgba } from 'flatlife';
import gifenc from 'gifenc';

const DOCS = new URL('../docs/', import.meta.url);
const GAP = 4;
const CLEAR = [0, 0, 0, 0];

/** Runs the first program under a heading, and gives what it exports and these of its constants. */
function programUnder(page, heading, names = []) {
  const section = readFileSync(new URL(page, DOCS), 'utf8').split(`## ${heading}\n`)[1];
  const source = /^```[jt]s\n([\s\S]*?)^```/m
    .exec(section)[1]
    .replace("'flatlife'", `'${import.meta.resolve('flatlife')}'`);
  const { code } = transformSync(`${source}export { ${names} };`, { loader: 'ts' });
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}

const recipe = (heading, ...names) => programUnder('recipes.md', heading, names);

/** A palette as `[red, green, blue, alpha]`, whatever form its colours had. */
function channelsOf(palette) {
  const { data } = toRgba(
    createBoard(palette.length, 1, (x) => x),
    { palette },
  );
  return palette.map((_, state) => [...data.subarray(4 * state, 4 * state + 4)]);
}

const enlarged = (board, scale) =>
  createBoard(board.width * scale, board.height * scale, (x, y) =>
    getCell(board, Math.floor(x / scale), Math.floor(y / scale)),
  );

/** Boards of one height, side by side, with a clear gap between them. */
function png(boards, palette, scale) {
  const columns = boards
    .flatMap((board) => [...Array(GAP), ...Array.from({ length: board.width }, (_, x) => [board, x])])
    .slice(GAP);
  const joined = createBoard(columns.length, boards[0].height, (x, y) =>
    columns[x] ? 1 + getCell(...columns[x], y) : 0,
  );
  const { width, height, cells } = enlarged(joined, scale);
  return encode(
    { width, height, data: cells, channels: 1, palette: channelsOf([CLEAR, ...palette]) },
    { zlib: { level: 9 } },
  );
}

/** A frame holds only the cells that have changed, which keeps the file small. */
function gif(count, frameAt, palette, scale) {
  const encoder = gifenc.GIFEncoder();
  const unchanged = palette.length;
  let last;
  for (let frame = 0; frame < count; frame++) {
    const { width, height, cells } = enlarged(frameAt(frame), scale);
    const changes = cells.map((state, i) => (state === last?.[i] ? unchanged : state));
    const first = last ? {} : { palette: channelsOf([...palette, CLEAR]) };
    const colorDepth = Math.ceil(Math.log2(unchanged + 1));
    encoder.writeFrame(changes, width, height, {
      ...first,
      colorDepth,
      delay: 80,
      transparent: true,
      transparentIndex: unchanged,
      dispose: 1,
    });
    last = cells;
  }
  encoder.finish();
  return encoder.bytes();
}

const PICTURES = {
  async 'forest.png'() {
    const rule = (await programUnder('guide.md', 'Chance, on a canvas')).forest(0.005);
    const board = step(createBoard(240, 136), { rule, edges: 'torus', seed: 1, from: 0, generations: 135 });
    return png([board], rulePalette(rule), 2);
  },

  async 'sand.gif'() {
    const { sandRule, AIR, FIRE, OIL, WATER, SAND, WOOD, STONE } = await recipe('Falling sand');
    const scene = createBoard(160, 90, (x, y) => {
      const isLedge = (left, right, top, slope) =>
        x >= left && x < right && Math.abs(y - top - slope * (x - left)) < 1.5;
      if (isLedge(12, 30, 14, 0.8) || isLedge(122, 150, 32, -0.5) || isLedge(26, 50, 46, 0.7)) return STONE;
      const bowl = Math.hypot(x - 84, y - 28);
      return bowl > 15 && bowl < 20 && y > 30 ? WOOD : AIR;
    });
    const world = createSimulation(scene, { rule: sandRule(0.16), edges: () => STONE, seed: 1 });
    const pour = (state, x, y = 0) =>
      world.place(randomBoard({ width: 5, height: 1, density: 0.3, seed: world.generation + x }), x, y, { state });
    const frameAt = (frame) => {
      for (let i = 0; i < 9; i++, world.advance()) {
        if (frame < 50) pour(SAND, 22);
        if (frame < 50) pour(WATER, 138);
        if (frame < 22) pour(OIL, 82);
        if (frame >= 28 && frame < 31) pour(FIRE, 82, 41);
      }
      return world.toBoard();
    };
    return gif(70, frameAt, rulePalette(world.rule), 3);
  },

  async 'epidemic.png'() {
    const { illness, town, outbreak, SIDE, WELL, SICK, IMMUNE } = await recipe(
      'An epidemic',
      'illness, town, outbreak, SIDE, WELL, SICK, IMMUNE',
    );
    const rule = illness(0.08);
    const days = outbreak(rule, 1);
    const chart = createBoard(2 * days.length, 2 * SIDE, (x, y) => {
      const people = (SIDE * (2 * SIDE - y)) / 2;
      const day = days[x >> 1];
      return people <= day[SICK] ? SICK : people <= day[SICK] + day[WELL] ? WELL : IMMUNE;
    });
    const map = step(town(1), { rule, edges: 'torus', seed: 1, from: 0, generations: 40 });
    return png([enlarged(map, 2), chart], rulePalette(rule), 1);
  },

  async 'fire.gif'() {
    const { wildfire, terrain, spark } = await recipe('Fire on a terrain', 'wildfire, terrain, spark');
    const world = createSimulation(spark, { rule: wildfire, layers: { fuel: terrain }, seed: 1 });
    const frameAt = () => {
      world.advance(8);
      return { ...terrain, cells: world.toBoard().cells.map((cell, i) => 4 * terrain.cells[i] + cell) };
    };
    const land = [
      ['#3f7fbf', '#3f7fbf'],
      ['#b5c46a', '#5a5148'],
      ['#6c9e4b', '#403936'],
      ['#2f6b3c', '#2a2526'],
    ];
    const palette = land.flatMap(([unburnt, burnt]) => [unburnt, '#ffd84d', '#d9481f', burnt]);
    return gif(56, frameAt, palette, 2);
  },

  async 'ising.png'() {
    const { ising } = await recipe('The Ising model', 'ising');
    const start = createBoard(208, 208, () => 1);
    const at = (T) =>
      step(T > 2 ? randomBoard({ width: 208, height: 208, seed: 1 }) : start, {
        rule: ising(T),
        edges: 'torus',
        seed: 1,
        from: 0,
        generations: 4000,
      });
    return png([2, 2.27, 3].map(at), ['#f3e3c3', '#27496d'], 1);
  },

  async 'spirals.png'() {
    const { spirals, cyclic } = await recipe('Cyclic spirals', 'spirals, cyclic');
    return png([spirals], rulePalette(cyclic), 1);
  },

  async 'coats.png'() {
    const { coats, pigment } = await recipe('Spots and stripes', 'coats, pigment');
    return png(coats, rulePalette(pigment(0)), 1);
  },

  async 'majority.png'() {
    const { histories } = await recipe('One dimension, radius 3', 'histories');
    return png(histories, ['#f3e3c3', '#27496d'], 2);
  },

  async 'cave.png'() {
    const { cave, caverns, plan } = await recipe('A cave', 'cave, caverns, plan');
    const cells = cave.cells.map((state, i) =>
      plan.cells[i] ? 2 + plan.cells[i] : state > caverns.cells[i] ? 2 : state,
    );
    return png([{ ...cave, cells }], ['#dcc9a0', '#2b2733', '#a8453c', '#f6edd5', '#5f7fa3'], 4);
  },
};

const asked = process.argv.slice(2);
for (const name of asked.length ? asked : Object.keys(PICTURES)) {
  writeFileSync(new URL(`images/${name}`, DOCS), await PICTURES[name]());
}

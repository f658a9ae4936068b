// One program that uses every entry, for each host that the package is tried under.

const ENTRIES = {
  life: 'flatlife',
  lite: 'flatlife/lite',
  element: 'flatlife/element',
  threads: 'flatlife/threads',
  gpu: 'flatlife/gpu',
};

// Only a real page can show the element and is sure of a GPU.
// No world is closed, since conda-forge's build of Bun 1.3.11 crashes when any worker is terminated.
const TOUR = `
  const soup = life.randomBoard({ width: 300, height: 200, seed: 1 });
  const fire = life.defineRule({
    states: 3,
    chance: true,
    inputs: { fires: { count: 2 } },
    next: (cell, { fires }, { chance }) => (cell === 2 ? 0 : cell === 0 ? +chance(0.1) : fires || chance(0.01) ? 2 : 1),
  });

  async function library() {
    const acorn = life.parsePattern(Uint8Array.from(life.patterns.acorn, (letter) => letter.charCodeAt(0)));
    const shift = life.defineRule({ states: 3, next: (_, [northWest]) => northWest });
    const rules = ['Life', 'WireWorld', 'Bosco', shift, fire];
    const boards = rules.map((rule) => life.step(soup, { rule, edges: 'torus', generations: 30, from: 0 }));
    const universes = ['tiles', 'hashlife'].map((engine) => life.createWorld(acorn, { engine }));
    for (const universe of universes) await life.advanceAsync(universe, 5206);
    return [
      life.createSimulation(soup).engine,
      ...universes.map((universe) => universe.population),
      life.analyse(acorn).lifespan,
      life.census({ seed: 'tour', soups: 20 }).objects[0].count,
      ...boards.map(life.population),
    ].join();
  }

  /** How many of these runs end with the cells that step gives. */
  async function agreeing(create) {
    let count = 0;
    for (const [rule, side] of [['Life', 1024], [fire, 256]]) {
      const board = life.randomBoard({ width: side, height: side, seed: 1 });
      const world = await create(board, { rule, edges: 'torus' });
      await world.advance(5);
      const { cells } = await world.toBoard();
      const expected = life.step(board, { rule, edges: 'torus', generations: 5, from: 0 });
      count += expected.cells.every((state, i) => state === cells[i]);
    }
    return count;
  }

  function shown() {
    document.body.innerHTML = '<flat-life controls>bo$2bo$3o!</flat-life>';
    const tag = document.body.firstChild;
    return new Promise((resolve, reject) => {
      tag.addEventListener('error', reject);
      tag.addEventListener('load', resolve);
    }).then(() => {
      tag.step();
      return life.identify(tag.world.toPattern()).apgcode;
    });
  }

  async function tour({ isPage } = {}) {
    const onThreads = (board, options) => threads.createThreadedSimulation(board, { ...options, threads: 2 });
    return {
      library: await library(),
      lite: lite.population(lite.step(soup, { edges: 'torus', generations: 30 })),
      threads: await agreeing(onThreads),
      element: isPage ? await shown() : typeof element.FlatLifeElement,
      gpu: isPage ? await agreeing(gpu.createGpuSimulation) : typeof gpu.createGpuSimulation,
    };
  }`;

export const ANSWERS = {
  library: 'simd,633,633,5206,226,8612,30079,4689,30079,17347',
  lite: 8612,
  threads: 2,
  element: 'function',
  gpu: 'function',
};
export const ANSWERS_IN_A_PAGE = { ...ANSWERS, element: 'xq4_153', gpu: 2 };

/** The source of a module that has the function `tour`, and ends with this statement. */
export function tourAs(format, last) {
  const imports = Object.entries(ENTRIES).map(([name, entry]) =>
    format === 'esm' ? `import * as ${name} from '${entry}';` : `const ${name} = require('${entry}');`,
  );
  return [...imports, TOUR, last].join('\n');
}

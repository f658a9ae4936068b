// The playground never loses work: undo, resizing, reloading and jobs.

import { readFileSync } from 'node:fs';
import { analyse, boardFromPattern, patterns, population, randomBoard, step } from 'flatlife';
import { describe, expect, test } from 'vitest';
import { PATIENCE, textOf } from './chromium';
import {
  copiedLink,
  countOf,
  drop,
  enter,
  fieldOf,
  greenBox,
  keys,
  paste,
  press,
  saved,
  savedPattern,
  stroke,
  usePlayground,
} from './playground-page';

const { address, openPage, open, openSoup } = usePlayground();

const soup = (width, height) => randomBoard({ width, height, seed: 7, density: 0.35 });
const stateOf = async (page) => `${await saved(page, 'rle')}`;
const job = (page, label) => page.locator('.job', { hasText: label });

/** The browser's storage has caught up with the page. */
const isStored = (page, name) =>
  expect
    .poll(
      () =>
        page.evaluate(async () => {
          const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
          const database = await resultOf(indexedDB.open('flatlife-work-1'));
          const works = await resultOf(database.transaction('flatlife-work-1').objectStore('flatlife-work-1').getAll());
          return works.map(({ snapshot }) => `${snapshot.caption.name} at ${snapshot.generation}`);
        }),
      PATIENCE,
    )
    .toContain(name);

test('every kind of change is undone and redone, one at a time', async () => {
  const page = await open();
  const changes = [
    () => stroke(page, [100, 500], [300, 600]),
    () => keys(page, 's', 'Enter'),
    () => page.click('#step'),
    async () => {
      await page.click('#run');
      await countOf(page, 'generation').toBeGreaterThan(5);
      await page.click('#run');
    },
    () => enter(page, 'jump', '5000').then(() => textOf(page, 'generation').toBe('5,000')),
    () => page.click('#back'),
    () => page.click('#reset'),
    () => enter(page, 'rule', 'B36/S23'),
    () => page.selectOption('#edges', 'torus'),
    () => enter(page, 'width', '20'),
    () => page.click('#fill'),
    () => page.click('#load-stamp'),
    () => page.click('#clear'),
    () => paste(page, patterns.acorn).then(() => textOf(page, 'name').toBe('Acorn')),
    () => page.selectOption('#preset', 'WireWorld'),
  ];
  const states = [await stateOf(page)];
  for (const change of changes) {
    await change();
    states.push(await stateOf(page));
    expect(states.at(-1)).not.toBe(states.at(-2));
  }
  for (const [i, state] of states.slice(0, -1).reverse().entries()) {
    await (i % 2 ? page.click('#undo') : keys(page, 'Control+z'));
    expect(await stateOf(page)).toBe(state);
  }
  expect(await page.isDisabled('#undo')).toBe(true);
  await page.click('#redo');
  expect(await stateOf(page)).toBe(states[1]);
  await keys(page, 'Control+y', ...Array(changes.length).fill('Control+Shift+z'));
  expect(await stateOf(page)).toBe(states.at(-1));
});

test('steps back, and resets to where the run began, however it was cut up', async () => {
  const page = await openSoup(60, 40);
  await page.click('#step');
  await enter(page, 'jump', '300');
  await textOf(page, 'generation').toBe('300');
  await page.focus('#board');
  await keys(page, 'b', 'b', 'b');
  expect(boardFromPattern(await savedPattern(page))).toEqual(step(soup(60, 40), { edges: 'torus', generations: 297 }));
  await keys(page, 'Enter', 'b');
  await textOf(page, 'notice-text').toMatch(/changed at generation 297/);
  await keys(page, 'n', 'n', 'b');
  expect((await savedPattern(page)).generation).toBe(298n);
  await page.click('#reset');
  await textOf(page, 'generation').toBe('0');
  expect(boardFromPattern(await savedPattern(page))).toEqual(soup(60, 40));
});

test('another engine, or the same rule typed again, leaves Back and Reset their run', async () => {
  const page = await openSoup(60, 40);
  await page.click('#step');
  await page.selectOption('#engine', 'offsets');
  await enter(page, 'rule', 'life');
  await page.click('#back');
  await textOf(page, 'generation').toBe('0');
  await page.click('#step');
  await page.click('#reset');
  expect(boardFromPattern(await savedPattern(page))).toEqual(soup(60, 40));
  expect([await page.inputValue('#engine'), await page.isVisible('#notice')]).toEqual(['offsets', false]);
});

test('a reload keeps a click that no worker has heard of yet', async () => {
  const page = await open();
  await isStored(page, 'Gosper glider gun at 0');
  await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  await page.mouse.click(200, 600);
  await page.reload();
  await textOf(page, 'population').toBe('37');
  await page.reload();
  await textOf(page, 'population').toBe('37');
});

/** Opens the playground on work that a release stored. */
async function openStored(release) {
  const page = await openPage(address('cave/'));
  await page.evaluate(
    async (text) => {
      const name = 'flatlife-work-1';
      const request = indexedDB.open(name);
      request.onupgradeneeded = () =>
        request.result.createObjectStore(name, { keyPath: 'tab' }).createIndex('time', 'time');
      await new Promise((resolve) => (request.onsuccess = resolve));
      const work = JSON.parse(text, (_, value) =>
        value?.bigint ? BigInt(value.bigint) : value?.bytes ? Uint8Array.from(value.bytes) : value,
      );
      const transaction = request.result.transaction(name, 'readwrite');
      transaction.objectStore(name).put(work);
      await new Promise((resolve) => (transaction.oncomplete = resolve));
    },
    readFileSync(`${import.meta.dirname}/../data/work-${release}.json`, 'utf8'),
  );
  await page.goto(address());
  return page;
}

test('work that 1.1.0 stored opens whole, with its run', async () => {
  const page = await openStored('1.1.0');
  await textOf(page, 'name').toBe('Soup, seed 7');
  expect(boardFromPattern(await savedPattern(page))).toEqual(step(soup(16, 12), { edges: 'torus', generations: 9 }));
  expect([await page.inputValue('#speed'), await page.isChecked('#ages')]).toEqual(['3', true]);
  await page.click('#reset');
  expect(boardFromPattern(await savedPattern(page))).toEqual(soup(16, 12));
});

test('stored work opens whole with a preset’s parameter and a selection', async () => {
  const page = await openStored('selection');
  await fieldOf(page, 'parameter').toBe('0.3');
  await textOf(page, 'population').toBe('7');
  await page.click('#delete');
  // The selected cells lay on top of two others.
  await textOf(page, 'population').toBe('4');
});

test('a reload brings the work back, and not a link that was copied before it', async () => {
  const page = await open();
  await copiedLink(page);
  await drop(page, { 'acorn.rle': patterns.acorn });
  await textOf(page, 'name').toBe('Acorn');
  await enter(page, 'jump', '77');
  await isStored(page, 'Acorn at 77');
  const before = await stateOf(page);
  await page.reload();
  await textOf(page, 'generation').toBe('77');
  expect(await stateOf(page)).toBe(before);
  await page.click('#reset');
  await textOf(page, 'population').toBe('7');
});

test('a link that is visited can be undone, back to the stored work', async () => {
  const page = await open();
  const link = await copiedLink(page);
  await paste(page, patterns.acorn);
  await isStored(page, 'Acorn at 0');
  await page.goto('about:blank');
  await page.goto(link);
  await textOf(page, 'population').toBe('36');
  await page.click('#undo');
  await textOf(page, 'name').toBe('Acorn');
});

test('drawing before the first world has come spoils nothing', async () => {
  const page = await openPage('about:blank');
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    const drawn = new Promise((resolve) => addEventListener('pointerup', resolve));
    Worker.prototype.postMessage = function (...message) {
      drawn.then(() => postMessage.apply(this, message));
    };
  });
  await page.goto(address());
  await stroke(page, [100, 500], [300, 600]);
  await textOf(page, 'name').toBe('Gosper glider gun');
  await fieldOf(page, 'rule').toBe('B3/S23');
  await textOf(page, 'population').toBe('36');
});

describe('resizing', () => {
  test('keeps a glider that is far from the middle', async () => {
    const page = await open();
    await paste(page, '#CXRLE Pos=-76,-36\nx = 3, y = 3, rule = B3/S23:T256,160\nbo$2bo$3o!');
    await fieldOf(page, 'edges').toBe('torus');
    await page.fill('#width', '100');
    await press(page, 'step');
    const pattern = await savedPattern(page);
    expect([pattern.grid.width, pattern.generation, pattern.population]).toEqual([100, 1n, 5n]);
  });

  test('keeps the gun in view when its gliders do not fit, and says what was dropped', async () => {
    const page = await open();
    await enter(page, 'jump', '800');
    await textOf(page, 'generation').toBe('800');
    await page.selectOption('#edges', 'torus');
    await textOf(page, 'notice-text').toMatch(/Dropped \d+ cells that did not fit/);
    await page.selectOption('#edges', 'unbounded');
    expect(analyse(await savedPattern(page)).kind).toBe('gun');
  });

  test('a rule with fewer states leaves the drawing where it is', async () => {
    const page = await open();
    await paste(page, '#CXRLE Pos=50,60\nx = 3, y = 2, rule = /2/3\n3A$.B!');
    await textOf(page, 'population').toBe('4');
    const before = await greenBox(page);
    await enter(page, 'rule', 'Life');
    await textOf(page, 'population').toBe('3');
    const { x, y } = await greenBox(page);
    expect(Math.hypot(x - before.x, y - before.y)).toBeLessThanOrEqual(1);
  });
});

describe('a job', () => {
  async function startLongJump() {
    const page = await openSoup(512, 512);
    await enter(page, 'jump', '1e12');
    await job(page, 'Jumping: generation').waitFor();
    return page;
  }

  test('keeps its progress and Cancel through notices and saves, and leaves the board as it was', async () => {
    const page = await startLongJump();
    const names = [];
    page.on('download', (download) => names.push(download.suggestedFilename()));
    await page.evaluate(() => {
      for (const kind of ['mc', 'rle', 'png', 'scr']) document.getElementById(`save-${kind}`).click();
    });
    await expect.poll(() => names.length, PATIENCE).toBe(4);
    await textOf(page, 'notice-text').toMatch(/leaves out/);
    await job(page, 'Jumping').getByText('Cancel').click();
    await page.click('#step');
    await countOf(page, 'population').toBe(population(step(soup(512, 512), { edges: 'torus' })));
    expect(await page.locator('.job').count()).toBe(0);
  });

  test('runs on without a word if Jump is clicked again', async () => {
    const page = await startLongJump();
    await page.click('#jump-form button');
    await enter(page, 'jump', '1e11');
    await job(page, 'Jumping: generation').waitFor();
    expect(await page.isVisible('#notice')).toBe(false);
  });

  test('gives way to a change, if it is a jump', async () => {
    const page = await startLongJump();
    await page.click('#clear');
    await textOf(page, 'notice-text').toMatch(/cancelled, because the board changed/);
    await textOf(page, 'population').toBe('0');
  });

  test.each([
    ['Resizing', (page) => enter(page, 'width', '30')],
    ['Opening the link', (page, link) => paste(page, link)],
  ])('can be cancelled: %s', async (label, start) => {
    const page = await openPage('about:blank');
    // A worker that is never told of the work stands for one that takes long over it.
    await page.addInitScript(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (message, ...rest) {
        if (!['changeShape', 'openLink'].includes(message.name)) postMessage.call(this, message, ...rest);
      };
    });
    await page.goto(address());
    await textOf(page, 'population').toBe('36');
    await start(page, await copiedLink(page));
    await job(page, label).getByText('Cancel').click();
    await fieldOf(page, 'width').toBe('256');
    await enter(page, 'jump', '30');
    await textOf(page, 'population').toBe('41');
  });
});

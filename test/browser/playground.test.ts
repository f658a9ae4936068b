import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { decode } from 'fast-png';
import { agePalette, boardFromPattern, patterns, randomBoard, step, toSpectrumScreen, toSpectrumTape } from 'flatlife';
import { describe, expect, test } from 'vitest';
import { LANDSCAPE, PATIENCE, PHONE, screenshot, scrollsSideways, textOf } from './chromium';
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
  SWAP_RULE,
  saved,
  savedPattern,
  stroke,
  usePlayground,
} from './playground-page';

const { address, openPage, open, openSoup } = usePlayground();

const soup = (width, height) => randomBoard({ width, height, seed: 7, density: 0.35 });
const savedLink = (version) => readFileSync(`${import.meta.dirname}/../data/link-${version}.txt`, 'utf8').trim();

test('runs, pauses, steps and jumps, with a verdict', async () => {
  const page = await open();
  await page.click('#step');
  await textOf(page, 'generation').toBe('1');
  await page.click('#run');
  await countOf(page, 'generation').toBeGreaterThan(110);
  await textOf(page, 'updates').toMatch(/\d/);
  await page.click('#run');
  await textOf(page, 'verdict').toMatch(/Gun, period 30/);
  await screenshot(page, 'playground-desktop');
  await enter(page, 'jump', '3e9');
  await textOf(page, 'population').toBe('500,000,036');
});

test('fills from a seed, takes rules and engines, and saves the cells that Node computes', async () => {
  const page = await openSoup(32, 24);
  await page.selectOption('#preset', { label: 'HighLife' });
  await fieldOf(page, 'rule').toBe('B36/S23');
  await page.selectOption('#engine', 'cpc');
  await textOf(page, 'engine-label').toBe('Engine: cpc');
  await enter(page, 'jump', '20');
  await textOf(page, 'generation').toBe('20');
  const options = { rule: 'B36/S23', edges: 'torus' };
  const board = step(soup(32, 24), { ...options, generations: 20 });
  const pattern = await savedPattern(page);
  expect([boardFromPattern(pattern), pattern.rule, pattern.generation]).toEqual([board, 'B36/S23', 20n]);
  expect(await saved(page, 'scr')).toEqual(Buffer.from(toSpectrumScreen(board)));
  expect(await saved(page, 'tap')).toEqual(Buffer.from(toSpectrumTape(board, options)));
  expect(decode(await saved(page, 'png'))).toMatchObject({ width: 512, height: 384 });
  await textOf(page, 'verdict').toMatch(/generation \d/);
});

describe('a real press after typing', () => {
  test('keeps a refused rule and its message, and runs nothing until it is put right', async () => {
    const page = await open();
    await page.fill('#rule', 'B36/S239');
    await press(page, 'run');
    // Whatever the press asked for is done by the time that a save is.
    expect((await savedPattern(page)).generation).toBe(0n);
    await textOf(page, 'notice-text').toMatch(/9 neighbours/);
    expect([await page.inputValue('#rule'), await page.textContent('#run')]).toEqual(['B36/S239', 'Run']);
    await page.fill('#rule', 'highlife');
    await press(page, 'run');
    await textOf(page, 'run').toBe('Pause');
    expect([await page.inputValue('#rule'), await page.isVisible('#notice')]).toEqual(['B36/S23', false]);
  });

  test('lands, since nothing in the panel moves', async () => {
    const page = await open();
    const places = () =>
      page.$$eval('header button, aside :is(input, select)', (all) =>
        all.map((each) => [each.offsetLeft, each.offsetTop]),
      );
    const before = await places();
    await page.fill('#rule', 'B36/S23');
    await press(page, 'fill');
    await textOf(page, 'name').toMatch(/Soup/);
    expect((await savedPattern(page)).rule).toBe('B36/S23');
    await paste(page, `#N ${'Long '.repeat(40)}\n${'#C A line\n'.repeat(20)}x = 1, y = 1, rule = WireWorld\nC`);
    await textOf(page, 'notes').toMatch(/!/);
    await page.selectOption('#screen', 'cpc');
    expect(await places()).toEqual(before);
  });
});

test('draws with the mouse, stamps a turned pattern, pans and zooms', async () => {
  const page = await open();
  await page.click('#clear');
  await textOf(page, 'verdict').toBe('The board is empty.');
  await page.click('#tool-stamp');
  await page.selectOption('#stamp', 'glider');
  await page.click('#turn');
  await page.click('#board');
  await textOf(page, 'verdict').toBe('Spaceship, period 4, c/4 diagonal, xq4_153.');
  expect(boardFromPattern(await savedPattern(page)).cells.join('')).toBe('100101110');
  await page.click('#tool-draw');
  await stroke(page, [100, 200], [300, 200]);
  await countOf(page, 'population').toBeGreaterThan(14);

  const pointed = await page.textContent('#pointer');
  await page.mouse.wheel(0, 600);
  await page.mouse.move(320, 200);
  await textOf(page, 'pointer').not.toBe(pointed);
});

describe('the keyboard', () => {
  test('reaches every cell of a torus, and works after a click on a button', async () => {
    const page = await open();
    await page.selectOption('#edges', 'torus');
    await page.click('#clear');
    await textOf(page, 'population').toBe('0');
    await keys(page, 's', 'd', 'Enter', 'ArrowRight', 'Enter', 'ArrowRight', 'Enter');
    await textOf(page, 'verdict').toBe('Period 2 from generation 0.');
    await keys(page, 'n');
    await textOf(page, 'generation').toBe('1');
    await keys(page, 'Space');
    await textOf(page, 'run').toBe('Pause');
  });

  test('draws in view after Fit, and leaves Enter to a button that has the focus', async () => {
    const page = await open();
    await keys(page, ...Array(20).fill('Shift+ArrowDown'));
    // Until the gun has left the picture, seeing it would not show that Fit is done.
    await expect.poll(() => greenBox(page), PATIENCE).toBeNull();
    await keys(page, 'f');
    await expect.poll(() => greenBox(page), PATIENCE).not.toBeNull();
    await keys(page, 'Enter');
    await textOf(page, 'population').not.toBe('36');
    expect((await savedPattern(page)).height).toBe(9);
    await page.press('#clear', 'Enter');
    await textOf(page, 'population').toBe('0');
  });
});

describe('opening', () => {
  test('takes what is pasted, dropped or chosen, as text, and a bad file changes nothing', async () => {
    const page = await open();
    const markup = '<img src=x onerror="throw 1"><b>bold</b>';
    await page.focus('#speed');
    await paste(page, `#N ${markup}\n#C ${markup}\n3o!`);
    await textOf(page, 'name').toBe(markup);
    expect([await page.textContent('#comments'), await page.locator('img, b').count()]).toEqual([markup, 0]);
    await drop(page, { 'dropped.rle': 'x = 1, y = 1\n2o?' });
    await textOf(page, 'notice-text').toMatch(/dropped\.rle.*"\?".*line 2, column 3/);
    await paste(page, '...');
    await textOf(page, 'notice-text').toMatch(/no cells/);
    expect([await page.textContent('#population'), await page.textContent('#name')]).toEqual(['3', markup]);
    await page.setInputFiles('#file', {
      name: 'p.rle.gz',
      mimeType: 'application/gzip',
      buffer: gzipSync(patterns.pulsar),
    });
    await textOf(page, 'population').toBe('48');
    await paste(page, '100');
    await textOf(page, 'notice-text').toMatch(/1 cell under B3\/S23, on a 3×1 board.*Undo/);
  });

  test('pauses, and names a pattern after its file', async () => {
    const page = await open();
    await page.click('#run');
    await textOf(page, 'run').toBe('Pause');
    await drop(page, { 'my row.rle': '3o!' });
    await textOf(page, 'name').toBe('my row');
    await textOf(page, 'run').toBe('Run');
    expect((await savedPattern(page)).generation).toBe(0n);
  });

  test('Load keeps the rule and the edges', async () => {
    const page = await openSoup(40, 30);
    await enter(page, 'rule', 'B36/S23');
    await page.click('#tool-stamp');
    await page.click('#load-stamp');
    expect(await savedPattern(page)).toMatchObject({ population: 5n, rule: 'B36/S23', grid: { edges: 'torus' } });
  });

  test('shows a pattern whose rule is missing, and runs it once the rule is dropped', async () => {
    const page = await open();
    await paste(page, 'x = 3, y = 1, rule = Swap\nA.B!');
    await textOf(page, 'population').toBe('2');
    await page.click('#run');
    await textOf(page, 'notice-text').toMatch(/^The rule Swap is missing/);
    await drop(page, { 'Swap.rule': SWAP_RULE });
    await textOf(page, 'states').toMatch(/<b>blue<\/b>/);
    await page.click('#step');
    await page.click('#states label:first-child');
    await keys(page, '[');
    expect(await page.$eval('#states :checked', (input) => input.style.background)).toBe('rgb(10, 20, 250)');
    await page.click('#board', { position: { x: 700, y: 500 } });
    const other = await openPage(await copiedLink(page));
    await textOf(other, 'generation').toBe('1');
    await other.click('#step');
    expect([...(await savedPattern(other)).cells()].map(({ state }) => state)).toEqual([1, 2, 1]);
  });

  test('follows a glider beyond 2^53, and opens a B0 file with a warning', async () => {
    const page = await open();
    await page.click('#tool-stamp');
    await page.click('#load-stamp');
    await enter(page, 'jump', '2^60');
    await textOf(page, 'generation').toBe('1.153e18');
    expect(await page.isVisible('#notice')).toBe(false);
    await paste(page, 'x = 2, y = 1, rule = B0/S8:T8,8\n2o!');
    await textOf(page, 'notes').toMatch(/true states/);
    await textOf(page, 'population').toBe('2');
  });
});

test('each preset runs, and ages colour what has died', async () => {
  const page = await open();
  for (const [label, rule] of [
    ['WireWorld', /WireWorld/],
    ['Bosco’s rule', /^R5/],
    ['Rule 30', /W30/],
    ['Sand', /Sand/],
    ['Forest fire', /ForestFire/],
    ['Life with history', /History/],
  ]) {
    await page.selectOption('#preset', { label });
    await fieldOf(page, 'rule').toMatch(rule);
    await enter(page, 'jump', '60');
    await textOf(page, 'generation').toBe('60');
    await screenshot(page, `playground-${label.split(/\W/)[0].toLowerCase()}`);
  }
  expect(await page.locator('#states input').count()).toBe(7);

  await paste(page, 'x = 1, y = 1\no!');
  await textOf(page, 'population').toBe('1');
  await page.check('#ages');
  const middle = () =>
    page.$eval('#board', (canvas) => [
      ...canvas
        .getContext('2d')
        .getImageData(canvas.width / 2, canvas.height / 2, 1, 1)
        .data.slice(0, 3),
    ]);
  const palette = agePalette().map((colour) => [...colour].slice(0, 3));
  await expect.poll(middle, PATIENCE).toEqual(palette[128]);
  await page.click('#step');
  await expect.poll(middle, PATIENCE).toEqual(palette[127]);
});

test('the gallery starts a preset, whose slider is undone as one, and is kept by Reset and by a link', async () => {
  const page = await open();
  await page.click('#open-gallery');
  await page.click('#presets >> text=Ising magnet');
  await countOf(page, 'generation').toBeGreaterThan(5);
  expect([await page.inputValue('#speed'), await page.inputValue('#brush')]).toEqual(['7', '15']);
  const { x, y, width, height } = await page.locator('#parameter').boundingBox();
  await stroke(page, [x + width / 2, y + height / 2], [x + width + 9, y]);
  await fieldOf(page, 'rule').toBe('Ising-4');
  await page.click('#undo');
  await fieldOf(page, 'parameter').toBe('2.2');
  await page.click('#redo');
  await page.click('#reset');
  await textOf(page, 'generation').toBe('0');
  const other = await openPage(await copiedLink(page));
  await textOf(other, 'verdict').toMatch(/magnetisation/);
  await fieldOf(other, 'parameter').toBe('4');
});

test('Fit finds a glider on the largest torus, and it shows when all of that is in view', async () => {
  const page = await open();
  await paste(page, 'x = 3, y = 3, rule = B3/S23:T4096,4096\nbo$2bo$3o!');
  await textOf(page, 'population').toBe('5');
  await keys(page, ...Array(7).fill('-'));
  await expect.poll(async () => (await greenBox(page))?.width, PATIENCE).toBeLessThan(5);
  await page.click('#fit');
  await expect.poll(async () => (await greenBox(page))?.width, PATIENCE).toBeGreaterThan(40);
});

describe('Fit', () => {
  test('comes back from far out while the gun runs', async () => {
    const page = await open();
    await page.click('#run');
    await keys(page, ...Array(40).fill('-'));
    await expect.poll(async () => (await greenBox(page))?.width, PATIENCE).toBeLessThan(5);
    await page.click('#fit');
    await expect.poll(async () => (await greenBox(page))?.width, PATIENCE).toBeGreaterThan(100);
    expect(await page.textContent('#run')).toBe('Pause');
  });

  test('is not needed to draw after a far jump and Clear, which also pauses', async () => {
    const page = await open();
    await enter(page, 'jump', '1e9');
    await textOf(page, 'generation').toBe('1,000,000,000');
    await page.click('#run');
    await textOf(page, 'run').toBe('Pause');
    await page.click('#clear');
    await textOf(page, 'run').toBe('Run');
    await page.click('#board');
    await expect.poll(async () => (await greenBox(page))?.width, PATIENCE).toBeGreaterThan(10);
    await page.click('#fit');
    await textOf(page, 'population').toBe('1');
  });
});

describe('a menu', () => {
  test('lets the arrow keys through every preset', async () => {
    const page = await open();
    await page.focus('#preset');
    await keys(page, 'Home');
    const count = await page.locator('#demonstrations option').count();
    for (let i = 0; i < count + 1; i++) await page.keyboard.press('ArrowDown', { delay: 150 });
    await fieldOf(page, 'rule').toBe('B36/S23');
  });

  test('loses no quick press, and passing through Sphere changes nothing', async () => {
    const page = await openSoup(40, 30);
    await page.focus('#edges');
    await keys(page, ...Array(3).fill('ArrowDown'));
    await fieldOf(page, 'height').toBe('40');
    await keys(page, ...Array(3).fill('ArrowUp'));
    const pattern = await savedPattern(page);
    expect([pattern.grid.edges, boardFromPattern(pattern)]).toEqual(['torus', soup(40, 30)]);
  });
});

describe('a link', () => {
  test('restores the board and settings, when opened or pasted', async () => {
    const page = await openSoup(40, 30);
    await page.selectOption('#edges', 'alive-outside');
    await page.fill('#speed', '3');
    await page.click('#step');
    const link = await copiedLink(page);
    const [visited, pasted] = [await openPage(link), await open()];
    await paste(pasted, link);
    for (const other of [visited, pasted]) {
      await textOf(other, 'name').toBe('Soup, seed 7');
      await textOf(other, 'generation').toBe('1');
      const values = await Promise.all(['edges', 'width', 'speed'].map((id) => other.inputValue(`#${id}`)));
      expect(values).toEqual(['alive-outside', '40', '3']);
      expect(boardFromPattern(await savedPattern(other))).toEqual(step(soup(40, 30), { edges: 'alive-outside' }));
      await textOf(other, 'notice-text').toMatch(/Only flatlife reads these edges/);
    }
    const damaged = await openPage(link.slice(0, -20));
    await textOf(damaged, 'notice-text').toMatch(/damaged/);
    await paste(damaged, `${link}.`);
    await textOf(damaged, 'name').toBe('Soup, seed 7');
    await textOf(damaged, 'notice-text').toBe('');
  });

  test('from a desktop is not cropped on a phone', async () => {
    const page = await openPage(await copiedLink(await open()), PHONE);
    await textOf(page, 'population').toBe('36');
    const { width, height } = await greenBox(page);
    expect(width / height).toBeCloseTo(36 / 9, 0);
  });

  test('of version 1 opens whole, on a board or the plane', async () => {
    const page = await openPage(address(savedLink('v1')));
    await textOf(page, 'name').toBe('Soup, seed 7');
    expect(boardFromPattern(await savedPattern(page))).toEqual(step(soup(40, 30), { edges: 'alive-outside' }));
    expect([await page.inputValue('#edges'), await page.textContent('#generation')]).toEqual(['alive-outside', '1']);
    await paste(page, savedLink('v1-plane'));
    await textOf(page, 'population').toBe('500,000,036');
    await fieldOf(page, 'edges').toBe('unbounded');
  });

  test('of version 2 opens whole, with a rule file or a preset’s rule', async () => {
    const page = await openPage(address(savedLink('v2')));
    await textOf(page, 'generation').toBe('1');
    await page.click('#step');
    expect([...(await savedPattern(page)).cells()].map(({ state }) => state)).toEqual([1, 2]);
    expect(await page.isChecked('#ages')).toBe(true);
    await paste(page, savedLink('v2-preset'));
    await fieldOf(page, 'rule').toBe('ForestFire');
    await enter(page, 'jump', '100');
    await textOf(page, 'generation').toBe('100');
    await textOf(page, 'population').toBe('224');
  });
});

describe('the 8-bit screens', () => {
  test('go to the gun, and save what they show', async () => {
    const page = await open();
    await page.selectOption('#screen', 'zx');
    await expect
      .poll(async () => (await saved(page, 'scr')).filter(Boolean).length, PATIENCE)
      .toBeGreaterThanOrEqual(28);
    await keys(page, ...Array(4).fill('Shift+ArrowUp'));
    expect((await saved(page, 'scr')).filter(Boolean).length).toBe(0);
    await textOf(page, 'notice-text').toMatch(/leaves out 36 cells/);
    await page.selectOption('#screen', 'cpc');
    await saved(page, 'tap');
    await textOf(page, 'notice-text').toMatch(/leaves out [48] cells/);
  });

  test('show their machines’ bytes', async () => {
    const page = await open();
    await paste(page, '000\n111\n000');
    await textOf(page, 'population').toBe('3');
    await page.selectOption('#screen', 'zx');
    await page.focus('#board');
    await keys(page, 'Shift+ArrowUp', 'ArrowUp', 'Shift+ArrowLeft', ...Array(5).fill('ArrowLeft'));
    await textOf(page, 'pointer').toBe('1, 1 · address 22561 holds 8');

    await page.selectOption('#screen', 'cpc');
    await page.dispatchEvent('#pass', 'click');
    await textOf(page, 'pointer').toBe('1, 1 · &4202 holds &81');
    await page.dispatchEvent('#pass', 'click');
    await textOf(page, 'pointer').toBe('1, 1 · &4202 holds &01');
    await textOf(page, 'generation').toBe('1');

    await page.click('#demo');
    await textOf(page, 'engine-label').toBe('Engine: cpc');
    await page.click('#pass');
    await textOf(page, 'pass').toBe('Pass 2');
    await screenshot(page, 'playground-cpc');
    await page.selectOption('#screen', 'zx');
    await page.click('#demo');
    await textOf(page, 'name').toMatch(/ZX-Life/);
    await screenshot(page, 'playground-zx');
  });
});

test.each([
  ['upright', PHONE],
  ['at its narrowest', { ...PHONE, viewport: { width: 320, height: 568 } }],
  ['on its side', LANDSCAPE],
])(
  'a phone %s has Clear and the game in sight, cells for a finger, and no notice over a field',
  async (how, device) => {
    const page = await open(device);
    await page.tap('#tool-select');
    expect(await scrollsSideways(page)).toBe(false);
    const isCut = (all) => all.filter((each) => each.scrollWidth > each.clientWidth).map(({ id }) => id);
    expect(await page.$$eval('header, header button, .tools, .options, main button', isCut)).toEqual([]);
    for (const selector of ['#delete', '#open-gallery', '#clear', '#undo', '#run', 'a[href="cave/"]']) {
      const { x, y, width, height } = await page.locator(selector).boundingBox();
      expect([x + width <= device.viewport.width, y + height <= device.viewport.height]).toEqual([true, true]);
    }
    await screenshot(page, `playground-phone-${how.replaceAll(' ', '-')}`);
    await page.tap('#tool-draw');
    await page.tap('#clear');
    await textOf(page, 'population').toBe('0');
    await page.tap('#board');
    await expect.poll(async () => (await greenBox(page))?.width, PATIENCE).toBeGreaterThanOrEqual(20);
    await enter(page, 'rule', 'B9');
    await textOf(page, 'notice-text').toMatch(/9 neighbours/);
    const [notice, panel] = await Promise.all(
      ['#notice', 'aside'].map((selector) => page.locator(selector).boundingBox()),
    );
    expect(notice.y + notice.height <= panel.y || notice.x + notice.width <= panel.x).toBe(true);
  },
);

// <flat-life> as a blogger has it: one script beside a page that is opened as a file.

import { once } from 'node:events';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as flatlife from 'flatlife';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ROOT, scratchFolder } from '../support/processes';
import { DESKTOP, PATIENCE, PHONE, screenshot, scrollsSideways, useBrowser } from './chromium';
import { useFirefox } from './firefox';
import { useWebKit } from './webkit';

const GLIDER = 'x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!';
const ALIVE = flatlife.rulePalette('Life')[1].join();

/** For the tests, inside each page. */
function addProbes() {
  window.events = [];
  for (const type of ['load', 'error']) {
    document.addEventListener(type, ({ target }) => target.id && events.push(`${target.id} ${type}`), true);
  }
  window.inside = (id, selector) => document.getElementById(id).shadowRoot.querySelector(selector);
  window.generationOf = (id) => Number(document.getElementById(id).world.generation);
  window.afterFrames = async (count) => {
    for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
  };
  window.coloursOf = (id) => {
    const canvas = inside(id, 'canvas');
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width || 1, canvas.height || 1);
    const counts = {};
    for (let i = 0; i < data.length; i += 4) {
      const colour = data.subarray(i, i + 3).join();
      if (data[i + 3]) counts[colour] = (counts[colour] ?? 0) + 1;
    }
    return counts;
  };
}

const folder = scratchFolder();
copyFileSync(join(ROOT, 'dist/flatlife.global.js'), join(folder, 'flatlife.global.js'));
let pages = 0;

function fileWith(body) {
  const path = join(folder, `${pages++}.html`);
  const head = `<meta name="viewport" content="width=device-width"><script>(${addProbes})()</script>`;
  writeFileSync(path, `<!doctype html>${head}<script src="flatlife.global.js"></script>${body}`);
  return pathToFileURL(path).href;
}

const inPage = (page, work, ...args) => expect.poll(() => page.evaluate(work, ...args), PATIENCE);
const generationIn = (page, id) => inPage(page, (name) => generationOf(name), id);
const messageIn = (page, id) => inPage(page, (name) => inside(name, '[role=alert]').textContent, id);
const coloursIn = (page, id) => inPage(page, (name) => Object.keys(coloursOf(name)), id);

/** How many generations an element runs while thirty frames pass. */
const progressOf = (page, id) =>
  page.evaluate(async (name) => {
    await afterFrames(5);
    const before = generationOf(name);
    await afterFrames(30);
    return generationOf(name) - before;
  }, id);

const GALLERY = `
  <style>body { display: grid; grid-template-columns: repeat(auto-fill, minmax(230px, 1fr)); gap: 8px; align-items: start }</style>
  <flat-life id="glider" autoplay controls speed="300">${GLIDER}</flat-life>
  <flat-life id="soup" size="32x24" seed="7" rule="345/2/4" edges="torus"></flat-life>
  <flat-life id="snow" rule="B1/S0123456H" controls>o!</flat-life>
  <flat-life id="bad">x = 3, y = 3\nbo$2?o!</flat-life>
  <flat-life id="own" speed="60"></flat-life>
  <script>
    for (let i = 0; i < 9; i++) { soup.step(); snow.step(); }
    const next = (cell, _, { random }) => (random() < 0.1 ? 1 - cell : cell);
    const rule = flatlife.defineRule({ states: 2, varying: true, palette: ['#00f', '#f00'], next });
    own.world = flatlife.createSimulation(flatlife.createBoard(30, 20), { rule });
    own.play();
  </script>`;

describe.each([
  ['Chromium', useBrowser],
  ['Firefox', useFirefox],
  ['WebKit', useWebKit],
])('in %s', (name, use) => {
  const open = use();

  test('a file shows patterns, a random board, a fault and a rule with chance', async () => {
    const page = await open(fileWith(GALLERY));
    // By now the glider is far outside its first view.
    await generationIn(page, 'glider').toBeGreaterThan(400);
    await coloursIn(page, 'glider').toContain(ALIVE);
    await coloursIn(page, 'own').toEqual(expect.arrayContaining(['0,0,255', '255,0,0']));
    await coloursIn(page, 'snow').toContain(ALIVE);
    await messageIn(page, 'bad').toMatch(/"\?".*line 2/);
    const board = flatlife.randomBoard({ width: 32, height: 24, seed: 7 });
    const { cells } = flatlife.step(board, { rule: '345/2/4', edges: 'torus', generations: 9 });
    await inPage(page, () => soup.world.toBoard().cells.join('')).toBe(cells.join(''));
    await inPage(page, () => Object.keys(window.flatlife).sort()).toEqual(Object.keys(flatlife).sort());
    await screenshot(page, `element-${name.toLowerCase()}`);
  });
});

describe('in Chromium alone', () => {
  const open = useBrowser();

  test('it fills its container with whole pixels of the screen, and follows a resize', async () => {
    const body =
      '<div id="box" style="width: 200px; height: 100px"><flat-life id="a" size="40x40">2o$2o!</flat-life></div>';
    const page = await open(fileWith(body), { ...PHONE, deviceScaleFactor: 3 });
    const drawn = (colour) => [inside('a', 'canvas').width, inside('a', 'canvas').height, coloursOf('a')[colour]];
    await inPage(page, drawn, ALIVE).toEqual([600, 300, 4 * 7 * 7]);
    await page.evaluate(() => Object.assign(box.style, { width: '60px', height: '' }));
    await inPage(page, drawn, ALIVE).toEqual([180, 180, 4 * 4 * 4]);
    await coloursIn(page, 'a').toHaveLength(2);
  });

  test('it works by keyboard, and says what happened', async () => {
    const page = await open(fileWith(`<flat-life id="a" controls>#N Glider\n${GLIDER}</flat-life>`));
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await press('Tab', 'Space');
    await generationIn(page, 'a').toBeGreaterThan(0);
    expect(await page.getByRole('button', { name: 'Pause' }).count()).toBe(1);
    await press('Tab', 'Tab', 'Enter', 'Shift+Tab', 'Enter', 'Enter');
    expect(await page.getByRole('status').textContent()).toBe('Generation 2, 5 cells');
    await page.getByRole('img', { name: 'Glider. Generation 2, 5 cells.' }).waitFor();
  });

  test('under reduced motion it waits for a tap, and another stops it', async () => {
    const page = await open(fileWith(`<flat-life id="a" autoplay speed="60">${GLIDER}</flat-life>`), {
      ...PHONE,
      reducedMotion: 'reduce',
    });
    await coloursIn(page, 'a').toContain(ALIVE);
    expect(await progressOf(page, 'a')).toBe(0);
    await page.getByRole('button', { name: 'Play' }).tap();
    await generationIn(page, 'a').toBeGreaterThan(0);
    await page.tap('canvas');
    expect(await progressOf(page, 'a')).toBe(0);
    await page.goto(fileWith(GALLERY));
    await screenshot(page, 'element-phone');
    expect(await scrollsSideways(page)).toBe(false);
  });

  test('it rests while off screen or out of the page, and then asks for no frames', async () => {
    const page = await open(
      fileWith(`<p style="height: 200vh"></p><flat-life id="a" autoplay speed="60">${GLIDER}</flat-life>`),
    );
    expect(await progressOf(page, 'a')).toBe(0);
    await page.evaluate(() => a.scrollIntoView());
    await generationIn(page, 'a').toBeGreaterThan(0);
    await page.evaluate(() => scrollTo(0, 0));
    expect(await progressOf(page, 'a')).toBe(0);
    await page.evaluate(() => document.body.prepend(a));
    expect(await progressOf(page, 'a')).toBeGreaterThan(0);
    const framesAskedFor = async () => {
      document.getElementById('a')?.remove();
      const request = requestAnimationFrame;
      let count = 0;
      window.requestAnimationFrame = (callback) => ++count && request(callback);
      for (let i = 0; i < 10; i++) await new Promise(request);
      return count;
    };
    await inPage(page, framesAskedFor).toBe(0);
  });

  test('fifty run side by side, and one that explodes stops none of them', async () => {
    const soups = Array.from({ length: 49 }, (_, i) => `<flat-life autoplay size="64x48" seed="${i}"></flat-life>`);
    const style = '<style>body { display: grid; grid-template-columns: repeat(10, 1fr); gap: 4px }</style>';
    const page = await open(
      fileWith(`${style}<flat-life id="bomb" autoplay speed="1e9" rule="B2/S">2o$obo!</flat-life>${soups.join('')}`),
    );
    const slowest = () =>
      Math.min(...[...document.querySelectorAll('flat-life')].map(({ world }) => Number(world.generation)));
    await inPage(page, () => Number(bomb.world.population)).toBeGreaterThan(100_000);
    await inPage(page, slowest).toBeGreaterThan((await page.evaluate(slowest)) + 20);
    await screenshot(page, 'element-fifty');
  });

  test('a pattern that cannot keep up slows down, and does not stop', async () => {
    const page = await open(
      fileWith('<flat-life id="a" autoplay speed="1e9" rule="R10,C2,S1-60,B1-30">2o!</flat-life>'),
    );
    await generationIn(page, 'a').toBeGreaterThan(100);
    await messageIn(page, 'a').toBe('');
  });

  test('text stays text, and each fault has its message until it is mended', async () => {
    const markup = '&lt;img src=x&gt;';
    const page = await open(
      fileWith(`
        <flat-life id="named" controls>#N ${markup}\n${GLIDER}</flat-life>
        <flat-life id="rule" rule="${markup}">${GLIDER}</flat-life>
        <flat-life id="size" size="64"></flat-life>
        <flat-life id="edges" edges="torus">${GLIDER}</flat-life>
        <flat-life id="speed" speed="fast" autoplay>${GLIDER}</flat-life>
        <flat-life id="file" src="glider.rle"></flat-life>
        <style>flat-life { height: 100px }</style>`),
    );
    await page.getByRole('img', { name: '<img src=x>' }).waitFor();
    await messageIn(page, 'rule').toContain('"<img src=x>"');
    await messageIn(page, 'size').toMatch(/^size is "64"; .*64x48/);
    await messageIn(page, 'edges').toMatch(/needs a size/);
    await messageIn(page, 'speed').toMatch(/^speed is "fast"/);
    await messageIn(page, 'file').toMatch(/"glider.rle" could not be fetched: .*opened as a file/);
    expect(await page.locator('img').count()).toBe(0);
    await page.evaluate(() => {
      edges.setAttribute('size', '8x8');
      speed.setAttribute('speed', '60');
    });
    await messageIn(page, 'edges').toBe('');
    await generationIn(page, 'speed').toBeGreaterThan(0);
  });

  test('a blog’s tags and a script’s changes are read, and a world of one’s own can be reset or may throw', async () => {
    const page = await open(fileWith('<flat-life id="a"><p>.O.<br>\n..O<br>OOO</p></flat-life>'));
    const results = await page.evaluate(() => {
      const { toText, createSimulation, createBoard, defineRule } = window.flatlife;
      const seen = [toText(a.world.toBoard())];
      a.textContent = '3o!';
      seen.push(toText(a.world.toBoard()));
      const next = (_, __, { generation }) => (generation < 1 ? 1 : JSON.parse('?'));
      a.world = createSimulation(createBoard(2, 1), { rule: defineRule({ states: 2, varying: true, next }) });
      for (const act of ['step', 'step', 'reset']) {
        a[act]();
        seen.push([toText(a.world.toBoard()), inside('a', '[role=alert]').textContent !== '']);
      }
      a.world = null;
      return [...seen, a.world.kind];
    });
    expect(results).toEqual(['.O.\n..O\nOOO', 'OOO', ['OO', false], ['OO', true], ['..', false], 'universe']);
  });

  describe('from a server, as a module, under a strict policy', () => {
    const FILES = {
      '/': `<!doctype html><script src="/early.js" defer></script><script type="module" src="/main.js"></script>
        <flat-life id="good" src="/glider.rle" autoplay></flat-life><flat-life id="lost" src="/lost.rle"></flat-life>
        <flat-life id="early"></flat-life>`,
      '/early.js': `(${addProbes})()`,
      '/main.js': `import { createUniverse } from '/index.js';
        early.world = createUniverse(undefined, { generation: 9 });
        await import('/element.js');`,
      '/index.js': readFileSync(join(ROOT, 'dist/index.js')),
      '/element.js': readFileSync(join(ROOT, 'dist/element.js')),
      '/glider.rle': Buffer.from(`\ufeff${GLIDER}`, 'utf16le'),
    };
    const server = createServer(({ url }, response) => {
      response.writeHead(FILES[url] ? 200 : 404, {
        'Content-Security-Policy': "default-src 'self'; require-trusted-types-for 'script'",
        'Content-Type': url.endsWith('.js') ? 'text/javascript' : 'text/html',
      });
      response.end(FILES[url]);
    });
    beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
    afterAll(() => server.close());

    test('src is fetched or explained, and a world that was set early is kept', async () => {
      const page = await open(`http://127.0.0.1:${server.address().port}/`, DESKTOP);
      await inPage(page, () => events.toSorted()).toEqual(['good load', 'lost error']);
      await generationIn(page, 'good').toBeGreaterThan(0);
      await coloursIn(page, 'good').toContain(ALIVE);
      await messageIn(page, 'lost').toBe('src "/lost.rle" could not be fetched: its server answered 404');
      await inPage(page, () => [Object.hasOwn(early, 'world'), generationOf('early')]).toEqual([false, 9]);
    });
  });
});

// What can be known of the element without a browser. The rest is in browser/element.test.ts.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Camera } from '../src/element/camera';
import { ROOT, runBuilt } from './support/processes';

const built = (name) => readFileSync(join(ROOT, 'dist', name), 'utf8');

test('on a server, importing or requiring the element does nothing', () => {
  const source = `import { createRequire } from 'node:module';
    const before = Object.keys(globalThis).length;
    await import('flatlife/element');
    createRequire(process.cwd() + '/')('flatlife/element');
    console.log(Object.keys(globalThis).length - before);`;
  expect(runBuilt(source)).toBe('0');
});

test('the entry has no copy of the library, and the classic script reads the same in any encoding', () => {
  expect(built('index.js')).toContain('function parsePattern');
  expect(built('element.js')).toContain('from "./index.js"');
  expect(built('element.cjs')).toContain('require("./index.cjs")');
  expect(built('element.js')).not.toContain('function parsePattern');
  expect(/[\x80-\uffff]/.exec(built('flatlife.global.js'))?.[0]).toBeUndefined();
});

const canvas = { width: 600, height: 400 };

test('the camera never loses a pattern that flies or grows', () => {
  for (const [speed, growth] of [
    [0.25, 0],
    [40, 0],
    [0, 3],
    [5, 100],
  ]) {
    const extentAt = (frame) => ({ x: speed * frame, y: -speed * frame, width: 3 + growth * frame, height: 3 });
    const camera = new Camera(extentAt(0), canvas);
    for (let frame = 1; frame < 300; frame++) {
      const extent = extentAt(frame);
      camera.follow(extent, 16);
      const { x, y, scale } = camera.view;
      expect((Math.abs(extent.x - x) + extent.width / 2) * scale).toBeLessThanOrEqual(canvas.width / 2);
      expect((Math.abs(extent.y - y) + extent.height / 2) * scale).toBeLessThanOrEqual(canvas.height / 2);
    }
  }
});

test('the camera stands still for an oscillator', () => {
  const phases = [
    { x: 0, y: 0, width: 16, height: 9 },
    { x: 0.5, y: 0, width: 3, height: 10 },
  ];
  const camera = new Camera(phases[0], canvas);
  const first = camera.view;
  for (let frame = 0; frame < 50; frame++) camera.follow(phases[frame % 2], 16);
  expect(camera.view).toEqual(first);
});

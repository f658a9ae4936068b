import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname } from 'node:path';
import { afterAll, beforeAll, expect, vi } from 'vitest';
import { findBrowser, PATIENCE } from './chromium';

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/**
 * As `useBrowser`, for Safari's engine. Playwright drives only its own build, so this speaks WebDriver to WebKitGTK, on
 * a screen that nobody sees. There is one page at a time, which has `evaluate` and `screenshot`.
 */
export function useWebKit() {
  let driver = null;
  let address = '';
  const send = async (method, path, body?) => {
    const response = await fetch(address + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  beforeAll(async () => {
    const port = await freePort();
    const command = [findBrowser('WEBKIT_DRIVER', ['WebKitWebDriver']), `--port=${port}`];
    // In a process group of its own, so that the screen and the browser end with it.
    driver = spawn(findBrowser('XVFB_RUN', ['xvfb-run']), ['-a', ...command], { detached: true, stdio: 'ignore' });
    address = `http://127.0.0.1:${port}`;
    await vi.waitFor(() => send('GET', '/status'), PATIENCE);
    const capabilities = { alwaysMatch: { timeouts: { script: PATIENCE.timeout } } };
    address += `/session/${(await send('POST', '/session', { capabilities })).sessionId}`;
  });
  afterAll(() => send('DELETE', '').finally(() => process.kill(-driver.pid)));

  const evaluate = (work, ...args) => send('POST', '/execute/sync', { script: `return (${work})(...arguments)`, args });
  const screenshot = async ({ path }) => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, await send('GET', '/screenshot'), 'base64');
  };
  return async (url) => {
    await send('POST', '/url', { url });
    expect(await evaluate(() => location.href)).toBe(url);
    return { evaluate, screenshot };
  };
}

import { spawn, spawnSync } from 'node:child_process';
import fs, { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { expect, vi } from 'vitest';
import { runCommand } from '../../src/cli/program';
import { ROOT, scratchFolder } from './processes';

export const COMMAND = join(ROOT, 'dist/cli.js');

/** Runs the command's source in this process, because to start Node takes far longer than most commands do. */
async function runHere(words, input, { cwd, env }) {
  const printed = { 1: [], 2: [] };
  const { writeSync } = fs;
  const spies = [
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([Buffer.from(input)])),
    vi.spyOn(fs, 'writeSync').mockImplementation((descriptor, bytes, ...rest) => {
      if (!printed[descriptor]) return writeSync(descriptor, bytes, ...rest);
      printed[descriptor].push(bytes);
      return bytes.length;
    }),
  ];
  syncBuiltinESMExports();
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  process.chdir(cwd);
  try {
    await runCommand(words);
    const [stdout, stderr] = [1, 2].map((descriptor) => Buffer.concat(printed[descriptor]).toString());
    return { status: process.exitCode ?? 0, stdout, stderr };
  } finally {
    process.exitCode = undefined;
    process.chdir(ROOT);
    vi.unstubAllEnvs();
    for (const spy of spies) spy.mockRestore();
    syncBuiltinESMExports();
  }
}

/**
 * Ways to run the command in a folder of its own, which is also its home, and where it sees no Golly but `share/golly`.
 * `shell` and `start` run the built command, for what takes a process: pipes, signals, threads and imports.
 */
export function commandInFolder() {
  const cwd = scratchFolder();
  const put = (name, content, options?) => {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content, options);
  };
  put('bin/flatlife', `#!/bin/sh\nexec "${process.execPath}" "${COMMAND}" "$@"\n`, { mode: 0o755 });
  mkdirSync(join(cwd, 'tmp'));
  const env = {
    PATH: `${cwd}/bin:/usr/bin:/bin`,
    LANG: 'C.UTF-8',
    HOME: cwd,
    TMPDIR: join(cwd, 'tmp'),
    XDG_DATA_DIRS: join(cwd, 'share'),
  };
  const options = { cwd, env, encoding: 'utf8', timeout: 100_000 } as const;
  const flatlife = (line, input = '') => runHere(line.split(' '), input, options);
  return {
    cwd,
    put,
    flatlife,
    file: (name) => readFileSync(name.startsWith('/') ? name : join(cwd, name)),
    json: async (line, input?) => JSON.parse((await flatlife(`${line} --json`, input)).stdout),
    shell: (line) => spawnSync('bash', ['-o', 'pipefail', '-c', line], options),
    /** Starts it, and gathers what it prints. */
    start(line, nodeFlags = []) {
      const child = spawn(process.execPath, [...nodeFlags, COMMAND, ...line.split(' ')], {
        cwd,
        env,
        timeout: 100_000,
      });
      const printed = { stdout: '', stderr: '' };
      for (const stream of ['stdout', 'stderr']) {
        child[stream].on('data', (text) => {
          printed[stream] += text;
        });
      }
      const ended = new Promise((resolve) =>
        child.on('close', (status, signal) => resolve({ status, signal, ...printed })),
      );
      return { child, ended };
    },
    async expectRefusal(line, message, input?) {
      const { status, stdout, stderr } = await flatlife(line, input);
      expect([status > 0, stdout]).toEqual([true, '']);
      expect(stderr).toMatch(/^flatlife: \P{Cc}+\n$/u);
      expect(stderr).toMatch(message);
    },
  };
}

import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { cleanEnvironment, needs, ROOT, SLOW } from './support/judge.js';

const base = mkdtempSync(join(tmpdir(), 'judge-install-'));
const clone = join(base, 'a clone');
const env = {
  ...cleanEnvironment(),
  npm_config_prefer_offline: 'true',
  NODE_EXTRA_CA_CERTS: process.env.NODE_EXTRA_CA_CERTS,
};
const run = (cwd, file, ...words) => execa(file, words, { cwd, env, extendEnv: false, reject: false });

beforeAll(() => {
  const kept = (path) =>
    !/^\/(node_modules|dist|\.git|\.judge|test)$|^\/solutions\/(?!examples)/.test(path.slice(ROOT.length - 1));
  cpSync(ROOT, clone, { recursive: true, filter: kept });
});
afterAll(() => rmSync(base, { recursive: true, force: true }));

test('a fresh clone installs, builds and judges with one command', SLOW, async () => {
  const { stdout, exitCode } = await run(clone, 'npm', 'run', 'judge', 'maze');
  expect([exitCode, stdout]).toEqual([0, expect.stringMatching(/shipped example[\s\S]*AC Accepted/)]);
});

test('options that npm keeps still work, or get a remedy', SLOW, async () => {
  writeFileSync(join(clone, 'docs', 'mine.js'), 'console.log(0)');
  const judge = (...words) => run(join(clone, 'docs'), 'npm', 'run', 'judge', ...words);
  expect(JSON.parse((await judge('maze', '--json')).stdout).verdict).toBe('AC');
  const { stdout, stderr, exitCode } = await judge('maze', 'mine.js', '--json', '--case=corridor', '--no-explain');
  expect(stderr).toContain('npm run judge -- maze --json');
  expect([exitCode, JSON.parse(stdout.slice(0, stdout.indexOf('\n}') + 2))]).toMatchObject([
    1,
    { verdict: 'WA', cases: [{ name: 'corridor' }], findings: [] },
  ]);
  expect((await judge('maze', '--case', 'corridor')).stderr).toContain('npm run judge -- maze --case');
  expect((await judge('--', 'maze', 'mine.js', '--no-explain')).stdout).toContain(
    'npm run judge -- maze mine.js --case',
  );
});

async function judgesOutside(name, ...installWords) {
  const [prefix, home] = [join(base, name), join(base, `${name}-home`)];
  for (const folder of [prefix, home]) mkdirSync(folder);
  const installed = await run(prefix, 'npm', 'install', '--prefix', prefix, ...installWords);
  expect(installed.exitCode, installed.stderr).toBe(0);
  const judge = [join(prefix, 'bin', 'judge'), join(prefix, 'node_modules', '.bin', 'judge')].find(existsSync);
  expect((await run(home, judge, 'init')).exitCode).toBe(0);
  cpSync(join(ROOT, 'test/programs/notes/maze.cpp'), join(home, 'my.cpp'));
  expect((await run(home, judge, 'maze', 'my.cpp')).stdout).toContain('AC Accepted');
}

test('the packed tarball works outside the checkout', SLOW, async (context) => {
  needs(context, 'g++');
  const { stdout } = await run(clone, 'npm', 'pack', '--pack-destination', base);
  await judgesOutside('tarball', '--global', join(base, stdout.trim()));
});

test('so does an install from a git URL', SLOW, async (context) => {
  needs(context, 'g++', 'git');
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  for (const words of [['init'], ['add', '.'], [...identity, 'commit', '-m', 'Test']])
    await run(clone, 'git', ...words);
  await run(base, 'git', 'clone', '--bare', clone, 'origin.git');
  await judgesOutside('git', `git+file://${join(base, 'origin.git')}`);
});

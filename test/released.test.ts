import { cpSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { at, cleanEnvironment, JUDGE, needsNamespaces, ROOT, SLOW, workspace } from './support/judge.js';

// Each folder has a workspace as that release wrote it, and what that release answered to a series of commands.
const RELEASES = join(ROOT, 'test', 'released');
/** Where the workspaces were when they were written. */
const FIRST_ROOT = '/home/learner/practice';

describe.for(readdirSync(RELEASES))('release %s', (release) => {
  const { clock, exports, flags, steps } = JSON.parse(readFileSync(join(RELEASES, release, 'answers.json'), 'utf8'));
  function restored() {
    const space = workspace();
    cpSync(join(RELEASES, release, 'workspace'), space.root, { recursive: true });
    renameSync(space.path('state'), space.path('.judge'));
    const read = (stdout) => JSON.parse(stdout.replaceAll(space.root, 'WORKSPACE').replaceAll(FIRST_ROOT, 'WORKSPACE'));
    return { ...space, read };
  }

  test('its workspace opens whole, and every command answers as it did', async () => {
    const space = restored();
    for (const { words, input, exitCode, json } of steps) {
      const result = await space.run([...words.split(' '), '--json'], { input, env: at(clock) });
      expect({ exitCode: result.exitCode, json: space.read(result.stdout) }, words).toMatchObject({ exitCode, json });
    }
  });

  test('its history can be read where it cannot be migrated', async (context) => {
    needsNamespaces(context);
    const space = restored();
    const readOnly = ['--dev-bind', '/', '/', '--ro-bind', space.root, space.root, process.execPath, JUDGE];
    const judge = (...words) =>
      execa('bwrap', [...readOnly, ...words], {
        cwd: space.root,
        env: { ...cleanEnvironment(), ...at(clock) },
        reject: false,
      });
    for (const { words, json } of steps.filter(({ words }) =>
      /^(history|review|list .*solved|contest status)$/.test(words),
    ))
      expect(space.read((await judge(...words.split(' '), '--json')).stdout), words).toMatchObject(json);
    expect((await judge('a-plus-b', '--no-explain')).stderr).toContain('not recorded');
  });

  test('judges that migrate it at the same time lose nothing', async () => {
    const space = restored();
    const all = await Promise.all([1, 2, 3, 4].map(() => space.run(['history', '--json'], { env: at(clock) })));
    for (const { stdout } of all) expect(space.read(stdout)).toMatchObject(steps[0].json);
  });

  test('its flags and exports are all there', SLOW, async () => {
    const space = workspace();
    for (const [command, released] of Object.entries(flags)) {
      const { stdout } = await space.run([...command.split(' ').filter(Boolean), '--help']);
      expect(stdout.match(/--[\w-]+/g), command).toEqual(expect.arrayContaining(released.split(' ')));
    }
    expect(Object.keys(await import(join(ROOT, 'dist', 'api.js')))).toEqual(expect.arrayContaining(exports));
  });
});

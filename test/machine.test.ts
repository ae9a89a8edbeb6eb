import { existsSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { execa } from 'execa';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  cleanEnvironment,
  cProgram,
  exercise,
  JUDGE,
  needs,
  needsNamespaces,
  oneCase,
  processesMentioning,
  SLOW,
} from './support/judge.js';

// What the machine does must not be held against the program.

test.for([
  ['the judge is suspended', (judging) => [judging.pid]],
  ['the whole machine sleeps', (judging, space) => [judging.pid, ...processesMentioning(space.temporary).map(Number)]],
])('an interactive solution passes when %s', SLOW, async ([, stopped], context) => {
  needs(context, 'gcc', 'linux');
  const interactor = cProgram(
    'int n; for (int i = 0; i < 5; i++) { puts("1"); fflush(stdout); if (scanf("%d", &n) != 1) return 43; } return 42;',
  );
  const space = exercise('a.c', '', {
    cases: '- input: ""',
    info: 'interactor: i.c\ntimeLimit: 200ms',
    files: { 'problems/p/i.c': interactor },
  });
  space.write({
    'a.c': cProgram(
      `fopen(${JSON.stringify(space.path('running'))}, "w"); for (int n; scanf("%d", &n) == 1;) { usleep(100000); puts("1"); fflush(stdout); }`,
    ),
  });
  const judging = space.run(['p', 'a.c', '--no-explain', '--json']);
  onTestFinished(() => judging.kill('SIGKILL'));
  await vi.waitFor(() => expect(existsSync(space.path('running'))).toBe(true), { timeout: 60_000, interval: 5 });
  const ids = stopped(judging, space);
  for (const id of ids) process.kill(id, 'SIGSTOP');
  await setTimeout(2500);
  for (const id of ids) process.kill(id, 'SIGCONT');
  expect(JSON.parse((await judging).stdout).verdict).toBe('AC');
});

test("a shell's low stack limit is named, and is not the program's fault", async (context) => {
  needsNamespaces(context);
  const deep = `int f(int n) { volatile char b[100]; b[0] = 3; return n ? f(n - 1) + b[0] - 3 : 3; }\n${cProgram('printf("%d", f(1000000));')}`;
  const space = exercise('deep.c', deep, { cases: oneCase('', '3'), files: { 'null.c': cProgram('raise(SIGSEGV);') } });
  // Without root's right to raise the limit again.
  const limited = [
    '--dev-bind',
    '/',
    '/',
    '--cap-drop',
    'ALL',
    'bash',
    '-c',
    'ulimit -s 16384; exec "$@"',
    'bash',
    process.execPath,
    JUDGE,
  ];
  const judge = async (...words) =>
    JSON.parse(
      (
        await execa('bwrap', [...limited, ...words, '--json'], {
          cwd: space.root,
          env: cleanEnvironment(),
          reject: false,
        })
      ).stdout,
    );
  expect((await judge('p', 'deep.c', '--no-explain')).cases).toMatchObject([
    { verdict: 'JE', message: expect.stringMatching(/16 MB.*ulimit/) },
  ]);
  expect((await judge('p', 'null.c', '--no-explain')).verdict).toBe('RE');
  space.write({
    'judge.yaml': `languages: { ${['cpp', 'java', 'rust', 'go', 'python', 'pypy'].map((id) => `${id}: { tool: absent }`).join(', ')} }`,
  });
  expect((await judge('doctor')).warnings).toEqual([expect.stringContaining('ulimit')]);
});

test.for([
  [
    'gcc',
    'a.c',
    `#include <sys/wait.h>\n${cProgram('signal(SIGCHLD, SIG_IGN); for (int i = 0; i < 4; i++) { if (!fork()) { while (clock() < 100000); return 0; } wait(0); } puts("3");')}`,
    '200ms',
    'TLE',
  ],
  [
    'python3',
    'a.py',
    'import multiprocessing\nif __name__ == "__main__":\n  with multiprocessing.Pool(2) as pool: print(sum(pool.map(abs, [1, -2])))',
    '2s',
    'AC',
  ],
])(
  'with %s, child processes get the same verdict in and out of the sandbox',
  async ([tool, file, source, limit, verdict], context) => {
    needsNamespaces(context);
    needs(context, tool);
    const space = exercise(file, source, { cases: oneCase('', '3'), info: `timeLimit: ${limit}` });
    expect([(await space.verdict()).verdict, (await space.verdict(['--sandbox'])).verdict]).toEqual([verdict, verdict]);
  },
);

test.for([10, 100_000])(
  "a program that reopens its stdin cannot reach the problem's %i bytes",
  async (size, context) => {
    needs(context, 'gcc', 'linux');
    const input = `${'1'.repeat(size - 1)}\n`;
    const space = exercise('a.c', cProgram('freopen("/dev/stdin", "w", stdin); puts("3");'), {
      cases: '- { inputFile: 1.in, output: 3 }',
      files: { 'problems/p/1.in': input },
    });
    expect([(await space.verdict()).verdict, readFileSync(space.path('problems/p/1.in'), 'utf8')]).toEqual([
      'AC',
      input,
    ]);
  },
);

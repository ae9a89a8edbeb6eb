import { chmodSync, cpSync, existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, onTestFinished, test } from 'vitest';
import {
  cProgram,
  exercise,
  needs,
  needsNamespaces,
  oneCase,
  processesMentioning,
  ROOT,
  SLOW,
} from './support/judge.js';

const NOBODY = 65534;
const HEADERS = ['arpa/inet', 'fcntl', 'sys/mman', 'sys/resource', 'sys/wait']
  .map((name) => `#include <${name}.h>\n`)
  .join('');
const quoted = JSON.stringify;

/** Root can test as an ordinary user too, with a copy of the judge that such a user can read. */
function asOrdinaryUser(space) {
  const copy = join(space.base, 'judge');
  for (const name of ['dist', 'runner', 'package.json'])
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  return async (words, env) => {
    chmodSync(space.base, 0o755);
    await execa('chown', ['-R', `${NOBODY}:${NOBODY}`, space.base]);
    const variables = {
      PATH: '/usr/bin:/bin',
      HOME: space.base,
      TMPDIR: space.temporary,
      JUDGE_CACHE: join(space.base, 'cache'),
      ...env,
    };
    const options = { cwd: space.root, env: variables, extendEnv: false, uid: NOBODY, gid: NOBODY, reject: false };
    return JSON.parse(
      (await execa(process.execPath, [join(copy, 'dist', 'judge.cjs'), ...words, '--json'], options)).stdout,
    );
  };
}

for (const user of process.getuid?.() === 0 ? ['root', 'an ordinary user'] : ['this user'])
  describe(`as ${user}`, user !== 'an ordinary user' ? {} : SLOW, () => {
    function setUp(context, problem = {}) {
      needs(context, 'gcc');
      needsNamespaces(context);
      const space = exercise('a.c', '', { cases: oneCase('', 'held'), ...problem });
      const json = user === 'an ordinary user' ? asOrdinaryUser(space) : (words, env) => space.json(words, { env });
      const judge = (source, flags = ['--sandbox'], env = {}) => {
        space.write({ 'a.c': source });
        return json(['p', 'a.c', '--no-explain', ...flags], env);
      };
      const body = (text, ...rest) => judge(`#define _GNU_SOURCE\n${HEADERS}${cProgram(text)}`, ...rest);
      /** The attempt must succeed without the sandbox, or the test would prove nothing. */
      async function expectHeld(attempt, env = {}) {
        const text = `int escaped = 0; ${attempt} puts(escaped ? "escaped" : "held");`;
        expect((await body(text, ['--sandbox'], env)).verdict).toBe('AC');
        expect((await body(text, [], env)).cases[0].message).toContain('"escaped"');
      }
      return { ...space, judge, body, expectHeld };
    }

    test('there is no network', async (context) => {
      const { expectHeld } = setUp(context);
      const server = createServer((socket) => socket.on('error', () => {}).end());
      onTestFinished(() => server.close());
      await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
      const address = `struct sockaddr_in to = {AF_INET, htons(${server.address().port}), {htonl(INADDR_LOOPBACK)}};`;
      await expectHeld(`${address} escaped = connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&to, sizeof to) == 0;`);
    });

    test("the judge's variables, the answers and the home folder are out of reach", async (context) => {
      const space = setUp(context, { files: { 'home/notes.txt': 'private' } });
      const env = { HOME: space.path('home'), LD_LIBRARY_PATH: space.path('home') };
      await space.expectHeld('escaped = getenv("LD_LIBRARY_PATH") != NULL;', env);
      for (const file of ['problems/p/cases.yaml', 'home/notes.txt'])
        await space.expectHeld(`escaped = fopen(${quoted(space.path(file))}, "r") != NULL;`, env);
    });

    test('nor can the compiler reach them', async (context) => {
      const space = setUp(context, {
        files: { 'problems/p/reference.c': cProgram('puts("held");'), 'other.c': cProgram('puts("held");') },
      });
      for (const path of [space.path('problems/p/reference.c'), 'problems/p/reference.c', 'other.c']) {
        const source = `#include ${quoted(path)}\n`;
        expect([(await space.judge(source, [])).verdict, (await space.judge(source)).verdict]).toEqual(['AC', 'CE']);
      }
    });

    test('writing is confined to a scratch folder of limited size', async (context) => {
      const space = setUp(context, {
        cases: '- inputFile: in\n  output: held\n',
        info: 'timeLimit: 10s',
        files: { 'problems/p/in': 'kept' },
      });
      await space.body('FILE *again = fopen("/dev/stdin", "w"); if (again) fputs("spoilt", again);');
      expect(space.read('problems/p/in')).toBe('kept');
      await space.expectHeld(`escaped = fopen(${quoted(space.path('mark'))}, "w") != NULL;`);
      const fill =
        'static char block[1 << 20]; escaped = 1; for (int i = 0; i < 80; i++) { char name[9]; sprintf(name, "%d", i); escaped &= write(creat(name, 0600), block, sizeof block) == sizeof block; }';
      await space.expectHeld(fill);
      expect(
        (
          await space.body(
            'puts(fopen("/x", "w") || fopen("/dev/x", "w") || fopen("/usr/x", "w") || !fopen("x", "w") ? "escaped" : "held");',
          )
        ).verdict,
      ).toBe('AC');
    });

    test('processes are limited, and none outlives its case', async (context) => {
      const space = setUp(context, { info: 'timeLimit: 10s' });
      await space.expectHeld(
        'escaped = 1; for (int i = 0; i < 600 && escaped; i++) { pid_t child = fork(); if (child == 0) { setsid(); sleep(20); _exit(0); } escaped = child > 0; }',
      );
      expect(processesMentioning(space.temporary)).toEqual([]);
    });

    test('several processes share one CPU limit and one memory limit', async (context) => {
      const space = setUp(context, { info: 'timeLimit: 500ms\nmemoryLimit: 64MB' });
      const spin =
        'signal(SIGCHLD, SIG_IGN); for (int i = 0; i < 150; i++) { if (fork() == 0) { while (clock() < 0.008 * CLOCKS_PER_SEC) {} _exit(0); } wait(NULL); } puts("held");';
      expect((await space.body(spin)).verdict).toBe('TLE');
      const hoard =
        'fork(); fork(); volatile char *p = malloc(1 << 25); for (int i = 0; i < 1 << 25; i += 4096) p[i] = 1; sleep(1);';
      expect((await space.body(hoard)).verdict).toBe('MLE');
      await space.expectHeld('escaped = memfd_create("uncharged", 0) >= 0;');
    });

    test('measurements cannot be forged', async (context) => {
      const space = setUp(context, { info: 'timeLimit: 10s' });
      const forge = `for (int fd = 3; fd < 200; fd++) { char path[40]; sprintf(path, "/proc/1/fd/%d", fd); dprintf(fd, "0 1 1 1 "); dprintf(open(path, O_WRONLY), "0 1 1 1 "); }
      while (clock() < 0.2 * CLOCKS_PER_SEC) {} raise(SIGSEGV);`;
      // Only inside, where process 1 is the sandbox's own.
      const { cases } = await space.body(`if (access("/launcher", F_OK) != 0) return 9; ${forge}`);
      expect(cases[0]).toMatchObject({ verdict: 'RE', message: expect.stringContaining('SIGSEGV') });
      expect(cases[0].cpuMs).toBeGreaterThan(190);
    });

    test('peak memory matches the unsandboxed figure', async (context) => {
      const space = setUp(context, { info: 'timeLimit: 10s' });
      const text =
        'volatile char *p = malloc(50 << 20); for (int i = 0; i < 50 << 20; i += 4096) p[i] = 1; freopen("/dev/stdout", "w", stdout); puts("held");';
      const [inside, outside] = [(await space.body(text)).cases[0], (await space.body(text, [])).cases[0]];
      expect(inside.verdict).toBe('AC');
      expect(Math.abs(inside.memoryKb - outside.memoryKb)).toBeLessThan(2048);
    });
  });

test.for([
  ['g++', 'a.cpp', '#include <bits/stdc++.h>\nint main() { system("pause"); std::cout << "好"; }'],
  ['python3', 'a.py', 'import heapq\nprint("好")'],
  ['pypy3', 'a.py', 'print("好")', '--language', 'pypy'],
  ['javac', 'a.java', 'class A { public static void main(String[] a) { System.out.println("好"); } }'],
  ['node', 'a.js', "require('fs').readFileSync('/dev/stdin'); console.log('好');"],
  ['node', 'a.ts', "import { main } from 'pocket-judge';\nmain((): string => '好');"],
  ['rustc', 'a.rs', 'fn main() { println!("好"); }'],
  ['go', 'a.go', 'package main\nimport "fmt"\nfunc main() { fmt.Println("好") }'],
])('%s builds and runs %s inside', async ([tool, file, source, ...flags], context) => {
  needs(context, tool, 'gcc');
  needsNamespaces(context);
  expect(await exercise(file, source, { cases: oneCase('', '好') }).verdict(['--sandbox', ...flags])).toMatchObject({
    verdict: 'AC',
  });
});

test('a script cannot import an answer', async (context) => {
  needsNamespaces(context);
  const space = exercise('a.js', '', { cases: oneCase('', '7'), files: { 'problems/p/answer.json': '7' } });
  space.write({ 'a.js': `console.log(require(${quoted(space.path('problems/p/answer.json'))}));` });
  expect([(await space.verdict()).verdict, (await space.verdict(['--sandbox'])).verdict]).toEqual(['AC', 'CE']);
});

test.for([
  ['TLE', {}, 'for (;;) {}'],
  ['TLE', {}, 'pause();'],
  ['OLE', {}, 'for (;;) puts("more and more");'],
  ['RE', {}, 'return 139;'],
  ['AC', { info: 'files: s' }, 'freopen("s.in", "r", stdin); freopen("s.out", "w", stdout); putchar(getchar());'],
  ['WA', { info: 'files: s' }, 'puts("7");'],
  [
    'AC',
    {
      info: 'interactor: i.c',
      files: { 'problems/p/i.c': cProgram('puts("7"); fflush(stdout); return getchar() == \'7\' ? 42 : 43;') },
    },
    'putchar(getchar());',
  ],
])('%s is the same inside (%#)', SLOW, async ([verdict, problem, body], context) => {
  needs(context, 'gcc');
  needsNamespaces(context);
  const space = exercise('a.c', cProgram(body), {
    cases: oneCase('7', '7'),
    info: 'timeLimit: 300ms\noutputLimit: 1MB',
    ...problem,
  });
  const shape = ({ cases: [first] }) => [first.verdict, first.message.replace(/[\d.]+ m?s/g, '')];
  expect(shape(await space.verdict(['--sandbox']))).toEqual([verdict, shape(await space.verdict())[1]]);
});

test('explaining runs inside too', async (context) => {
  needs(context, 'gcc');
  needsNamespaces(context);
  const space = exercise('a.c', '', { cases: oneCase('3', '1') });
  space.write({
    'a.c': cProgram(
      `fopen(${quoted(space.path('mark'))}, "w"); int a[3] = {0}, i; scanf("%d", &i); printf("%d", a[i] == 77);`,
    ),
  });
  expect((await space.json(['p', 'a.c', '--sandbox'])).findings).toMatchObject([
    { kind: 'near-miss' },
    { kind: 'out-of-bounds' },
  ]);
  expect(existsSync(space.path('mark'))).toBe(false);
});

test.for([
  ['is not installed', (space) => ({ PATH: space.root }), /apt install.*bubblewrap/],
  [
    'fails',
    (space) => ({ PATH: `${space.path('broken')}:${process.env.PATH}` }),
    /could not be set up \(not allowed\)/,
  ],
  ['lacks the launcher', () => ({ JUDGE_BACKEND: 'plain' }), /needs Linux/],
])('a sandbox that %s is an error, and nothing is run', async ([, env, message], context) => {
  needs(context, 'gcc', 'linux');
  const space = exercise('a.js', '', { files: { 'broken/bwrap': '#!/bin/sh\necho not allowed >&2; exit 1' } });
  space.write({ 'a.js': `require('fs').writeFileSync(${quoted(space.path('mark'))}, '');` });
  const { exitCode, stderr } = await space.run(['p', 'a.js', '--sandbox'], { env: env(space) });
  expect([exitCode, stderr, existsSync(space.path('mark'))]).toEqual([2, expect.stringMatching(message), false]);
});

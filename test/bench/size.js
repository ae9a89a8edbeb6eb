import { statSync } from 'node:fs';
import { join } from 'node:path';
import { median, ms, row, writeFiles } from './measure.js';

const MB = 1024 * 1024;

/** Copies a prepared file, so that the program's own time is small. */
const copier = (file) => `#include <stdio.h>
static char block[1 << 16];
int main(void) {
  FILE *from = fopen(${JSON.stringify(file)}, "rb");
  for (size_t count; (count = fread(block, 1, sizeof block, from));) fwrite(block, 1, count, stdout);
}
`;

const BUSY = `#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int main(int count, char **words) {
  volatile char *block = malloc(100 << 20);
  for (int at = 0; at < 100 << 20; at += 4096) block[at] = 1;
  volatile unsigned long long state = 1;
  for (long long step = 0; step < STEPS; step++) state = state * 6364136223846793005ULL + 1;
  puts("done");
}
`;

export function largeAnswer({ folder, run, race }) {
  writeFiles(folder, {
    'problems/big/cases.yaml': '- input: ""\n  outputFile: answer\n',
    'problems/big/problem.yaml': 'timeLimit: 10s\n',
    'problems/tiny/cases.yaml': '- input: ""\n  output: ""\n',
    'tiny.c': 'int main(void) {}\n',
  });
  run(
    `seq 6700000 > problems/big/answer; cp problems/big/answer right; sed '$s/0/1/' right > wrong; sed 's/$/ /' right > spaced`,
  );
  const megabytes = statSync(join(folder, 'right')).size / MB;
  const outputs = [
    ['right', 0, 'right'],
    ['wrong', 1, 'wrong in its last line'],
    ['spaced', 0, 'right, with a space after every line'],
  ];
  for (const [name, exitCode, label] of outputs) {
    writeFiles(folder, { [`${name}.c`]: copier(join(folder, name)) });
    const command = `judge big ${name}.c --no-explain --json`;
    const [whole, fixed] = race(5, [[command, exitCode], 'judge tiny tiny.c --no-explain --json']);
    const { stdout, stderr } = run(`/usr/bin/time -q -f %M ${command}`, exitCode);
    const comparing = whole - fixed - JSON.parse(stdout).cases[0].wallMs;
    const [memory, rate] = [Number(stderr) / 1024, megabytes / (comparing / 1000)];
    const result = `${Math.round(memory)} MB, ${Math.round(rate)} MB/s`;
    row(
      `A ${Math.round(megabytes)} MB answer, ${label}`,
      ms(comparing),
      '',
      result,
      'under 150 MB, over 200 MB/s',
      memory < 150 && rate > 200,
    );
  }
}

export function accuracy({ folder, run }) {
  const timed = () => {
    const [user, system, kilobytes] = run("/usr/bin/time -f '%U %S %M' ./busy").stderr.split(' ').map(Number);
    return { cpuMs: 1000 * (user + system), memoryKb: kilobytes };
  };
  const compile = (steps) => {
    writeFiles(folder, { 'busy.c': BUSY.replace('STEPS', `${Math.round(steps)}LL`) });
    run('gcc -O2 busy.c -o busy');
  };
  writeFiles(folder, {
    'problems/busy/cases.yaml': '- input: ""\n  output: done\n',
    'problems/busy/problem.yaml': 'timeLimit: 10s\n',
  });
  // Two trial sizes give the number of steps that takes 300 ms here.
  const [none, some] = [0, 1e8].map((steps) => {
    compile(steps);
    return median([timed().cpuMs, timed().cpuMs, timed().cpuMs]);
  });
  compile((1e8 * Math.max(0, 300 - none)) / (some - none));

  const rounds = Array.from({ length: 11 }, () => [
    JSON.parse(run('judge busy busy.c --no-explain --json').stdout).cases[0],
    timed(),
  ]);
  const [ours, theirs] = [0, 1].map((side) => ({
    cpuMs: median(rounds.map((round) => round[side].cpuMs)),
    megabytes: median(rounds.map((round) => round[side].memoryKb)) / 1024,
  }));
  const [percent, apart] = [100 * Math.abs(ours.cpuMs / theirs.cpuMs - 1), Math.abs(ours.megabytes - theirs.megabytes)];
  const [left, right] = [ours, theirs].map((each) => `${ms(each.cpuMs)}, ${each.megabytes.toFixed(1)} MB`);
  row(
    'Reported CPU and memory, against `/usr/bin/time`',
    left,
    right,
    `${percent.toFixed(1)}%, ${apart.toFixed(1)} MB apart`,
    'within 10%, 2 MB',
    percent <= 10 && apart <= 2,
  );
}

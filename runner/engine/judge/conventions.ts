import { lstatSync } from 'node:fs';
import { join, sep } from 'node:path';
import { Fault } from '../../base/model/fault.js';
import type { Outcome } from '../../base/model/outcome.js';
import type { Convention, Credit } from '../../base/model/problem.js';
import { type Text, verbatim } from '../../base/model/text.js';
import { clip } from '../../base/text/printable.js';
import { problemText } from '../../base/text/problem.js';
import type { CheckerProgram } from '../prepare/checker-program.js';
import { readEnds } from '../process/launch.js';

/** What a checker program or an interactor made of one case. With no rejection, it accepted. */
export interface Ruling {
  readonly rejection?: Text;
  readonly credit?: Credit;
}

/** The paths that a checker program or an interactor is given. */
export interface CheckerFiles {
  readonly folder: string;
  readonly input: string;
  readonly answer: string;
  /** For an interactor, a file that it may write. */
  readonly output: string;
  readonly isInteractor: boolean;
}

interface Ending {
  readonly code: number;
  readonly stdout: string;
  readonly stderr: string;
  readonly crashed: boolean;
  /** A file that it wrote in its folder; empty if there is none. */
  read(name: string): string;
}

interface Protocol {
  words(files: CheckerFiles): string[];
  /** Nothing when the ending is neither an acceptance nor a rejection. */
  rule(ending: Ending): Ruling | undefined;
}

/** A testlib checker has said that the answer which it was given is itself wrong. */
export class BadAnswer extends Fault {
  constructor(
    text: Text,
    readonly said: string,
  ) {
    super(text);
  }
}

const TESTLIB_FAILURE = 3;
const TESTLIB_REJECTIONS = [1, 2, 4, 8];
const LONGEST_MESSAGE = 500;

function rejected(said: string, share = 0): Ruling {
  return { rejection: said === '' ? problemText.rejected : verbatim(said), credit: share > 0 ? { share } : undefined };
}

function byShare(share: number, said: string): Ruling | undefined {
  return share === 1 ? {} : share >= 0 && share < 1 ? rejected(said, share) : undefined;
}

function byPercentage(typed: string, said: string): Ruling | undefined {
  return typed === '' ? undefined : byShare(Number(typed) / 100, said);
}

function byExitCode({ code, stdout, stderr, crashed }: Ending): Ruling | undefined {
  return code === 0 ? {} : crashed ? undefined : rejected(stdout || stderr);
}

function byIcpc({ code, read }: Ending): Ruling | undefined {
  if (code === 43) {
    const en = read('teammessage.txt') || read('judgemessage.txt');
    return en === '' ? rejected('') : { rejection: { en, zh: read('teammessage.zh.txt') || en } };
  }
  if (code !== 42) return undefined;
  const [points, share] = [read('score.txt'), read('score_multiplier.txt')];
  if (share !== '') return Number(share) >= 0 && Number(share) <= 1 ? { credit: { share: Number(share) } } : undefined;
  return Number.parseFloat(points) >= 0 ? { credit: { points: Number.parseFloat(points) } } : {};
}

function byTestlib({ code, stderr, crashed }: Ending): Ruling | undefined {
  // `partially correct (0)` exits with 0, so the words come before the code.
  const partial = /^partially correct(?: \((\d+)\))?/.exec(stderr);
  if (partial) return rejected(stderr, Math.min(1, Number(partial[1] ?? 0) / 100));
  if (/^wrong (answer|output format)/.test(stderr) && code === 0) return rejected(stderr);
  const points = code === 7 ? /^points (\S+)/.exec(stderr) : null;
  if (points) return byShare(Number(points[1]) / (Number(points[1]) > 1 ? 100 : 1), stderr) ?? rejected(stderr);
  return code === 0 ? {} : TESTLIB_REJECTIONS.includes(code) && !crashed ? rejected(stderr) : undefined;
}

/** DMOJ accepts a partly right output, and counts `points` outright. */
function byDmoj({ code, stdout, stderr, crashed }: Ending): Ruling | undefined {
  const [, earned, whole] = /^partial (\d+)\/(\d+)$/m.exec(stderr) ?? [];
  const share = Number(earned) / Number(whole);
  if (code === 1 || code === 2) return crashed ? undefined : rejected(stdout || stderr, share <= 1 ? share : 0);
  if (code !== 7) return code === 0 ? {} : undefined;
  const points = /^points (\d+)(?: |$)/m.exec(stderr);
  return points ? { credit: { points: Number(points[1]) } } : share <= 1 ? { credit: { share } } : undefined;
}

/** Two numbers on lines that follow each other are a fraction of the points, whatever the exit code. */
function byPeg({ code, stdout, crashed }: Ending): Ruling | undefined {
  if (code > 1 || crashed) return undefined;
  const numbers = stdout.split('\n').map(Number);
  const share = numbers.map((each, at) => each / numbers[at + 1]).find((each) => each > 0 && Number.isFinite(each));
  return share ? { credit: { share: Math.min(1, share) } } : code === 0 ? {} : rejected(stdout);
}

const PROTOCOLS: Readonly<Record<Convention, Protocol>> = {
  icpc: { words: ({ input, answer, folder }) => [input, answer, folder + sep], rule: byIcpc },
  testlib: { words: ({ input, output, answer }) => [input, output, answer], rule: byTestlib },
  hustoj: { words: ({ input, output, answer }) => [input, answer, output], rule: byExitCode },
  qduoj: { words: ({ input, output }) => [input, output], rule: byExitCode },
  lemon: {
    words: ({ input, output, answer }) => [input, output, answer, '100', 'score', 'message'],
    rule: ({ code, read }) => (code === 0 ? byPercentage(read('score') || '0', read('message')) : undefined),
  },
  syzoj: {
    words: () => [],
    rule: ({ code, stdout, stderr }) => (code === 0 ? byPercentage(stdout, stderr) : undefined),
  },
  dmoj: {
    words: ({ input, output, answer, isInteractor }) => (isInteractor ? [input, answer] : [input, output, answer]),
    rule: byDmoj,
  },
  'dmoj-testlib': { words: ({ input, output, answer }) => [input, output, answer], rule: byDmoj },
  peg: { words: ({ input, output, answer }) => [answer, output, input], rule: byPeg },
};

export function argumentsFor(convention: Convention, files: CheckerFiles): string[] {
  return PROTOCOLS[convention].words(files);
}

/** Only an ordinary file counts: a link could point outside the sandbox. */
export function isWritten(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false })?.isFile() === true;
}

function opening(path: string): string {
  return isWritten(path) ? clip(readEnds(path, lstatSync(path).size).trim(), LONGEST_MESSAGE) : '';
}

/** An ending that is no ruling is the problem's fault, and is thrown. */
export function rulingOf(
  { program, convention }: CheckerProgram,
  outcome: Outcome,
  folder: string,
  stdout?: string,
): Ruling {
  const stderr = clip(program.withRealPaths(outcome.stderr).trim(), LONGEST_MESSAGE);
  const code = outcome.stoppedAt ? null : outcome.exitCode;
  const ruling =
    code !== null &&
    PROTOCOLS[convention].rule({
      code,
      stderr,
      stdout: stdout === undefined ? '' : opening(stdout),
      crashed: /^Traceback|^Exception in thread|^Node\.js v\d|^panic: /m.test(outcome.stderr),
      read: (name) => opening(join(folder, name)),
    });
  if (ruling) return ruling;
  const ending = outcome.stoppedAt ? `${outcome.stoppedAt} limit` : (outcome.signal ?? `exit ${code}`);
  const text = problemText.programFailed(program.file, `${ending}${stderr && `: ${stderr}`}`);
  throw convention === 'testlib' && code === TESTLIB_FAILURE
    ? new BadAnswer(text, stderr.replace(/^FAIL /, ''))
    : new Fault(text);
}

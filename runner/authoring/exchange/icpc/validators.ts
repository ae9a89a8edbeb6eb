import { readFileSync } from 'node:fs';
import { dirname, extname, join, parse } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { packaged } from '../../../base/files/installation.js';
import { Fault } from '../../../base/model/fault.js';
import { exchangeText } from '../../../base/text/exchange.js';
import { exportText } from '../../../base/text/exporting.js';
import type { Program } from '../../../engine/compile/build.js';
import { SCRIPTED } from '../../../engine/compile/languages.js';
import { stage } from '../../../engine/compile/stage.js';
import type { Materials } from '../../../engine/judge/materials.js';
import type { CheckerProgram } from '../../../engine/prepare/checker-program.js';
import type { Content, Draft } from '../draft.js';
import { icpcName } from './write-names.js';

type Files = Map<string, Content>;

export interface OutputValidator {
  /** None where the format's default validator will do. */
  readonly files: Files;
  /** Its arguments. */
  readonly words: readonly string[];
  readonly writesScores?: boolean;
}

/** The built-in checkers that the format's default validator cannot stand for, as one Python program. */
export function builtInValidator(): string {
  return readFileSync(packaged('runner', 'authoring', 'exchange', 'icpc', 'compare.py'), 'utf8');
}

/** A program's files, with `stem` for the main one. One that uses our API is a bundle, since others lack the package. */
export function filesOf(program: Program, stem = icpcName(parse(program.file).name)): { main: string; files: Files } {
  const { language, entry } = program;
  if (language.family === 'script') {
    const text = readFileSync(entry, 'utf8').replace(/^\/\/# sourceMappingURL.*\n/m, '');
    const main = stem + (entry.endsWith('.mjs') ? '.mjs' : '.js');
    return { main, files: new Map([[main, { text }]]) };
  }
  const staged = stage(program.source, language);
  const keepsName = language.family === 'java' || language.id === SCRIPTED.id;
  const main = (keepsName ? staged.main : join(dirname(staged.main), stem + extname(staged.main))).replaceAll(
    '\\',
    '/',
  );
  return {
    main,
    files: new Map(
      [...staged.texts].map(([name, text]) => [name === staged.main ? main : name.replaceAll('\\', '/'), { text }]),
    ),
  };
}

const quoted = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;
const script = (lines: readonly string[]): Content => ({ text: [...lines, ''].join('\n') });

/** The scripts of a validator. problemtools knows such a folder by `build`, so that is there even with nothing to do. */
export function scripted(build: readonly string[], run: readonly string[], usesNode: boolean): Files {
  const files: Files = new Map([
    ['build', script(['#!/bin/sh -e', ...build])],
    ['run', script(['#!/bin/sh', 'here=$(dirname "$0")', ...run])],
  ]);
  // package.json keeps Node from reading a bundle as a module because of some enclosing folder.
  return usesNode
    ? files.set('package.json', script(['{}'])).set('README', script(['This program needs Node.js 18 or later.']))
    : files;
}

/**
 * Adds a program, and gives the shell commands that build it and start it. DOMjudge flattens folders, so the program
 * gets one only if its files clash with another's.
 */
function embed(files: Files, program: Program, role: string): { build: string[]; start: string } {
  const { main, files: own } = filesOf(program, role);
  const clashes = [...own].some(([name, content]) => !isDeepStrictEqual(files.get(name) ?? content, content));
  const folder = clashes ? `${role}/` : '';
  for (const [name, content] of own) files.set(folder + name, content);
  const source = quoted(folder + main);
  const { id, family } = program.language;
  if (family === 'c')
    return { build: [`${id === 'c' ? 'gcc' : 'g++'} -O2 ${source} -o ${role}.bin -lm`], start: `"$here/${role}.bin"` };
  if (family !== 'script' && family !== 'python')
    throw new Fault(exchangeText.notExported(exchangeText.what.language(main)));
  return { build: [], start: `${family === 'script' ? 'node' : 'python3'} "$here"/${source}` };
}

/** Turns the exit of a testlib program into the format's. It leaves its message in `$said`. */
const RULE = `rule() {
  grep -q '^partially correct' "$said" && exit 43
  case $1 in 0) ;; 1|2|4|8) exit 43 ;; 7) grep -Eq '^points (1|100)(\\.0*)?( |$)' "$said" || exit 43 ;; *) exit 1 ;; esac
}`;

/** Runs programs of another convention, or ones that other judges would not know how to start. */
function wrapped(first: CheckerProgram, checking: CheckerProgram | undefined, isInteractive: boolean): Files {
  const files: Files = new Map();
  const steps = [embed(files, first.program, isInteractive ? 'interactor' : 'checker')];
  const isIcpc = first.convention === 'icpc';
  if (!isIcpc && isInteractive && checking) steps.push(embed(files, checking.program, 'checker'));
  const lines = isIcpc
    ? [`exec ${steps[0].start} "$@"`]
    : [
        'input=$1 answer=$2 output=$3/output said=$3/judgemessage.txt',
        'shift 3',
        RULE,
        isInteractive ? ': >"$output"' : 'cat >"$output"',
        ...steps.map(({ start }) => `${start} "$input" "$output" "$answer" "$@" 2>"$said"; rule $?`),
        'exit 42',
      ];
  const builds = steps.flatMap(({ build }) => build);
  const usesNode = steps.some(({ start }) => start.startsWith('node '));
  return new Map([...files, ...scripted(builds, lines, usesNode)]);
}

function programFiles(first: CheckerProgram, checking: CheckerProgram | undefined, isInteractive: boolean): Files {
  const { convention, program } = first;
  if (convention !== 'icpc' && convention !== 'testlib')
    throw new Fault(exchangeText.notExported(exchangeText.what.kind(convention)));
  const { id, family } = program.language;
  const { files } = filesOf(program);
  if (convention === 'testlib' || family === 'script' || (family === 'python' && files.size > 1))
    return wrapped(first, checking, isInteractive);
  return id === SCRIPTED.id ? new Map([['build', script(['#!/bin/sh'])], ...files]) : files;
}

/** The usual validate.h can write a score, whether or not the program asks it to. */
function mentionsScores(files: Files): boolean {
  const SCORE = /score(_multiplier)?\.txt|with_score|["'`/]score/;
  return [...files].some(([name, each]) => !name.endsWith('validate.h') && 'text' in each && SCORE.test(each.text));
}

export async function outputValidator(draft: Draft, materials: Materials): Promise<OutputValidator> {
  const { checker, interactor, checkerArguments: words = [] } = materials.problem;
  const checking = checker.kind === 'program' ? await materials.checkerProgram(checker.file, 'checker') : undefined;
  const first = interactor ? await materials.checkerProgram(interactor, 'interactor') : checking;
  if (first) {
    const files = programFiles(first, checking, interactor !== undefined);
    const isIcpc = first.convention === 'icpc';
    if (!isIcpc && draft.groups.some(({ scoring }) => scoring))
      draft.warn(exchangeText.leftOut(exchangeText.what.partialPoints));
    if (files.has('package.json')) draft.warn(exportText.checkerNeedsNode);
    return { files, words, writesScores: isIcpc && mentionsScores(files) };
  }
  if (checker.kind === 'icpc') return { files: new Map(), words };
  if (checker.kind === 'tokens') return { files: new Map(), words: ['case_sensitive'] };
  return {
    files: new Map([['compare.py', { text: builtInValidator() }]]),
    words: checker.kind === 'float' ? [checker.kind, String(checker.tolerance)] : [checker.kind],
  };
}

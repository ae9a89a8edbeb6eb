import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { packaged } from '../../../base/files/installation.js';
import { Fault } from '../../../base/model/fault.js';
import { exchangeText } from '../../../base/text/exchange.js';
import type { Program } from '../../../engine/compile/build.js';
import { stage } from '../../../engine/compile/stage.js';
import type { Materials } from '../../../engine/judge/materials.js';
import type { Content } from '../draft.js';

type Files = Map<string, Content>;

/** The built-in checkers that the format's default validator cannot stand for, as one Python program. */
export function builtInValidator(): string {
  return readFileSync(packaged('runner', 'authoring', 'exchange', 'icpc', 'compare.py'), 'utf8');
}

/** A program's files under their own names. One that uses our API is a bundle, since others lack the package. */
export function filesOf(program: Program): { main: string; files: Files } {
  const { file, language, entry } = program;
  if (language.family === 'script') {
    const main = basename(file).replace(/\.\w+$/, '.js');
    return {
      main,
      files: new Map([[main, { text: readFileSync(entry, 'utf8').replace(/^\/\/# sourceMappingURL.*\n/m, '') }]]),
    };
  }
  const staged = stage(program.source, language);
  const main = join(dirname(staged.main), basename(file)).replaceAll('\\', '/');
  return {
    main,
    files: new Map(
      [...staged.texts].map(([name, text]) => [name === staged.main ? main : name.replaceAll('\\', '/'), { text }]),
    ),
  };
}

const quoted = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

/** Adds a program in a folder of its own, and gives the shell commands that build it and start it. */
function embed(files: Files, program: Program, role: string): { build: string; start: string } {
  const { main, files: own } = filesOf(program);
  for (const [name, content] of own) files.set(`${role}/${name}`, content);
  const source = quoted(`${role}/${main}`);
  const { id, family } = program.language;
  if (family === 'c')
    return { build: `${id === 'c' ? 'gcc' : 'g++'} -O2 ${source} -o ${role}.bin -lm`, start: `"$here/${role}.bin"` };
  if (family !== 'script' && family !== 'python')
    throw new Fault(exchangeText.notExported(exchangeText.what.language(main)));
  return { build: '', start: `${family === 'script' ? 'node' : 'python3'} "$here"/${source}` };
}

/** Turns the exit of a testlib program into the format's. It leaves its message in `$said`. */
const RULE = `rule() {
  grep -q '^partially correct' "$said" && exit 43
  case $1 in 0) ;; 1|2|4|8) exit 43 ;; 7) grep -Eq '^points (1|100)(\\.0*)?( |$)' "$said" || exit 43 ;; *) exit 1 ;; esac
}`;

/** The files of `output_validator/`, and whether partial points are lost on the way. */
export async function programValidator(materials: Materials): Promise<{ files: Files; adapted: boolean }> {
  const { checker, interactor } = materials.problem;
  const checking = checker.kind === 'program' ? await materials.checkerProgram(checker.file, 'checker') : undefined;
  const first = interactor ? await materials.checkerProgram(interactor, 'interactor') : checking;
  if (!first) return { files: new Map(), adapted: false };
  const { convention, program } = first;
  if (convention === 'icpc' && program.language.family !== 'script') {
    const { main, files } = filesOf(program);
    if (main.endsWith('.py') && files.size > 1)
      files.set('__main__.py', {
        text: `import runpy\nrunpy.run_module(${JSON.stringify(main.slice(0, -3))}, run_name="__main__")\n`,
      });
    return { files, adapted: false };
  }
  if (convention !== 'icpc' && convention !== 'testlib')
    throw new Fault(exchangeText.notExported(exchangeText.what.kind(convention)));
  const files: Files = new Map();
  const steps = [embed(files, program, interactor ? 'interactor' : 'checker')];
  const lines = ['here=$(dirname "$0")'];
  if (convention === 'icpc') lines.push(`exec ${steps[0].start} "$@"`);
  else {
    if (interactor && checking) steps.push(embed(files, checking.program, 'checker'));
    lines.push(
      'input=$1 answer=$2 output=$3/output said=$3/judgemessage.txt',
      'shift 3',
      RULE,
      interactor ? ': >"$output"' : 'cat >"$output"',
    );
    lines.push(...steps.map(({ start }) => `${start} "$input" "$output" "$answer" "$@" 2>"$said"; rule $?`), 'exit 42');
  }
  files.set('run', { text: ['#!/bin/sh', ...lines, ''].join('\n') });
  const builds = steps.map(({ build }) => build).filter(Boolean);
  if (builds.length > 0) files.set('build', { text: ['#!/bin/sh -e', ...builds, ''].join('\n') });
  // Keeps Node from reading the bundle as a module because of some enclosing folder.
  if ([...files.keys()].some((name) => name.endsWith('.js'))) files.set('package.json', { text: '{}\n' });
  return { files, adapted: convention === 'testlib' };
}

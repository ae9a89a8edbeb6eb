import { build, type Program } from '../compile/build.js';
import { within } from '../compile/workshop.js';
import { type CaseRun, judgeCase, type Trial } from '../judge/judge-case.js';
import { judgeCases } from '../judge/judge-cases.js';
import { Fault } from '../model/fault.js';
import type { Finding } from '../model/judgement.js';
import type { Language } from '../model/language.js';
import { sentences } from '../model/text.js';
import { GB } from '../model/units.js';
import { which } from '../process/which.js';
import { crashText } from '../text/crash.js';
import { packaged } from '../workspace/installation.js';
import { mentions } from './listing.js';
import { readSanitizerReport } from './sanitizer-report.js';
import { failures, type Judged, passes, type Subject } from './subject.js';

/** Only checks whose failure is a real bug in contest code; shifting a negative number, say, is common and harmless. */
const SANITIZERS =
  '-fsanitize=address,bounds,signed-integer-overflow,integer-divide-by-zero,null,return,shift-exponent';
const PROBE = packaged('runner', 'explain', 'probe');
const FILL = '-ftrivial-auto-var-init=';
const SANITIZER_OPTIONS = {
  ASAN_OPTIONS:
    'detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:detect_stack_use_after_return=0:handle_abort=1:print_legend=0:hard_rss_limit_mb=3000',
  UBSAN_OPTIONS: 'print_stacktrace=1',
};
const RUNNING_MS = 1400;

function variant(language: Language, flags: readonly string[], changes: Partial<Language> = {}): Language {
  const kept = language.flags.filter((flag) => !/^-(O|g|s$|static|flto)/.test(flag));
  return { ...language, flags: [...kept, '-O0', '-g1', ...flags], extraMemoryBytes: 3 * GB, ...changes };
}

/** The best checked build that the compiler can make; an older one lacks the filler, and MinGW the sanitizers. */
export function checkedVariants(language: Language): Language[] {
  const checks = [SANITIZERS, '-fno-sanitize-recover=all', '-D_GLIBCXX_ASSERTIONS', `-I${PROBE}`];
  const compile = [...(language.compile ?? []), '-x', 'c', `${PROBE}/probe.c`];
  return [
    variant(language, [...checks, `${FILL}pattern`], { compile }),
    variant(language, checks, { compile }),
    variant(language, ['-D_GLIBCXX_ASSERTIONS']),
  ];
}

async function buildAs({ trial, listing }: Subject, language: Language): Promise<Program | undefined> {
  try {
    return (await build(trial.workshop, trial.program.file, listing.text, language)).program;
  } catch (error) {
    // The compiler does not know one of the flags.
    if (error instanceof Fault) return undefined;
    throw error;
  }
}

export async function buildChecked(subject: Subject): Promise<Trial | undefined> {
  for (const language of checkedVariants(subject.trial.program.language)) {
    const program = await buildAs(subject, language);
    if (program) return { ...subject.trial, program, environment: SANITIZER_OPTIONS, transcribe: true };
  }
  return undefined;
}

export function isSanitized({ program }: Trial): boolean {
  return program.language.flags.includes(SANITIZERS);
}

function behaviour({ result, transcript }: CaseRun): string {
  return `${result.verdict} ${transcript?.actual}`;
}

async function askValgrind(subject: Subject, valgrind: string, { testCase }: Judged): Promise<Finding | undefined> {
  const { trial, listing } = subject;
  const run = [
    valgrind,
    '-q',
    '--exit-on-first-error=yes',
    '--error-exitcode=1',
    '--fullpath-after=',
    '--read-inline-info=no',
    '{program}',
  ];
  const program = await buildAs(
    subject,
    variant(trial.program.language, ['-gdwarf-4', '-g1'], { run, timeFactor: 10 }),
  );
  const stderr = program && (await judgeCase({ ...trial, program }, testCase)).outcome?.stderr;
  const report = /^==\d+== .*uninitialised[\s\S]*/m.exec(stderr ?? '')?.[0];
  return report === undefined
    ? undefined
    : listing.finding(
        'uninitialised',
        crashText.uninitialised(undefined),
        mentions(report, trial.program.file).at(0)?.line,
      );
}

/** The compiler's own suspicion, which is repeated only when a run bears it out. */
function warnedUninitialised({ listing, warnings, trial }: Subject): Finding | undefined {
  for (const { line, rest } of mentions(warnings, trial.program.file)) {
    const name = /warning: (?:variable )?[‘']([^’'[]+).*?[’'] .*uninitialized/.exec(rest)?.[1];
    if (name) return listing.finding('uninitialised', crashText.uninitialised(name), line);
  }
  return undefined;
}

/** `run` of the checked build behaved unlike the real one. Filling variables differently proves the cause. */
async function findUninitialised(
  subject: Subject,
  checked: Trial,
  odd: Judged,
  run: CaseRun,
): Promise<Finding | undefined> {
  const warned = warnedUninitialised(subject);
  const valgrind = which('valgrind');
  if (warned) return warned;
  if (valgrind) return askValgrind(subject, valgrind, odd);
  const { language } = checked.program;
  const program = await buildAs(subject, {
    ...language,
    flags: language.flags.map((flag) => (flag.startsWith(FILL) ? `${FILL}zero` : flag)),
  });
  const zeroed = program && (await judgeCase({ ...checked, program }, odd.testCase));
  const repeats = zeroed && behaviour(await judgeCase(checked, odd.testCase)) === behaviour(run);
  return repeats && behaviour(zeroed) !== behaviour(run)
    ? subject.listing.finding('uninitialised', crashText.uninitialised(undefined))
    : undefined;
}

/** In C no sanitizer sees this, so it takes the compiler's warning and a failure together. */
function warnedMissingReturn({ listing, warnings, trial }: Subject): Finding | undefined {
  const warning = mentions(warnings, trial.program.file).find(({ rest }) =>
    /warning: .*(end of non-void|no return statement|does not return a value)/.test(rest),
  );
  return trial.program.language.id === 'c' && warning
    ? listing.finding('missing-return', crashText.missingReturn, warning.line)
    : undefined;
}

function onCase(finding: Finding, { run, testCase }: Judged): Finding {
  const where =
    run.result.verdict === 'AC'
      ? crashText.lucky(testCase.name)
      : testCase.throwaway === undefined
        ? crashText.onCase(testCase.name)
        : undefined;
  return where ? { ...finding, message: sentences(finding.message, where) } : finding;
}

/** Runs the checked build on the failing cases and then the passing ones, as far as time allows. */
export async function findUndefinedBehaviour(subject: Subject, checked: Trial): Promise<Finding | undefined> {
  const { listing, trial } = subject;
  const failing = failures(subject);
  // A case that hangs would use up all the time, so only the smallest gets a turn, and a short one.
  const [hanging] = failing.filter(({ run }) => run.outcome?.stoppedAt);
  const ending = [...failing.filter(({ run }) => !run.outcome?.stoppedAt), ...passes(subject)];
  const limits = { ...trial.materials.problem.limits, timeMs: 600 };
  let odd: { judged: Judged; run: CaseRun } | undefined;

  const found = await within(trial.workshop, RUNNING_MS, async (workshop) => {
    const order = hanging ? [hanging, ...ending] : ending;
    const quick = { ...checked, workshop, limits };
    let index = 0;
    for await (const run of judgeCases(
      quick,
      order.map(({ testCase }) => testCase),
      { all: true, hasty: true },
    )) {
      const judged = order[index++];
      const finding =
        run.outcome && run.outcome.exitCode !== 0
          ? readSanitizerReport(listing, trial.program.file, run.outcome.stderr)
          : undefined;
      // Checked frames are larger, so a stack that overflows here may be fine in the real build.
      const isArtefact = finding?.kind === 'stack-overflow' && ['AC', 'WA'].includes(judged.run.result.verdict);
      if (finding && !isArtefact)
        return onCase((finding.kind === 'uninitialised' && warnedUninitialised(subject)) || finding, judged);
      const differs =
        run.result.verdict !== judged.run.result.verdict || run.result.message?.en !== judged.run.result.message?.en;
      if (differs && ['AC', 'WA'].includes(run.result.verdict) && judged !== hanging) odd ??= { judged, run };
    }
    return undefined;
  });
  if (found) return found;
  const returnless = failing.length > 0 ? warnedMissingReturn(subject) : undefined;
  if (returnless || !odd) return returnless;
  const uninitialised = await findUninitialised(subject, checked, odd.judged, odd.run);
  return uninitialised && onCase(uninitialised, odd.judged);
}

import { hashData } from '../../base/files/hash.js';
import { packaged } from '../../base/files/installation.js';
import { Fault } from '../../base/model/fault.js';
import type { Language } from '../../base/model/language.js';
import { GB } from '../../base/model/units.js';
import { build, type Program } from '../../engine/compile/build.js';
import type { Trial } from '../../engine/judge/trial.js';
import type { Subject } from './subject.js';

/** Only checks whose failure is a real bug in contest code; shifting a negative number, say, is common and harmless. */
const SANITIZERS =
  '-fsanitize=address,bounds,signed-integer-overflow,integer-divide-by-zero,null,return,shift-exponent';
const PROBE = packaged('runner', 'diagnosis', 'explain', 'probe');
const FILL = '-ftrivial-auto-var-init=';
const ASAN_OPTIONS = [
  'detect_leaks=0',
  'alloc_dealloc_mismatch=0',
  'new_delete_type_mismatch=0',
  'detect_stack_use_after_return=0',
  'handle_abort=1',
  'print_legend=0',
  'max_malloc_fill_size=1048576',
].join(':');

/** The learner's own flags, but unoptimised, with line numbers and with room for a checker's memory. */
export function debugVariant(language: Language, flags: readonly string[], changes: Partial<Language> = {}): Language {
  const kept = language.flags.filter((flag) => !/^-(O|g|s$|static|flto)/.test(flag));
  return { ...language, flags: [...kept, '-O0', ...flags, '-g1'], extraMemoryBytes: 3 * GB, ...changes };
}

export async function buildAs(
  { trial }: Pick<Subject, 'trial'>,
  language: Language,
  signal: AbortSignal,
): Promise<Program | undefined> {
  try {
    return (
      await build(trial.executor, trial.program.source, language, signal, {
        sandbox: trial.program.sandboxing?.sandbox,
      })
    ).program;
  } catch (error) {
    // The compiler does not know one of the flags.
    if (error instanceof Fault) return undefined;
    throw error;
  }
}

/** The best checked build that the compiler can make: an older one lacks the filler, and MinGW the sanitizers. */
export async function buildChecked(
  subject: Pick<Subject, 'trial'>,
  signal: AbortSignal,
  filler: 'pattern' | 'zero' = 'pattern',
): Promise<Trial | undefined> {
  const { language } = subject.trial.program;
  // The hash keeps a header that was precompiled with another version of the probe from being used.
  const probeHash = hashData({ path: `${PROBE}/debug/assertions.h` }).slice(0, 8);
  const checks = [
    `-DJUDGE_PROBE=${probeHash}`,
    SANITIZERS,
    '-fno-sanitize-recover=all',
    '-D_GLIBCXX_ASSERTIONS',
    `-I${PROBE}`,
  ];
  const compile = [...(language.compile ?? []), '-x', 'c', `${PROBE}/probe.c`];
  const environment = {
    ASAN_OPTIONS: `${ASAN_OPTIONS}:malloc_fill_byte=${filler === 'zero' ? 0 : 0xfe}`,
    UBSAN_OPTIONS: 'print_stacktrace=1',
  };
  for (const variant of [
    debugVariant(language, [...checks, FILL + filler], { compile }),
    debugVariant(language, checks, { compile }),
    debugVariant(language, ['-D_GLIBCXX_ASSERTIONS']),
  ]) {
    const program = await buildAs(subject, variant, signal);
    if (program) return { ...subject.trial, otherProgram: undefined, program, environment, transcribe: true };
  }
  return undefined;
}

export function isSanitized({ program }: Trial): boolean {
  return program.language.flags.includes(SANITIZERS);
}

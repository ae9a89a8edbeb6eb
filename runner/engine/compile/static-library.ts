import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Language } from '../../base/model/language.js';
import type { Compiled } from './compiler.js';
import { C_COMPILE } from './languages.js';
import type { Toolchain } from './toolchain.js';
import { isClang } from './toolchain.js';

// Loading the shared C++ library is half the cost of a short run. Linking it into the program removes that cost.
// The C library stays shared: linked in, it would call a learner's own function that has the name of one of its own.

/** With fewer cases, the longer link costs more than the runs save. */
export const CASES_WORTH_STATIC_LINKING = 100;

const SCRIPT_FILE = 'program.ld';
/**
 * Keeps the program's own globals last in memory, where an ordinary link puts them. Otherwise a write just past an
 * array would land on the library's data, and a program that passes with few cases could fail with many.
 */
const SCRIPT = 'SECTIONS { .bss.library : { *.a:*(.bss .bss.* COMMON) } } INSERT BEFORE .bss;\n';

/** Only for GCC on Linux, and only where the user has not chosen how to link. */
export function canLinkStatically(language: Language, toolchain: Toolchain): boolean {
  const isChosen = language.flags.some((flag) =>
    /^-(l|Wl,|static|shared|stdlib|fuse-ld|flto|fsanitize|fopenmp)/.test(flag),
  );
  return (
    process.platform === 'linux' &&
    language.id === 'cpp' &&
    language.compile === C_COMPILE &&
    !isClang(toolchain) &&
    !isChosen
  );
}

/** Prepares the build folder, and gives the compiler's extra arguments. */
export function staticLinking(folder: string): string[] {
  writeFileSync(join(folder, SCRIPT_FILE), SCRIPT);
  return ['-static-libstdc++', '-static-libgcc', `-Wl,-T,${SCRIPT_FILE}`];
}

/** The library's archive may not be installed, or may clash with the program. An ordinary link then decides. */
export function failedToLink({ program, message }: Compiled): boolean {
  return !program && /\bld\b|collect2/.test(message.en);
}

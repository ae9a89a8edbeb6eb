import type { Finding } from '../../base/model/explanation.js';
import { crashText } from '../../base/text/crash.js';
import { clip } from '../../base/text/printable.js';
import { mentions, type SourceLines } from './source-lines.js';
import { commonest, indexedName } from './traces.js';

/** What uninitialised variables hold in the sanitized build: 0xFE bytes under GCC, 0xAA under clang. */
const FILLER = /-16843010\b|-72340172838076674\b|0x(fe){4}|-1431655766\b|-6148914691236517206\b|0x(aa){4}/;
const DEEP_ENOUGH_TO_BE_RECURSION = 10;

/** The array, such as `a` or `a[i]`, whose subscript a sanitizer's column points into. */
function arrayAt(code: string, column: number): string | undefined {
  const subscripts: { name: string; open: number; close: number }[] = [];
  for (const { 0: name, index: start } of code.matchAll(/[\p{L}_][\p{L}\d_]*(?=\s*\[)/gu)) {
    for (let at = start + name.length, depth = 0, open = at; depth > 0 || /[[\s]/.test(code[at] ?? ''); at++) {
      if (at >= code.length) break;
      if (code[at] === '[' && depth++ === 0) open = at;
      if (code[at] === ']' && --depth === 0) subscripts.push({ name: code.slice(start, open).trim(), open, close: at });
    }
  }
  return subscripts.find(({ open, close }) => column - 1 === close || column - 1 === open)?.name ?? indexedName(code);
}

function undefinedBehaviour(
  source: SourceLines,
  what: string,
  line: number | undefined,
  column: number,
): Finding | undefined {
  const index = /^index (-?\d+) out of bounds for type '[^[]*\[(\d+|\*)\]/.exec(what);
  if (index) {
    const name = line === undefined ? undefined : arrayAt(source.code[line] ?? '', column);
    return source.finding(
      'out-of-bounds',
      index[2] === '*' ? crashText.outside(name) : crashText.index(index[1], Number(index[2]), name),
      line,
    );
  }
  const overflow = /^(?:signed integer overflow: )?(.*) cannot be represented in type '([^']*)'/.exec(what);
  if (overflow)
    return source.finding(
      'overflow',
      crashText.overflow(overflow[1], overflow[2].replace(/^long( long)? int$/, 'long long')),
      line,
    );
  const shift = /^shift exponent (-?\d+) is (?:too large for (\d+)-bit|negative)/.exec(what);
  if (shift) return source.finding('overflow', crashText.shift(shift[1], shift[2] ?? '32'), line);
  if (what.startsWith('division by zero')) return source.finding('division-by-zero', crashText.divisionByZero, line);
  if (what.includes('null pointer')) return source.finding('null-pointer', crashText.nullPointer, line);
  return what.includes('without returning a value')
    ? source.finding('missing-return', crashText.missingReturn, line)
    : undefined;
}

/** A check inside the C++ library, or an `assert` or an exception of the learner's own. */
function aborted(source: SourceLines, report: string, line: number | undefined): Finding | undefined {
  const name = line === undefined ? undefined : indexedName(source.code[line]);
  const subscript = /^judge-subscript (-?\d+) (\d+)|__n \(which is (\d+)\) >= this->size\(\) \(which is (\d+)\)/m.exec(
    report,
  );
  if (subscript) {
    const index = BigInt.asIntN(64, BigInt(subscript[1] ?? subscript[3]));
    return source.finding(
      'out-of-bounds',
      crashText.index(String(index), Number(subscript[2] ?? subscript[4]), name),
      line,
    );
  }
  const empty = /::(\w+)\(\)[^\n]*Assertion '!(this->)?empty\(\)'/.exec(report);
  if (empty) return source.finding('out-of-bounds', crashText.empty(empty[1]), line);
  if (/Assertion '__pos <=? (this->)?size\(\)'/.test(report))
    return source.finding('out-of-bounds', crashText.stringIndex, line);
  const thrown = /instance of '(.*)'(?:\n\s*what\(\): +(.*))?|(Assertion .* failed)/.exec(report);
  if (!thrown || thrown[1] === 'std::bad_alloc') return undefined;
  return source.finding(
    'exception',
    crashText.exception(clip(thrown[3] ?? [thrown[1], thrown[2]].filter(Boolean).join(': '), 160)),
    line,
  );
}

function badAccess(source: SourceLines, report: string, error: string, lines: readonly number[]): Finding | undefined {
  const line = lines.at(0);
  const code = source.code[line ?? 0] ?? '';
  if (error === 'stack-overflow') {
    const recursive = lines.length >= DEEP_ENOUGH_TO_BE_RECURSION;
    return source.finding(
      'stack-overflow',
      recursive ? crashText.recursion : crashText.hugeFrame,
      recursive ? commonest(lines) : line,
    );
  }
  if (/use-after|double-free/.test(error)) return source.finding('out-of-bounds', crashText.freed, line);
  if (error === 'FPE') return source.finding('division-by-zero', crashText.divisionByZero, line);
  if (error === 'SEGV' && /\bscanf\b.*,\s*[^&\s]/.test(code) && /scanf/.test(report))
    return source.finding('null-pointer', crashText.scanfAddress, line);
  if (error === 'SEGV' && /zero page/.test(report)) return source.finding('null-pointer', crashText.nullPointer, line);
  if (!/overflow|underflow|SEGV|BUS|unknown-crash|negative-size/.test(error)) return undefined;
  const variable = /(?:right of|after) global variable '(\w+)'|'(\w+)' (?:\(line \d+\) )?<== Memory access/.exec(
    report,
  );
  const name = variable?.[1] ?? variable?.[2];
  return source.finding(
    'out-of-bounds',
    crashText.outside(name && code.includes(name) ? name : indexedName(code)),
    line,
  );
}

/** Reads what the sanitizers wrote to stderr. Without a report there is no finding. */
export function readSanitizerReport(source: SourceLines, file: string, stderr: string): Finding | undefined {
  const start = /^.*(: runtime error: (.*)|ERROR: AddressSanitizer: ([\w-]+))/m.exec(stderr);
  if (!start) return aborted(source, stderr, undefined);
  const report = stderr.slice(start.index);
  // Later traces say where memory was allocated, not where the fault is.
  const places = mentions(report.split(/\n\n/)[0], file);
  const finding =
    start[2] !== undefined
      ? undefinedBehaviour(source, start[2], places.at(0)?.line, places.at(0)?.column ?? 0)
      : start[3] === 'ABRT'
        ? aborted(source, stderr, places.at(0)?.line)
        : badAccess(
            source,
            report,
            start[3],
            places.map(({ line }) => line),
          );
  const evidence = start[0] + (/^judge-subscript.*/m.exec(stderr)?.[0] ?? '');
  return finding && FILLER.test(evidence)
    ? source.finding('uninitialised', crashText.uninitialised(undefined), finding.line)
    : finding;
}

import type { Finding } from '../../base/model/explanation.js';
import { outputText } from '../../base/text/output.js';
import { sourceText } from '../../base/text/source.js';
import type { SourceLines } from './source-lines.js';
import type { Subject } from './subject.js';
import { failures } from './subject.js';
/** A `freopen` of stdin or stdout that is compiled even on a judge. */
export function findFreopen(source: SourceLines): Finding | undefined {
  const conditions: boolean[] = [];
  for (const [line, code] of source.code.entries()) {
    const directive = /^\s*#\s*(if|else|endif)(\w*)(.*)/.exec(code);
    if (directive?.[1] === 'if')
      conditions.push(directive[3].includes('ONLINE_JUDGE') && directive[2] !== 'ndef' && !directive[3].includes('!'));
    else if (directive?.[1] === 'else') conditions.push(!conditions.pop());
    else if (directive) conditions.pop();
    const redirects =
      /\bfreopen\s*\(.*\bstd(in|out)\b/.test(code) && !/\/dev\/|\b(if|define)\b/.test(source.lines[line]);
    if (redirects && conditions.every(Boolean)) return source.finding('freopen', sourceText.freopen, line);
  }
  return undefined;
}

const READING = /cin|scanf|getc|gets|getline|[Rr]ead|input|[Ss]tdin|System\.in|Scan|open *\(|mmap|syscall/;

/** A program of one file that has no way to read, on a problem with several inputs. */
export function findNoReading(subject: Subject): Finding | undefined {
  const { source, trial } = subject;
  const isAlone = Object.keys(trial.program.source.files).length === 1;
  const hasInputs = trial.materials.problem.cases.length > 1 && failures(subject).some(({ run }) => run.inputBytes > 1);
  if (!isAlone || !hasInputs || source.code.some((line) => !/^\s*#\s*include/.test(line) && READING.test(line)))
    return undefined;
  return source.finding(
    'unread-input',
    outputText.neverReads,
    source.code.findIndex((line) => /\bmain\s*\(/.test(line)),
  );
}

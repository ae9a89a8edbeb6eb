import type { Finding } from '../../base/model/explanation.js';
import { sourceText } from '../../base/text/source.js';
import type { SourceLines } from './source-lines.js';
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

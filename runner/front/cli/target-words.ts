import type { Target } from '../../app/entry.js';
import type { SubmissionInfo } from '../../base/model/submission.js';
import type { Screen } from '../report/screen.js';

/** The words that name this problem and this file again. */
export function targetWords(screen: Screen, request: Target, { file, origin }: SubmissionInfo): string[] {
  const path = screen.relative(file).replace(/^-/, './-');
  const inferred = request.file === undefined && origin === 'named';
  const target = inferred
    ? [path]
    : origin === 'only' || origin === 'example'
      ? [request.problem]
      : [request.problem, path];
  const language = request.language ? ['--language', request.language] : [];
  return [...target, ...language, ...(request.sandbox ? ['--sandbox'] : [])];
}

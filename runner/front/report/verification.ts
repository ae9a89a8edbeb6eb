import { sentences, verbatim } from '../../base/model/text.js';
import type { Verification } from '../../base/model/verification.js';
import { verifyText } from '../../base/text/verify.js';
import type { Screen } from './screen.js';

export function verificationLines(screen: Screen, { problem, faults, unchecked, notes }: Verification): string[] {
  const { paint } = screen;
  const state =
    faults.length === 0
      ? paint.green(screen.say(verifyText.sound))
      : paint.red(screen.say(verifyText.faulty(faults.length)));
  const skipped = unchecked.length > 0 ? [paint.dim(screen.say(verifyText.unchecked(unchecked)))] : [];
  return [
    [paint.bold(screen.word(problem)), state, ...skipped].join(paint.dim(' · ')),
    ...notes.flatMap((note) => screen.paragraph(note, 2)).map(paint.yellow),
    ...faults.flatMap(({ rule, message }) =>
      screen.paragraph(sentences(verbatim(`[${rule}]`), message), 2).slice(0, 12),
    ),
  ];
}

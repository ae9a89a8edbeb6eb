/** Faults of a text's form. Each pattern means the same to JavaScript, on Latin-1, and to Python, on bytes. */
const FAULTS: readonly (readonly [pattern: string, fault: string])[] = [
  [String.raw`^(?![\s\S])`, 'is empty'],
  [String.raw`[\x00-\x08\x0b-\x1f\x7f]`, 'has a control character or a carriage return'],
  [String.raw`\x00`, 'has a null byte'],
  [String.raw`[\x80-\xff]`, 'has a character that is not ASCII'],
  [String.raw`^\xef\xbb\xbf`, 'starts with a byte-order mark'],
  [String.raw`[^\n](?![\s\S])`, 'does not end with a newline'],
  [String.raw`(^|\n)\n`, 'has an empty line'],
  [String.raw`(^|\n) `, 'has a space at the start of a line'],
  [String.raw` \n`, 'has a space at the end of a line'],
  ['  ', 'has two spaces in a row'],
  [String.raw`\t`, 'has a tab'],
];

/** A Python input validator that rejects each fault of form that none of these inputs has. */
export function textFormValidator(inputs: Iterable<string>): string {
  let absent = FAULTS;
  for (const input of inputs) absent = absent.filter(([pattern]) => !new RegExp(pattern).test(input));
  return `#!/usr/bin/env python3
"""Checks only the form of an input's text, by the rules that all of this problem's inputs kept when it was exported."""
import re
import sys

FAULTS = [
${absent.map(([pattern, fault]) => `    (rb"${pattern}", "${fault}"),\n`).join('')}]

text = sys.stdin.buffer.read()
for pattern, fault in FAULTS:
    if re.search(pattern, text):
        print("The input " + fault + ".", file=sys.stderr)
        sys.exit(43)
sys.exit(42)
`;
}

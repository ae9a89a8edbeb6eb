import { decodeText } from '../../base/document/encoding.js';
import { slice } from '../../base/files/bytes.js';
import { withBytes } from '../../base/files/read.js';
import type { Sample } from '../../base/model/catalogue.js';
import type { Data, Problem } from '../../base/model/problem.js';
import { KB } from '../../base/model/units.js';

const LONGEST_SAMPLE = 16 * KB;

function sampleText(data: Data): string {
  if ('text' in data && data.text.length <= LONGEST_SAMPLE) return data.text;
  return withBytes(
    data,
    (bytes) => decodeText(slice(bytes, 0, LONGEST_SAMPLE)) + (bytes.size > LONGEST_SAMPLE ? '…' : ''),
  );
}

/** The samples as text, each cut off at a generous length. For an interactive problem they are its hidden data. */
export function samplesOf({ cases }: Pick<Problem, 'cases'>): Sample[] {
  return cases.flatMap(({ sample, input, output }) =>
    sample && !('seed' in input) ? [{ input: sampleText(input), output: output && sampleText(output) }] : [],
  );
}

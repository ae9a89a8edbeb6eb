import { readFileSync, statSync } from 'node:fs';
import { decodeText } from '../base/document/encoding.js';
import { Fault } from '../base/model/fault.js';
import type { JobCase, JobData } from '../base/model/job.js';
import type { Case } from '../base/model/problem.js';
import { MB } from '../base/model/units.js';
import { problemText } from '../base/text/problem.js';

export interface CaseChoice {
  readonly caseNames: readonly string[];
  readonly samples?: boolean;
}

const LARGEST_CARRIED = MB;

export function chosenCases(all: readonly Case[], { caseNames, samples }: CaseChoice): readonly Case[] {
  const names = all.map((each) => each.name);
  const unknown = caseNames.find((name) => !names.includes(name));
  if (unknown !== undefined) throw new Fault(problemText.noSuchCase(unknown, names));
  const cases = all.filter(
    (each) => (caseNames.length === 0 || caseNames.includes(each.name)) && (!samples || each.sample),
  );
  if (cases.length === 0) throw new Fault(problemText.noSamples);
  return cases;
}

/** Own cases go into the job as text. One that is large, or was saved in another form, goes as an attachment. */
export function carried(cases: readonly Case[]): { ownCases: JobCase[]; paths: string[] } {
  const paths: string[] = [];
  const dataOf = (path: string): JobData => {
    const bytes = statSync(path).size <= LARGEST_CARRIED ? readFileSync(path) : undefined;
    const text = bytes && decodeText(bytes);
    return text !== undefined && bytes?.equals(Buffer.from(text))
      ? { text }
      : { attachment: String(paths.push(path) - 1) };
  };
  const ownCases = cases.flatMap(({ name, own, input, output }) =>
    own && 'path' in input
      ? [{ name, input: dataOf(input.path), output: output && 'path' in output ? dataOf(output.path) : output }]
      : [],
  );
  return { ownCases, paths };
}

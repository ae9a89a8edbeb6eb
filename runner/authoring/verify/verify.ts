import { Fault, placed } from '../../base/model/fault.js';
import type { Rule, Verification } from '../../base/model/verification.js';
import { problemText } from '../../base/text/problem.js';
import { MissingTool } from '../../engine/compile/toolchain.js';
import { courseFaults } from './course-rule.js';
import { checkerFaults, generationFaults, inputFaults, sampleFaults } from './data-rules.js';
import type { Faults, Inspection } from './inspection.js';
import { rightSolutionFaults, starterFaults, wrongSolutionFaults } from './solution-rules.js';

const RULES: readonly (readonly [Rule, (inspection: Inspection) => Faults])[] = [
  ['generation', generationFaults],
  ['inputs', inputFaults],
  ['solutions', rightSolutionFaults],
  ['wrong-solutions', wrongSolutionFaults],
  ['checker', checkerFaults],
  ['starter', starterFaults],
  ['samples', sampleFaults],
];

export async function verifyProblem(inspection: Inspection, inCourse: boolean): Promise<Verification> {
  const { problem } = inspection;
  if (problem.cases.length === 0)
    return {
      problem: problem.id,
      faults: [{ rule: 'inputs', message: problemText.noCases }],
      unchecked: [],
      notes: [],
    };
  const faults: Verification['faults'][number][] = [];
  const unchecked: Rule[] = [];
  for (const [rule, find] of RULES) {
    const found = await find(inspection).catch((error: unknown) => {
      if (error instanceof Fault && !(error instanceof MissingTool)) return [placed(error)];
      throw error;
    });
    if (!found) unchecked.push(rule);
    // A broken reference or generator trips every rule that follows; once is enough.
    for (const message of found ?? [])
      if (!faults.some((each) => each.message.en === message.en)) faults.push({ rule, message });
  }
  if (inCourse) faults.push(...courseFaults(problem).map((message) => ({ rule: 'course' as const, message })));
  return { problem: problem.id, faults, unchecked, notes: inspection.notes };
}

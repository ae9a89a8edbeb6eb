import { build, type Program } from '../compile/build.js';
import { readSource } from '../compile/stage.js';
import type { Workshop } from '../compile/workshop.js';
import { Fault } from '../model/fault.js';
import { problemText } from '../text/problem.js';

/** Builds one of a problem's own programs. If it does not compile, the fault is the problem's. */
export async function buildProblemProgram(workshop: Workshop, file: string): Promise<Program> {
  const { program, message } = await build(workshop, file, readSource(file), workshop.languages.ofFile(file));
  if (!program) throw new Fault(problemText.doesNotCompile(file, message));
  return program;
}

/** Computes a value at its first use. */
export function once<Value>(compute: () => Value): () => Value {
  let kept: { value: Value } | undefined;
  return () => {
    kept ??= { value: compute() };
    return kept.value;
  };
}

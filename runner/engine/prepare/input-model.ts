import { Fault } from '../../base/model/fault.js';
import type { InputSource } from '../../base/model/problem.js';
import { verbatim } from '../../base/model/text.js';
import { problemText } from '../../base/text/problem.js';
import type { Executor } from '../compile/executor.js';
import { parseDescription } from '../input/description.js';
import { WHOLE_NUMBER } from '../input/expression.js';
import { describedModel, type InputModel, type Variables } from '../input/model.js';
import type { ProblemPrograms } from './problem-program.js';
import { Resident } from './resident.js';

function programmedModel(resident: Resident, file: string, signal: AbortSignal): InputModel {
  const validate = (input: string): Promise<string | undefined> => resident.ask({ ask: 'validate', input }, signal);
  const variables = async (input: string): Promise<Variables> =>
    JSON.parse((await resident.ask({ ask: 'variables', input }, signal)) ?? '{}');
  return {
    async validate(input) {
      const fault = await validate(input);
      return fault === undefined ? undefined : verbatim(fault);
    },
    async generate(seed, index, size) {
      const input = (await resident.ask({ ask: 'generate', seed, index, size }, signal)) ?? '';
      const fault = await validate(input);
      if (fault !== undefined) throw new Fault(problemText.generatedInvalid(verbatim(fault)), { file });
      return input;
    },
    async *shrink(input) {
      let simpler = await resident.ask({ ask: 'shrink', input }, signal);
      for (; simpler !== undefined; simpler = await resident.ask({ ask: 'shrink-more' }, signal)) yield simpler;
    },
    variables,
    values: async (input) =>
      new Map(
        Object.entries(await variables(input)).map(([name, value]) => [
          name,
          { ...WHOLE_NUMBER, table: [[BigInt(Math.trunc(value))]] },
        ]),
      ),
    sizes: [],
  };
}

export async function openInputModel(
  executor: Executor,
  programs: ProblemPrograms,
  source: InputSource,
): Promise<InputModel> {
  if ('description' in source) return describedModel(parseDescription(source.description, source.place));
  return programmedModel(
    new Resident(executor, await programs.build(source.program)),
    source.program,
    programs.lifetime,
  );
}

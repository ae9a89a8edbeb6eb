import type { Field } from '../../../base/document/field.js';
import type { Data } from '../../../base/model/problem.js';
import { importText } from '../../../base/text/importing.js';
import type { Draft } from '../draft.js';
import { ForeignMap } from '../foreign-yaml.js';
import type { Host, Sources } from '../programs.js';
import type { Tree } from '../tree.js';
import { sideBySide } from '../workshop.js';
import type { Test } from './cases.js';
import { namesIn, readProgram } from './programs.js';
import { pythonValue, pythonWord } from './settings.js';

interface Generator {
  readonly names: readonly string[];
  readonly sources: Sources;
  readonly options: ForeignMap;
}

function readGenerator(tree: Tree, field: Field, host: Host): Generator {
  const options = new ForeignMap(field.isMap ? field : undefined);
  const files = options.field('source') ?? field;
  return { names: namesIn(files), sources: readProgram(tree, files, options, host), options };
}

/**
 * Fills in the files that cases lack: a generator prints the input on stdout and the answer on stderr. Gives the names
 * of the files that it uses.
 */
export function planGeneration(
  draft: Draft,
  tree: Tree,
  tests: readonly Test[],
  dataOf: (name: string) => Data,
  host: Host,
): string[] {
  const generators = new Map<string, Generator>();
  const runs = tests.flatMap(({ settings, input, output }, at) => {
    const [field, given, fed] = ['generator', 'generator_args', 'generator_in'].map((key) => settings.field(key));
    if (!field) return [];
    if (input !== undefined && (given?.list().length || fed)) (given ?? fed)?.fail(importText.twoInputs);
    if (input !== undefined && output !== undefined) return [];
    const key = JSON.stringify(pythonValue(field));
    const generator = generators.get(key) ?? readGenerator(tree, field, host);
    generators.set(key, generator);
    const words = (given?.list().length ? given.list() : (generator.options.field('args')?.list() ?? [])).map(
      pythonWord,
    );
    return { at, generator, words, fed: fed?.text(), input: fed && dataOf(fed.text()) };
  });
  draft.steps.push(async (workshop) => {
    for (const generator of generators.values()) {
      const tool = await workshop.build(generator.names[0], generator.sources);
      const own = runs.filter((each) => each.generator === generator);
      await sideBySide(own, async ({ at, words, input }) => {
        const [testCase, test] = [draft.cases[at], tests[at]];
        const made = await workshop.run(tool, { name: testCase.name, words, input, keepsStderr: true });
        draft.cases[at] = {
          ...testCase,
          input: test.input === undefined ? made.output : testCase.input,
          output: test.output === undefined ? (made.stderr ?? { text: '' }) : testCase.output,
        };
      });
    }
  });
  return [...[...generators.values()].flatMap(({ names }) => names), ...runs.flatMap(({ fed }) => fed ?? [])];
}

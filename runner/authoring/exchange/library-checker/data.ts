import { posix } from 'node:path';
import { cleanData } from '../../../base/document/clean-data.js';
import { hashData } from '../../../base/files/hash.js';
import type { Data } from '../../../base/model/problem.js';
import { exchangeText } from '../../../base/text/exchange.js';
import { importText } from '../../../base/text/importing.js';
import type { Draft, DraftCase } from '../draft.js';
import { ForeignMap } from '../foreign-yaml.js';
import type { Sources } from '../programs.js';
import type { Tree } from '../tree.js';
import { sideBySide, type Tool, type Workshop } from '../workshop.js';
import type { Info } from './info.js';

export const CORRECT_FILE = 'sol/correct.cpp';
const HASH_FILE = 'hash.json';

/** One case: a file, or a run of a generator with the case's number. */
type Plan = { readonly name: string } & (
  | { readonly given: Data }
  | { readonly generator: string; readonly seed: number }
);

function plansOf(tree: Tree, { tests }: Info): Plan[] {
  return tests.flatMap(({ name: file, count }) =>
    Array.from({ length: count }, (_, seed): Plan => {
      const name = `${posix.parse(file).name}_${String(seed).padStart(2, '0')}`;
      if (file.endsWith('.in')) return { name, given: tree.data(posix.join('gen', posix.dirname(file), `${name}.in`)) };
      return { name, generator: posix.join('gen', file), seed };
    }),
  );
}

/** Adds the step that makes the cases. Data that the problem's own script has left is taken if its hash is right. */
export function planData(draft: Draft, tree: Tree, info: Info, sourcesOf: (path: string) => Sources): void {
  const plans = plansOf(tree, info);
  const hashes = tree.has(HASH_FILE) ? ForeignMap.read(tree, HASH_FILE) : undefined;
  if (!hashes) draft.warn(importText.noHashes);
  const unplanned = hashes?.keys.filter((key) => !plans.some(({ name }) => name === posix.parse(key).name)) ?? [];
  if (unplanned.length > 0) draft.warn(exchangeText.leftOut(importText.onlyHashed(unplanned)));
  const paths = [CORRECT_FILE, ...plans.flatMap((each) => ('generator' in each ? each.generator : []))];
  const programs = new Map([...new Set(paths)].map((path) => [path, sourcesOf(path)]));

  async function makeCases(workshop: Workshop): Promise<void> {
    const tools = new Map<string, Promise<Tool>>();
    const toolFor = (path: string): Promise<Tool> => {
      const tool = tools.get(path) ?? workshop.build(path, programs.get(path) ?? sourcesOf(path));
      tools.set(path, tool);
      return tool;
    };
    const checked = async (name: string, side: 'in' | 'out', make: () => Promise<Data>): Promise<Data> => {
      const [file, left] = [`${name}.${side}`, `${side}/${name}.${side}`];
      if (tree.has(left) && hashData(tree.data(left)) === hashes?.text(file)) return tree.data(left);
      const made = await make();
      if (!hashes || hashData(made) === hashes.text(file)) return made;
      // Git on Windows changes the line ends of the inputs that are kept as files.
      const clean = cleanData(made, workshop.newPath);
      return hashData(clean) === hashes.text(file) ? clean : tree.fail(importText.wrongHash(file), HASH_FILE);
    };
    draft.cases = await sideBySide(plans, async (plan): Promise<DraftCase> => {
      const { name } = plan;
      const input = await checked(name, 'in', async () => {
        if ('given' in plan) return cleanData(plan.given, workshop.newPath);
        return (await workshop.run(await toolFor(plan.generator), { name, words: [`${plan.seed}`] })).output;
      });
      const solve = async (): Promise<Data> =>
        (await workshop.run(await toolFor(CORRECT_FILE), { name, input })).output;
      return { name, sample: /^example_\d+$/.test(name), input, output: await checked(name, 'out', solve) };
    });
  }
  draft.steps.push(makeCases);
}

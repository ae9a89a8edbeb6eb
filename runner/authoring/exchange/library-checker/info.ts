import { join } from 'node:path';
import { Fault } from '../../../base/model/fault.js';
import type { DeclaredSolution, DeclaredVerdict } from '../../../base/model/problem.js';
import { importText } from '../../../base/text/importing.js';
import type { Tree } from '../tree.js';

export const INFO_FILE = 'info.toml';

export type Parameter = bigint | number | string;

export interface Solution extends Omit<DeclaredSolution, 'file'> {
  readonly name: string;
  /** It is a function for a grader to call. */
  readonly needsGrader: boolean;
}

export interface Info {
  readonly title?: string;
  readonly timeMs: number;
  readonly checker: string;
  readonly tests: readonly { readonly name: string; readonly count: number }[];
  readonly solutions: readonly Solution[];
  readonly parameters: ReadonlyMap<string, Parameter>;
  readonly unknownKeys: readonly string[];
}

const MOST_PER_GENERATOR = 1000n;
const KEYS = ['title', 'timelimit', 'forum', 'checker', 'verifier', 'tests', 'solutions', 'params'];
/** Its own script sets no limit on memory or output, so those endings have no names there. */
const KINDS = { WA: ['WA'], RE: ['RE', 'MLE'], TLE: ['TLE', 'OLE'] } as const satisfies Record<
  string,
  DeclaredVerdict[]
>;

async function parseToml(tree: Tree): Promise<Record<string, unknown>> {
  const { parse, TomlError } = await import('smol-toml');
  try {
    return parse(tree.text(INFO_FILE), { integersAsBigInt: true });
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const detail = error.message.split('\n')[0].replace(/^Invalid TOML document: /, '');
    throw new Fault(importText.badToml(detail), { file: join(tree.shownAs, INFO_FILE), line: error.line });
  }
}

export async function readInfo(tree: Tree): Promise<Info> {
  const { z } = await import('zod');
  const flag = z.boolean().optional();
  const schema = z.object({
    title: z.string().optional(),
    timelimit: z.union([z.number(), z.bigint()]).transform(Number).pipe(z.number().positive()),
    checker: z.string().default('checker.cpp'),
    tests: z.array(z.object({ name: z.string(), number: z.bigint().min(0n).max(MOST_PER_GENERATOR) })),
    solutions: z
      .array(
        z.object({
          name: z.string(),
          expect: z
            .string()
            .toUpperCase()
            .pipe(z.enum(['AC', 'WA', 'RE', 'TLE']))
            .default('AC'),
          allow_wa: flag,
          allow_re: flag,
          allow_tle: flag,
          function: flag,
        }),
      )
      .default([]),
    params: z.record(z.string().regex(/^\w+$/), z.union([z.bigint(), z.number(), z.string()])).default({}),
  });
  const document = await parseToml(tree);
  const { data, error } = schema.safeParse(document);
  if (!data) {
    const [issue] = error.issues;
    const path = issue.path.map((part) => (typeof part === 'number' ? `#${part + 1}` : String(part)));
    return tree.fail(
      importText.badSetting(path.join(' '), issue.code === 'invalid_value' ? issue.values.map(String) : []),
      INFO_FILE,
    );
  }
  const solutions = data.solutions.map(({ name, expect, ...flags }): Solution => {
    const allowed = [
      flags.allow_wa ? KINDS.WA : [],
      flags.allow_re ? KINDS.RE : [],
      flags.allow_tle ? KINDS.TLE : [],
    ].flat();
    const expected = expect === 'AC' ? (['AC'] as const) : KINDS[expect];
    const verdicts = [...new Set([...expected, ...allowed])];
    const somewhere = expect !== 'AC' && verdicts.length > expected.length ? expected : undefined;
    return { name, verdicts, somewhere, needsGrader: flags.function ?? false };
  });
  return {
    title: data.title?.trim() || undefined,
    timeMs: Math.ceil(1000 * data.timelimit),
    checker: data.checker,
    tests: data.tests.map(({ name, number }) => ({ name, count: Number(number) })),
    solutions,
    parameters: new Map(Object.entries(data.params)),
    unknownKeys: Object.keys(document).filter((key) => !KEYS.includes(key)),
  };
}

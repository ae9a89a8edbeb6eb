import { posix } from 'node:path';
import type { Limits } from '../../base/model/problem.js';
import { GB, KB, MB } from '../../base/model/units.js';
import { exchangeText } from '../../base/text/exchange.js';
import type { Draft, DraftCase } from './draft.js';
import { ForeignMap } from './foreign-yaml.js';
import { pairUp } from './pairing.js';
import { hoistLimits, inOrderOfNeed, pointsOf, shareOut } from './scoring.js';
import type { Tree } from './tree.js';

interface Test {
  readonly name: string;
  readonly input?: string;
  readonly output?: string;
  readonly score?: number;
  readonly limits: Partial<Limits>;
}

interface Subtask {
  readonly id: string;
  readonly type: 'min' | 'sum' | 'max';
  readonly settings: ForeignMap;
  readonly tests: Test[];
}

const UNITS = {
  time: new Map([
    ['', 1],
    ['ms', 1],
    ['s', 1000],
    ['us', 0.001],
  ]),
  memory: new Map([
    ['', MB],
    ['k', KB],
    ['kb', KB],
    ['m', MB],
    ['mb', MB],
    ['g', GB],
    ['gb', GB],
  ]),
};

function limitsIn(settings: ForeignMap): Partial<Limits> {
  const [timeMs, memoryBytes] = (['time', 'memory'] as const).map((key) => {
    const field = settings.field(key);
    const [, amount, unit = '?'] =
      /^([\d.]+)\s*([a-z]*)$/.exec(field?.text().toLowerCase().replace('ib', 'b') ?? '') ?? [];
    const value = Math.round(Number(amount) * (UNITS[key].get(unit) ?? Number.NaN));
    return value >= 0 ? value : field?.fail(exchangeText.badValue(key, field.text()));
  });
  return { ...(timeMs && { timeMs }), ...(memoryBytes && { memoryBytes }) };
}

function listedTests(settings: ForeignMap): Test[] {
  return settings.maps('cases').map((each, index) => {
    const [input, output] = ['input', 'output'].map((key) =>
      each.text(key) === '/dev/null' ? undefined : each.text(key),
    );
    return {
      name: posix.parse(input ?? `${index + 1}`).name,
      input,
      output,
      score: each.number('score') || undefined,
      limits: limitsIn(each),
    };
  });
}

/** Vijos's `config.ini`: a count, and then `input|output|seconds|score|KB` for each test. */
function iniTests(tree: Tree): Test[] {
  return tree
    .text('config.ini')
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => {
      const [input, output, seconds, score, memoryKb] = line.trim().split('|');
      const find = (name = ''): string =>
        tree.allFiles.find((each) => posix.basename(each).toLowerCase() === name.toLowerCase()) ?? name;
      const limits = {
        timeMs: 1000 * Number(seconds) || 1000,
        memoryBytes: Math.floor(Number(memoryKb) / KB) * MB || 256 * MB,
      };
      return {
        name: posix.parse(input).name,
        input: find(input),
        output: find(output),
        score: Number(score) || undefined,
        limits,
      };
    });
}

function subtasksOf(tree: Tree, config: ForeignMap): Subtask[] {
  const summed = (tests: Test[]): Subtask[] => [{ id: '1', type: 'sum', settings: new ForeignMap(), tests }];
  if (config.maps('cases').length > 0) return summed(listedTests(config));
  if (config.keys.length === 0 && tree.has('config.ini')) return summed(iniTests(tree));
  const listed = config.maps('subtasks').map(
    (settings, index): Subtask => ({
      id: settings.text('id') ?? `${index + 1}`,
      type: settings.field('type')?.choice(['min', 'sum', 'max']) ?? 'min',
      settings,
      tests: listedTests(settings),
    }),
  );
  if (listed.some(({ tests }) => tests.length > 0)) return listed;
  // Tests that are found by name join only a subtask that gives its id.
  const subtasks = listed.filter(({ settings }) => settings.field('id'));
  for (const { stem, input, output } of pairUp(tree.files)) {
    if (!/\d$|^\d+[-_]/.test(stem) || (!output && config.text('type')?.toLowerCase() !== 'interactive')) continue;
    const marked = /(\d+)[-_]\d+$/.exec(stem)?.[1];
    const id = String(Number(marked ?? 1));
    if (!subtasks.some((each) => each.id === id))
      subtasks.push({ id, type: marked ? 'min' : 'sum', settings: new ForeignMap(), tests: [] });
    subtasks.find((each) => each.id === id)?.tests.push({ name: stem, input, output, limits: {} });
  }
  return subtasks;
}

export function carryHydroTests(draft: Draft, tree: Tree, config: ForeignMap): void {
  const subtasks = subtasksOf(tree, config)
    .filter(({ tests }) => tests.length > 0)
    .sort((left, right) => Number(left.id) - Number(right.id));
  const scores = shareOut(
    100,
    subtasks.map(({ settings }) => settings.number('score') || undefined),
  );
  const data = (name: string | undefined): DraftCase['input'] => (name === undefined ? { text: '' } : tree.data(name));
  const groups = subtasks.map(({ id, type: scoring, settings, tests }, index) => {
    const name = `subtask-${id}`;

    const given = tests.map(({ score }) => score);
    const points = scoring === 'sum' ? shareOut(scores[index], given) : given;
    const cases = tests.map(
      (test, at): DraftCase => ({
        name: test.name,
        fullName: `${name}/${test.name}`,
        sample: false,
        groups: [name],
        points: points[at],
        limits: { timeMs: 1000, memoryBytes: 256 * MB, ...limitsIn(config), ...limitsIn(settings), ...test.limits },
        input: data(test.input),
        output: data(test.output),
      }),
    );
    draft.cases.push(...cases);
    const total = scoring === 'sum' ? pointsOf(cases) : Math[scoring](...points.map((each) => each ?? scores[index]));
    return {
      name,
      points: total,
      scoring,
      needs: settings.words('if')?.map((each) => `subtask-${each}`) ?? [],
    };
  });
  draft.groups = inOrderOfNeed(groups);
  hoistLimits(draft);
}

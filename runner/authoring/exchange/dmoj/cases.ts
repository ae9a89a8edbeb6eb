import type { Field } from '../../../base/document/field.js';
import { readNumber } from '../../../base/document/quantities.js';
import type { Group } from '../../../base/model/problem.js';
import { importText } from '../../../base/text/importing.js';
import type { Tree } from '../tree.js';
import { type Files, matchCases } from './matching.js';
import type { Settings } from './settings.js';

export interface Test extends Readonly<Files> {
  readonly settings: Settings;
  readonly points: number;
  readonly group: string;
  /** 0 outside every batch. */
  readonly batch: number;
}

interface Item {
  readonly isBatch: boolean;
  readonly tests: readonly Omit<Test, 'group' | 'batch'>[];
  readonly dependencies?: Field;
}

function pointsIn(settings: Settings): number {
  const field = settings.field('points');
  return field ? readNumber(field, 0, 1e9) : 1;
}

function listedItem(settings: Settings, points?: number): Item {
  const isBatch = settings.ownKeys.includes('batched');
  const tests = (isBatch ? settings.items('batched') : [settings]).map((each) => {
    const nested = isBatch && each.ownKeys.includes('batched') ? each.field('batched') : undefined;
    nested?.fail(importText.nestedBatch);
    return { settings: each, input: each.text('in'), output: each.text('out'), points: points ?? pointsIn(each) };
  });
  return { isBatch, tests, dependencies: settings.field('dependencies') };
}

function itemsOf(settings: Settings, shelf: Tree): Item[] {
  const pretests = settings.items('pretest_test_cases').map((each) => listedItem(each, 0));
  const tests = settings.field('test_cases')?.isList
    ? settings.items('test_cases').map((each) => listedItem(each))
    : matchCases(settings, shelf).map(({ isBatch, files, points = pointsIn(settings) }) => ({
        isBatch,
        tests: files.map((each) => ({ ...each, settings, points })),
      }));
  return [...pretests, ...tests];
}

function neededBatches({ dependencies }: Item, batch: number): string[] {
  return (dependencies?.list() ?? []).map((each) => {
    const number = /^\d+$/.test(each.text()) ? Number(each.text()) : 0;
    return number >= 1 && number < batch ? `batch-${number}` : each.fail(importText.badDependency(each.text()));
  });
}

/**
 * A batch scores as its worst case, and cases outside batches add up. Failing a case that is worth nothing ends the
 * judging, so every later group needs the group of that case.
 */
export function readCases(settings: Settings, shelf: Tree): { tests: Test[]; groups: Group[] } {
  const [tests, groups]: [Test[], Group[]] = [[], []];
  let [batches, gate]: [number, string[]] = [0, []];
  for (const item of itemsOf(settings, shelf)) {
    const batch = item.isBatch ? ++batches : 0;
    if (item.tests.length === 0) continue;
    const points = item.tests.reduce((most, each) => Math.max(most, each.points), 0);
    const last = groups.at(-1);
    if (!item.isBatch && last?.scoring === 'sum' && (last.points === 0) === (points === 0))
      groups[groups.length - 1] = { ...last, points: last.points + points };
    else {
      const kind = points === 0 ? 'pretests' : 'cases';
      const before = groups.filter(({ name }) => name.startsWith(kind)).length;
      const name = item.isBatch ? `batch-${batch}` : before === 0 ? kind : `${kind}-${before + 1}`;
      const needs = [...new Set([...gate, ...(item.isBatch ? neededBatches(item, batch) : [])])];
      groups.push({ name, points, scoring: item.isBatch ? 'min' : 'sum', needs });
      if (points === 0) gate = [name];
    }
    tests.push(...item.tests.map((each) => ({ ...each, batch, group: groups[groups.length - 1].name })));
  }
  return { tests, groups };
}

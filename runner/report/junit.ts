import type { CaseResult, Judgement } from '../model/judgement.js';
import type { Locale } from '../model/text.js';
import { printable } from '../text/printable.js';

type Row = Pick<CaseResult, 'name' | 'wallMs' | 'message'> & { readonly verdict: CaseResult['verdict'] | 'CE' };

function xml(text: string): string {
  return printable(text).replace(/[&<>"'\n\t]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function seconds(milliseconds: number): string {
  return (milliseconds / 1000).toFixed(3);
}

function tagOf({ verdict }: Row): 'failure' | 'error' | 'skipped' | undefined {
  if (verdict === 'AC') return undefined;
  return verdict === 'SKIPPED' ? 'skipped' : verdict === 'JE' ? 'error' : 'failure';
}

function testCase(problem: string, row: Row, locale: Locale): string {
  const opening = `    <testcase classname="${xml(problem)}" name="${xml(row.name)}" time="${seconds(row.wallMs)}"`;
  const tag = tagOf(row);
  if (!tag) return `${opening}/>`;
  const message = row.message?.[locale] ?? '';
  const detail =
    tag === 'skipped'
      ? '<skipped/>'
      : `<${tag} type="${row.verdict}" message="${xml(message.split('\n')[0])}">${xml(message)}</${tag}>`;
  return `${opening}>${detail}</testcase>`;
}

export function junitReport({ problem, verdict, cases, compile }: Judgement, locale: Locale): string {
  // A compile error has no cases, and a report with none would read as a pass.
  const rows: readonly Row[] =
    verdict === 'CE' ? [{ name: 'compile', verdict, wallMs: 0, message: compile.message }] : cases;
  const count = (tag: string): number => rows.filter((row) => tagOf(row) === tag).length;
  const time = seconds(rows.reduce((total, row) => total + row.wallMs, 0));
  const totals = `tests="${rows.length}" failures="${count('failure')}" errors="${count('error')}" skipped="${count('skipped')}" time="${time}"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="pocket-judge" ${totals}>`,
    `  <testsuite name="${xml(problem)}" ${totals}>`,
    ...rows.map((row) => testCase(problem, row, locale)),
    '  </testsuite>',
    '</testsuites>',
    '',
  ].join('\n');
}

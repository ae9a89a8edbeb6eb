import type { CaseResult } from '../../base/model/judgement.js';
import type { Receipt, SubmissionReport } from '../../base/model/submission.js';
import type { Locale } from '../../base/model/text.js';
import { printable } from '../../base/text/printable.js';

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

export function junitReport(result: SubmissionReport | Receipt, locale: Locale): string {
  const { problem, verdict, compile } = result;
  // A compile error and a contest submission have no cases, and a report with none would read as a pass.
  const whole: Row = {
    name: verdict === 'CE' ? 'compile' : 'submission',
    verdict: verdict === 'HIDDEN' ? 'SKIPPED' : verdict,
    wallMs: 0,
    message: compile.message,
  };
  const rows: readonly Row[] = 'cases' in result && verdict !== 'CE' ? result.cases : [whole];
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

const OUR_LINE =
  /^(<\?xml [^<>]*|<testsuites name="pocket-judge" [^<>]*| {2}<testsuite [^<>]*| {4}<testcase [^<>]*(><skipped\/><\/testcase|><(failure|error) [^<>]*>[^<>]*<\/\3><\/testcase)?| {2}<\/testsuite|<\/testsuites)>$/;

/** A build server often runs each time in a new workspace, so our JUnit files are also known by their exact form. */
export function isOurJunit(content: string): boolean {
  return (
    content.includes('<testsuites name="pocket-judge" ') &&
    content
      .trimEnd()
      .split('\n')
      .every((line) => OUR_LINE.test(line))
  );
}

import type { Grade, Gradebook } from '../../base/model/grading.js';
import { type Locale, sentences, type Text } from '../../base/model/text.js';
import { contestText } from '../../base/text/contest.js';
import { gradeText, mapLines } from '../../base/text/grade.js';
import { historyText, mistakeName } from '../../base/text/history.js';
import { readable } from '../../base/text/printable.js';
import { reportText } from '../../base/text/report.js';
import { cellText, readingsOf } from './gradebook.js';

const STYLE = `
:root { color-scheme: light dark; --line: #8884; --good: light-dark(#116329, #56d364); --bad: light-dark(#b3261e, #ff8a80); }
body { font: 15px/1.55 system-ui, sans-serif; max-width: 62rem; margin: 2rem auto; padding: 0 1rem; }
table { border-collapse: collapse; } th, td { padding: .3rem .9rem; border-bottom: 1px solid var(--line); text-align: left; }
pre { background: #8882; padding: .5rem .8rem; border-radius: 6px; overflow: auto; max-height: 14rem; margin: .4rem 0; }
article { border-left: 3px solid var(--line); padding-left: 1rem; margin: 1rem 0; } h4, p { margin: .3rem 0; }
code { overflow-wrap: anywhere; } td:has(code) { min-width: 15rem; } table + p { margin-top: 1rem; }
meter { width: 12rem; } a { color: inherit; } .AC { color: var(--good); } .failed { color: var(--bad); } .MISSING, small { opacity: .65; }`;

function escaped(text: string): string {
  return readable(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** One file with no scripts. Whatever students wrote goes through `say`, and the policy forbids loading anything. */
export function gradebookHtml({ folder, problems, students, strays, mistakes }: Gradebook, locale: Locale): string {
  const say = (text: Text | string): string => escaped(typeof text === 'string' ? text : text[locale]);
  const isFailure = ({ verdict }: Grade): boolean => verdict !== 'AC' && verdict !== 'MISSING';
  const section = (title: Text, body: string): string => (body === '' ? '' : `<h2>${say(title)}</h2>\n${body}\n`);

  const cell = (grade: Grade, anchor: string): string =>
    isFailure(grade)
      ? `<td class="failed"><a href="#${anchor}">${say(cellText(grade))}</a></td>`
      : `<td class="${grade.verdict}">${say(cellText(grade))}</td>`;
  const header = [contestText.rank, gradeText.student, gradeText.total, ...problems]
    .map((each) => `<th>${say(each)}</th>`)
    .join('');
  const rows = students.map(
    ({ rank, name, total, grades }, row) =>
      `<tr><td>${rank}</td><td>${say(name)}</td><td><b>${total}</b></td>${grades.map((grade, column) => cell(grade, `r${row}c${column}`)).join('')}</tr>`,
  );

  function failure(grade: Grade, anchor: string): string {
    const { findings, input, message } = grade.lesson;
    const causes = findings.map(
      ({ line, message: cause, sourceLine }) =>
        `<p>${say(line === undefined ? cause : sentences(reportText.atLine(line), cause))}</p>${sourceLine ? `<pre>${say(sourceLine)}</pre>` : ''}`,
    );
    const smallest =
      input === undefined ? '' : `<small>${say(historyText.smallestInput)}</small><pre>${say(input)}</pre>`;
    const outcome = message ? (grade.verdict === 'CE' ? `<pre>${say(message)}</pre>` : `<p>${say(message)}</p>`) : '';
    return `<article id="${anchor}"><h4>${say(grade.problem)} · <span class="failed">${say(cellText(grade))}</span> <small>${say(grade.file ?? '')}</small></h4>${causes.join('')}${smallest}${outcome}</article>`;
  }
  const pages = students.map(({ name, grades }, row) => {
    const articles = grades.flatMap((grade, column) => (isFailure(grade) ? [failure(grade, `r${row}c${column}`)] : []));
    return articles.length === 0 ? '' : `<h3>${say(name)}</h3>\n${articles.join('\n')}\n`;
  });
  const commonest = mistakes.map(
    ({ kind, count }) =>
      `<tr><td>${say(mistakeName(kind))}</td><td>${count}</td><td><meter value="${count}" max="${mistakes[0].count}"></meter></td></tr>`,
  );

  const listed = (files: readonly { file: string; why: Text }[]): string =>
    files.length === 0
      ? ''
      : `<table>${files.map(({ file, why }) => `<tr><td><code>${say(file)}</code></td><td>${say(why)}</td></tr>`).join('\n')}</table>`;
  const foundIn = folder === '' ? '' : `<p>${say(gradeText.foundIn(folder))}</p>`;
  const readings = foundIn + listed(readingsOf(students.flatMap(({ grades }) => grades)));
  const lines = mapLines(strays, locale).join('\n');
  const notJudged =
    listed(strays) + (lines === '' ? '' : `<p>${say(gradeText.map.advice)}</p><pre>${say(lines)}</pre>`);

  return `<!doctype html>
<!-- Written by judge grade. -->
<html lang="${locale}"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width"><title>${say(gradeText.title)}</title><style>${STYLE}</style></head>
<body><h1>${say(gradeText.title)}</h1>
<table><tr>${header}</tr>
${rows.join('\n')}</table>
${section(historyText.mistakes, commonest.length > 0 ? `<table>${commonest.join('\n')}</table>` : '')}${section(gradeText.readings, readings)}${section(gradeText.notJudged, notJudged)}${section(gradeText.failures, pages.join(''))}</body></html>
`;
}

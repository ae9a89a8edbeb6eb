import { exchangeText } from '../../../base/text/exchange.js';
import { importText } from '../../../base/text/importing.js';
import { fenced } from '../../../base/text/markdown.js';
import { samplesOf } from '../../../engine/problem/samples.js';
import type { Draft } from '../draft.js';
import { setPage, withPictures } from '../pages.js';
import type { Tree } from '../tree.js';
import type { Parameter } from './info.js';

const ENGLISH = '@{lang.en}';
const KEYWORDS = new Map([
  ['statement', 'Problem'],
  ['constraints', 'Constraints'],
  ['input', exchangeText.headings.input.en],
  ['output', exchangeText.headings.output.en],
  ['sample', 'Samples'],
]);

/** As TeX, with a round number as a power. */
function shown(value: Parameter): string {
  const [, digits, zeros] = (typeof value === 'bigint' && /^(\d*[1-9])(0{5,})$/.exec(`${value}`)) || [];
  if (!zeros || digits.length > 2) return `${value}`;
  return `${digits === '1' ? '' : `${digits} \\times `}10^{${zeros.length}}`;
}

/** A passage that is only in Japanese ends a Japanese sentence, so it is kept only where nothing is in English. */
function inEnglish(task: string): string {
  return task.replace(/@\{lang\.(?!end)[\s\S]*?(@\{lang\.end\}|$)/g, (passage) => {
    const versions = passage.split(/(?=@\{lang\.)/);
    const chosen = task.includes(ENGLISH) ? versions.find((each) => each.startsWith(ENGLISH)) : versions[0];
    return chosen?.replace(/^@\{.*?\}/, '') ?? '';
  });
}

/** The form of the input is TeX inside a fence, where it would not be drawn. */
function withPlainForms(markdown: string): string {
  return markdown.replace(/^(```|~~~).*\n([\s\S]*?)^\1[`~ \t]*$/gm, (block, _fence, lines: string) =>
    lines.includes('$')
      ? lines
          .trim()
          .split('\n')
          .map((line) => `> ${line.trim()}`)
          .join('  \n')
          .replace(/^|$/g, '\n')
      : block,
  );
}

/** The draft's cases must have their data. */
export function carryTask(draft: Draft, tree: Tree, parameters: ReadonlyMap<string, Parameter>): void {
  const example = (name: string): string | undefined => {
    const [sample] = samplesOf({
      cases: draft.cases.filter((each) => each.name === name).map((each) => ({ ...each, sample: true })),
    });
    return sample && `\n${fenced('input', sample.input)}\n\n${fenced('output', sample.output ?? '')}\n`;
  };
  const parameter = (name: string): string | undefined => {
    const value = parameters.get(name);
    return value === undefined ? undefined : shown(value);
  };
  const task = withPlainForms(inEnglish(tree.text('task.md'))).replace(
    /@\{(\w+)\.?([^}\n]*)\}/g,
    (template, kind: string, name: string) => {
      if (kind === 'lang') return '';
      const filled = kind === 'keyword' ? KEYWORDS.get(name) : kind === 'param' ? parameter(name) : example(name);
      if (filled === undefined) draft.warn(importText.unknownTemplate(template));
      return filled ?? template;
    },
  );
  setPage(draft, 'statement.md', [withPictures(draft, tree, task)]);
}

import type { TokenizerExtension } from 'marked';

/** A formula at the start of a text: its dollar signs, then its TeX. */
export const MATHS = /^(\$\$?)((?:\\[\s\S]|[^$\\])+?)\1/;

/** Makes each formula a token of its own, so that Markdown's marks mean nothing within it. */
export const FORMULAS: TokenizerExtension = {
  name: 'formula',
  level: 'inline',
  start: (source) => source.indexOf('$'),
  tokenizer(source) {
    const [raw] = MATHS.exec(source) ?? [];
    return raw === undefined ? undefined : { type: 'formula', raw };
  },
};

/** A line break between Chinese characters is not a space. */
export const CHINESE_BREAK = /(?<=[\u2e80-\u9fff\uff00-\uffef])\n(?=[\u2e80-\u9fff\uff00-\uffef])/g;

/** The fence is longer than any run of backticks inside, so the content stays text. */
export function fenced(kind: string, text: string): string {
  const fence = '`'.repeat((text.match(/`{3,}/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), 3));
  return `${fence}${kind}\n${text.trimEnd()}\n${fence}`;
}

const ENTITIES = new Map(
  Object.entries({
    lt: '<',
    gt: '>',
    amp: '&',
    quot: '"',
    nbsp: '\u00a0',
    emsp: '\u2003',
    le: '≤',
    ge: '≥',
    times: '×',
  }),
);

export function withNamedEntities(text: string): string {
  return text.replace(/&(\w+);/g, (whole, name: string) => ENTITIES.get(name) ?? whole);
}

import TurndownService from 'turndown';

const MATHS = /(\$\$[^$]+\$\$|\$[^$\n]+\$|\\\(.+?\\\)|\\\[.+?\\\])/;

const converter = new TurndownService({ headingStyle: 'atx', codeBlockStyle: 'fenced', bulletListMarker: '-' });
const escapeMarkdown = converter.escape.bind(converter);
const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

// Formulas are TeX, which escaping would break.
converter.escape = (text) =>
  text
    .split(MATHS)
    .map((part, index) =>
      index % 2 === 0 ? escapeMarkdown(part).replaceAll('<', '\\<') : part.replace(/^\\[([](.*)\\[)\]]$/, '$$$1$$'),
    )
    .join('');
converter
  .remove(['script', 'style'])
  .addRule('superscript', { filter: 'sup', replacement: (content) => `$^{${content}}$` })
  .addRule('subscript', { filter: 'sub', replacement: (content) => `$_{${content}}$` })
  .addRule('preformatted', {
    filter: 'pre',
    replacement: (_content, node) => `\n\n~~~~\n${node.textContent?.trimEnd()}\n~~~~\n\n`,
  })
  .addRule('cell', { filter: ['td', 'th'], replacement: (content) => ` ${oneLine(content).replaceAll('|', '\\|')} |` })
  .addRule('row', { filter: 'tr', replacement: (content) => `|${content}\n` })
  .addRule('table', {
    filter: 'table',
    replacement(content) {
      const [head = '|', ...rows] = content.split('\n').filter((line) => line.startsWith('|'));
      return `\n\n${[head, `|${' --- |'.repeat(head.split(/(?<!\\)\|/).length - 2)}`, ...rows].join('\n')}\n\n`;
    },
  });

/** What stands between `[md]` and `[/md]` is Markdown already. */
export function markdownOfHtml(html: string): string {
  return html
    .split(/\[md\]([\s\S]*?)(?:\[\/md\]|$)/)
    .map((part, index) => (index % 2 === 0 ? converter.turndown(part) : part))
    .join('\n\n')
    .replaceAll('\u00a0', ' ')
    .trim();
}

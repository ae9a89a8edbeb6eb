import type { Argument, Environment, Macro, Node } from '@unified-latex/unified-latex-types';
import { getParser } from '@unified-latex/unified-latex-util-parse';
import { KB } from '../../base/model/units.js';
import { exchangeText } from '../../base/text/exchange.js';
import { fenced } from '../../base/text/markdown.js';
import type { Draft } from './draft.js';
import { attach } from './pages.js';
import type { Tree } from './tree.js';

const LARGEST_TEX = 128 * KB;
const words = (list: string): string[] => list.split(' ');
const WRAPPERS = new Map([
  ...words('textbf bf').map((name) => [name, '**'] as const),
  ...words('emph textit textsl it em underline').map((name) => [name, '*'] as const),
  ...words('texttt tt t').map((name) => [name, '`'] as const),
]);
const SYMBOLS = new Map(
  Object.entries({
    ldots: '…',
    dots: '…',
    textellipsis: '…',
    textendash: '–',
    textemdash: '—',
    textbackslash: '\\\\',
    textasciitilde: '\\~',
    textless: '\\<',
    textgreater: '\\>',
    LaTeX: 'LaTeX',
    TeX: 'TeX',
    '\\': '  \n',
    newline: '  \n',
    par: '\n\n',
    ' ': ' ',
    ',': ' ',
    ';': ' ',
    quad: ' ',
    qquad: ' ',
    '-': '',
    '/': '',
    ss: 'ß',
    o: 'ø',
    aa: 'å',
    ae: 'æ',
    Input: '\n\n## Input\n\n',
    Output: '\n\n## Output\n\n',
  }),
);
const ACCENTS = new Map(Object.entries({ "'": '\u0301', '`': '\u0300', '^': '\u0302', '"': '\u0308', '~': '\u0303' }));
/** Layout that means nothing in Markdown. Their arguments go too. */
const IGNORED = words(
  'noindent centering hline cline toprule midrule bottomrule vspace hspace newpage clearpage medskip bigskip smallskip label small large Large footnotesize normalsize hfill vfill nextsample remainingsamples problemname pagebreak',
);
/** Only their last argument counts. */
const TRANSPARENT = words('text textrm textsf textsc textnormal mbox caption multicolumn textcolor');
const BLOCKS = words('center figure table quote flushleft minipage wrapfigure document');
const HEADED = words('Input Output Interaction');
const signatures = (list: Record<string, string>): Record<string, { signature: string }> =>
  Object.fromEntries(Object.entries(list).map(([name, signature]) => [name, { signature }]));
const parser = getParser({
  macros: signatures({
    problemname: 'm',
    illustration: 'm m m',
    includegraphics: 's o m',
    t: 'm',
    url: 'm',
    href: 'm m',
    cline: 'm',
    multicolumn: 'm m m',
    caption: 'm',
    ...Object.fromEntries([...ACCENTS.keys()].map((name) => [name, 'm'])),
  }),
  environments: signatures({ wrapfigure: 'o m m' }),
});

const tidy = (text: string): string => text.replace(/[ \t]*\n[ \t]*\n\s*?(?= *\S)/g, '\n\n').trim();
const escaped = (text: string): string => text.replace(/[*_<[\]|#]/g, '\\$&');

class Converter {
  constructor(
    private readonly draft: Draft,
    private readonly shelf: Tree,
    private readonly source: string,
  ) {}

  render(nodes: readonly Node[]): string {
    let text = '';
    for (const [index, node] of nodes.entries()) {
      // A switch such as `\bf` holds to the end of its group.
      const isSwitch = node.type === 'macro' && WRAPPERS.has(node.content) && !node.args?.length;
      if (isSwitch) return text + this.wrapped(node.content, nodes.slice(index + 1));
      const piece = this.node(node);
      text += text.endsWith('\n') && node.type === 'whitespace' ? '' : piece;
    }
    return text;
  }

  private raw({ position }: Node): string {
    return this.source.slice(position?.start.offset ?? 0, position?.end.offset ?? 0);
  }

  private literal(nodes: readonly Node[] = []): string {
    return this.render(nodes).replace(/\\(.)/g, '$1').trim();
  }

  private wrapped(name: string, nodes: readonly Node[]): string {
    const mark = WRAPPERS.get(name) ?? '';
    const inner = mark === '`' ? this.literal(nodes) : this.render(nodes).trim();
    return inner === '' ? '' : mark + inner + mark;
  }

  private node(node: Node): string {
    switch (node.type) {
      case 'string':
        return node.content === '~' ? ' ' : escaped(node.content);
      case 'whitespace':
        return ' ';
      case 'comment':
        return node.leadingWhitespace ? ' ' : '';
      case 'parbreak':
        return '\n\n';
      case 'inlinemath':
        return `$${this.raw(node)
          .replace(/^(\$|\\\()|(\$|\\\))$/g, '')
          .replace(/\s+/g, ' ')
          .trim()}$`;
      case 'displaymath':
        return `\n\n$$${this.raw(node).slice(2, -2).replace(/\s+/g, ' ').trim()}$$\n\n`;
      case 'mathenv':
        return `\n\n$$${this.raw(node).replace(/\s+/g, ' ')}$$\n\n`;
      case 'verb':
        return `\`${node.content}\``;
      case 'verbatim':
        return `\n\n${fenced('', node.content.replace(/^\n/, ''))}\n\n`;
      case 'macro':
        return this.macro(node);
      case 'environment':
        return `\n\n${this.environment(node)}\n\n`;
      default:
        return this.render(node.content);
    }
  }

  private macro({ content: name, args = [] }: Macro): string {
    const content = (argument: Argument | undefined): Node[] => argument?.content ?? [];
    const last = content(args.at(-1));
    if (IGNORED.includes(name)) return '';
    if (WRAPPERS.has(name)) return this.wrapped(name, last);
    if (TRANSPARENT.includes(name)) return this.render(last);
    if (ACCENTS.has(name))
      return last.length > 0
        ? this.render(last)
            .replace(/^./, `$&${ACCENTS.get(name)}`)
            .normalize()
        : escaped(name);
    if (/^(sub)*section$|^paragraph$/.test(name))
      return `\n\n${name === 'section' ? '##' : '###'} ${this.render(last).trim()}\n\n`;
    if (name === 'includegraphics') return `![](${attach(this.draft, this.shelf, this.literal(last))})`;
    if (name === 'illustration')
      return `\n\n![](${attach(this.draft, this.shelf, this.literal(content(args[1])))})\n\n${this.render(last)}\n\n`;
    if (name === 'url') return `<${this.literal(last)}>`;
    if (name === 'href') return `[${this.render(last)}](${this.literal(content(args.at(-2)))})`;
    if (name === 'footnote') return ` (${this.render(last).trim()})`;
    const symbol = SYMBOLS.get(name) ?? (/^[$%&#_{}]$/.test(name) ? `\\${name}` : undefined);
    if (symbol !== undefined) return symbol;
    this.draft.warn(exchangeText.texMacro(`\\${name}`));
    return /command$|^def$/.test(name)
      ? ''
      : `\\\\${name}${args.map((each) => ` ${this.render(each.content)}`).join('')}`;
  }

  private environment({ env, content }: Environment): string {
    if (env === 'tabular') return this.table(content);
    if (['itemize', 'enumerate', 'description'].includes(env)) {
      const items = content.flatMap((node) =>
        node.type === 'macro' && node.content === 'item' ? [node.args ?? []] : [],
      );
      const texts = items.map((parts) => tidy(parts.map((part) => this.render(part.content).trim()).join(' ')));
      return texts
        .map((text, index) => `${env === 'enumerate' ? `${index + 1}.` : '-'} ${text.replace(/\n(?=.)/g, '\n   ')}`)
        .join('\n');
    }
    if (HEADED.includes(env)) return `## ${env}\n\n${this.render(content).trim()}`;
    if (!BLOCKS.includes(env)) this.draft.warn(exchangeText.texMacro(`\\begin{${env}}`));
    return env === 'tikzpicture' ? '' : this.render(content).trim();
  }

  private table(content: readonly Node[]): string {
    const cells: Node[][][] = [[[]]];
    for (const node of content) {
      if (node.type === 'macro' && node.content === '\\') cells.push([[]]);
      else if (node.type === 'string' && node.content === '&') cells.at(-1)?.push([]);
      else cells.at(-1)?.at(-1)?.push(node);
    }
    const cellText = (cell: Node[]): string =>
      this.render(cell)
        .replace(/\s+/g, ' ')
        .replace(/(?<!\\)\|/g, '\\vert ')
        .trim();
    const [head = [], ...rows] = cells.map((row) => row.map(cellText)).filter((row) => row.join('') !== '');
    return [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
  }
}

/** The TeX that statements commonly use. What it does not know is named in a warning, and stays readable. */
export function markdownOfTex(draft: Draft, shelf: Tree, tex: string): string {
  const source = tex.replace(/(?<!\\)``(.*?)''/g, '“$1”');
  const ligatures = (text: string): string =>
    text.replace(/\\<\\<(.*?)>>/g, '«$1»').replace(/(?<=[^\s|-]) ?--- ?(?=[^\s|-])/g, ' — ');
  try {
    if (source.length <= LARGEST_TEX)
      return ligatures(tidy(new Converter(draft, shelf, source).render(parser.parse(source).content)));
  } catch {
    // The source itself is still a statement that can be read.
  }
  draft.warn(exchangeText.texUnread);
  return fenced('tex', tex);
}

import { Marked, type MarkedToken, type Token, type Tokens } from 'marked';
import { exportText } from '../../../base/text/exporting.js';
import { CHINESE_BREAK, FORMULAS, MATHS, withNamedEntities } from '../../../base/text/markdown.js';
import { clip, readable } from '../../../base/text/printable.js';
import type { Draft } from '../draft.js';
import { safeMaths } from './write-maths.js';

const markdown = new Marked({ extensions: [FORMULAS] });

const NAMED = new Map(
  Object.entries({
    '\\': '\\textbackslash{}',
    '^': '\\textasciicircum{}',
    '~': '\\textasciitilde{}',
    '<': '\\textless{}',
    '>': '\\textgreater{}',
    '|': '\\textbar{}',
    // After \item or a line break, these would be arguments.
    '[': '{[}',
    '*': '{*}',
    // The usual text font lacks these.
    '≤': '$\\le$',
    '≥': '$\\ge$',
    '≠': '$\\ne$',
  }),
);
/** LaTeX nests lists no deeper. */
const DEEPEST_LIST = 4;

function escaped(text: string): string {
  return readable(text)
    .replace(/[\\^~<>|[*{}$&#_%≤≥≠]/g, (character) => NAMED.get(character) ?? `\\${character}`)
    .replace(/([-'`])(?=\1)/g, '$1{}');
}

const typewritten = (text: string): string => `\\texttt{${escaped(text).replace(/\s/g, '\\ ')}}`;
const environment = (name: string, body: string): string => `\\begin{${name}}\n${body}\n\\end{${name}}`;
const isStandard = (token: Token): token is MarkedToken => token.type !== 'formula';

class Typesetter {
  /** `pictures` are the links that lead to a file of the package. */
  constructor(
    private readonly draft: Draft,
    private readonly pictures: ReadonlySet<string>,
  ) {}

  blocks(tokens: readonly Token[], depth: number): string {
    return tokens
      .filter(isStandard)
      .map((token) => this.block(token, depth))
      .filter(Boolean)
      .join('\n\n');
  }

  private block(token: MarkedToken, depth: number): string {
    switch (token.type) {
      case 'space':
      case 'def':
        return '';
      case 'hr':
        return '\\bigskip';
      case 'heading':
        return `\\${token.depth > 2 ? 'sub' : ''}section*{${this.inline(token.tokens)}}`;
      case 'code':
        // Only \end could end a verbatim block early.
        return token.text.includes('\\end')
          ? environment('flushleft', token.text.split('\n').map(typewritten).join('\\mbox{}\\\\\n'))
          : environment('verbatim', readable(token.text).replaceAll('\t', '    '));
      case 'blockquote':
        return this.nested('quote', this.blocks(token.tokens, depth + 1), depth);
      case 'list': {
        const mark = depth < DEEPEST_LIST ? '\\item ' : '';
        const items = token.items.map((item) => mark + this.blocks(item.tokens, depth + 1));
        return this.nested(token.ordered ? 'enumerate' : 'itemize', items.join('\n'), depth);
      }
      case 'table':
        return this.table(token);
      default:
        return this.inline([token]);
    }
  }

  private nested(name: string, body: string, depth: number): string {
    return depth < DEEPEST_LIST && body !== '' ? environment(name, body) : body;
  }

  private table({ header, rows, align }: Tokens.Table): string {
    const lines = [header, ...rows].map((row) => `${row.map(({ tokens }) => this.inline(tokens)).join(' & ')} \\\\`);
    const columns = align.map((each) => each?.[0] ?? 'l').join('|');
    return environment(
      'center',
      `\\begin{tabular}{|${columns}|}\n\\hline\n${lines.join('\n\\hline\n')}\n\\hline\n\\end{tabular}`,
    );
  }

  private inline(tokens: readonly Token[]): string {
    return tokens.map((token) => (isStandard(token) ? this.span(token) : this.maths(token.raw))).join('');
  }

  private span(token: MarkedToken): string {
    switch (token.type) {
      case 'strong':
        return `\\textbf{${this.inline(token.tokens)}}`;
      case 'em':
        return `\\emph{${this.inline(token.tokens)}}`;
      case 'del':
        return `\\sout{${this.inline(token.tokens)}}`;
      case 'codespan':
        return typewritten(token.text);
      case 'br':
        return '\\mbox{}\\newline\n';
      case 'link':
        return token.text === token.href
          ? typewritten(token.href)
          : `${this.inline(token.tokens)} (${typewritten(token.href)})`;
      case 'image':
        if (this.pictures.has(token.href) && /\.(png|jpe?g|pdf)$/.test(token.href))
          return `\\includegraphics[width=0.6\\textwidth]{${token.href}}`;
        this.draft.warn(exportText.pictureAsText(clip(token.href, 80)));
        return escaped(token.text);
      default: {
        if ('tokens' in token && token.tokens) return this.inline(token.tokens);
        const text = token.type === 'text' ? withNamedEntities(token.text) : 'text' in token ? token.text : token.raw;
        return escaped(text.replace(CHINESE_BREAK, '')).replace(/\s*\n\s*/g, '\n');
      }
    }
  }

  private maths(raw: string): string {
    const [, dollars, formula] = MATHS.exec(raw) ?? [];
    const safe = safeMaths(formula ?? '');
    if (safe !== undefined) return dollars === '$$' ? `\\[${safe}\\]` : `$${safe}$`;
    this.draft.warn(exportText.formulaAsText(clip(raw, 60)));
    return typewritten(raw);
  }
}

/** A legacy package's statement. Nothing that its author wrote becomes a command, but for harmless formulas. */
export function texOfMarkdown(draft: Draft, title: string, source: string, pictures: ReadonlySet<string>): string {
  const name = readable(title).replace(/\s+/g, ' ');
  const body = new Typesetter(draft, pictures).blocks(markdown.lexer(source), 0);
  return `%% plainproblemname: ${name}\n\\problemname{${escaped(name)}}\n\n${body}\n`;
}

const SYMBOLS: Readonly<Record<string, string>> = {
  le: '≤',
  leq: '≤',
  leqslant: '≤',
  ge: '≥',
  geq: '≥',
  geqslant: '≥',
  ne: '≠',
  neq: '≠',
  lt: '<',
  gt: '>',
  approx: '≈',
  equiv: '≡',
  times: '×',
  cdot: '·',
  div: '÷',
  pm: '±',
  oplus: '⊕',
  sim: '~',
  mid: '|',
  dots: '…',
  ldots: '…',
  cdots: '…',
  infty: '∞',
  to: '→',
  rightarrow: '→',
  leftarrow: '←',
  in: '∈',
  sum: 'Σ',
  prod: 'Π',
  pi: 'π',
  sqrt: '√',
  lfloor: '⌊',
  rfloor: '⌋',
  lceil: '⌈',
  rceil: '⌉',
  bmod: 'mod',
  left: '',
  right: '',
  quad: ' ',
};

const SCRIPTS = {
  '^': ['0123456789+-()ni', '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿⁱ'],
  _: ['0123456789+-()ijkmn', '₀₁₂₃₄₅₆₇₈₉₊₋₍₎ᵢⱼₖₘₙ'],
} as const;

function script(sign: '^' | '_', content: string): string {
  const [plain, raised] = SCRIPTS[sign];
  const characters = [...content.replaceAll(' ', '')];
  if (characters.every((each) => plain.includes(each)))
    return characters.map((each) => raised[plain.indexOf(each)]).join('');
  return sign === '_' ? `[${content}]` : characters.length === 1 ? `^${content}` : `^(${content})`;
}

function grouped(content: string): string {
  return /^\w+$/.test(content) ? content : `(${content})`;
}

/** The TeX that statements commonly use, as plain characters. An unknown command keeps its name. */
export function plainMaths(tex: string): string {
  return tex
    .replace(/\\(?:text\w*|math\w+|operatorname)\{([^{}]*)\}/g, '$1')
    .replace(/([_^])(?:\{([^{}]*)\}|(\w))/g, (_whole, sign: '^' | '_', group?: string, single?: string) =>
      script(sign, group ?? single ?? ''),
    )
    .replace(
      /\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}/g,
      (_whole, top: string, bottom: string) => `${grouped(top)}/${grouped(bottom)}`,
    )
    .replace(/\\([a-zA-Z]+)/g, (_whole, name: string) => (Object.hasOwn(SYMBOLS, name) ? SYMBOLS[name] : name))
    .replace(/(?<!\\)\{([^{}]*)\}/g, (_whole, content: string) => (content === ',' ? ',' : grouped(content)))
    .replace(/\\([,; !])|\\(.)/g, (_whole, space?: string, literal?: string) => (space ? ' ' : (literal ?? '')));
}

const words = (list: string): string[] => list.trim().split(/\s+/);

/** Commands of LaTeX and the AMS packages that only draw. Any other might read a file or run code. */
const DRAWING = new Set(
  words(`
  alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa lambda mu nu xi pi rho sigma tau upsilon
  phi varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega ell infty partial nabla prime
  le leq leqslant ge geq geqslant ne neq ll gg sim simeq approx cong equiv propto prec succ preceq succeq mid nmid not
  perp parallel in notin ni subset subseteq subsetneq supset supseteq cup cap setminus emptyset varnothing
  times div cdot pm mp ast star circ bullet oplus ominus otimes odot land lor wedge vee neg lnot forall exists
  dots ldots cdots vdots ddots to gets mapsto leftarrow rightarrow leftrightarrow uparrow downarrow Leftarrow Rightarrow
  Leftrightarrow longrightarrow Longrightarrow iff implies angle triangle square backslash colon
  sum prod int bigcup bigcap bigoplus bigvee bigwedge limits lim min max sup inf gcd log ln lg exp sin cos tan arcsin
  arccos arctan det deg dim arg mod bmod pmod operatorname frac dfrac tfrac binom dbinom choose sqrt substack
  overline underline overbrace underbrace overrightarrow overset underset hat widehat bar vec tilde widetilde dot
  left right big Big bigl bigr Bigl Bigr bigg Bigg lfloor rfloor lceil rceil langle rangle lbrace rbrace lvert rvert
  vert Vert text textbf textit textrm texttt mathrm mathbf mathit mathtt mathsf mathbb mathcal boldsymbol rm bf tt
  displaystyle textstyle quad qquad`),
);
const ENVIRONMENT = /\\(begin|end)\{(cases|aligned|array|[pbv]?matrix)\}/;
const TOKEN = new RegExp(`${ENVIRONMENT.source}|\\\\[a-zA-Z]+|\\\\[^]|[^]`, 'g');

/** What the page's renderer knows and LaTeX does not. */
const SPELLINGS = new Map(
  Object.entries({
    '\\lt': '<',
    '\\gt': '>',
    '≤': '\\le ',
    '≥': '\\ge ',
    '≠': '\\ne ',
    '×': '\\times ',
    '…': '\\ldots ',
    '\n': ' ',
  }),
);

/** The formula as LaTeX, or nothing unless it surely stays within its dollar signs and does nothing but draw. */
export function safeMaths(formula: string): string | undefined {
  const tokens = formula.match(TOKEN) ?? [];
  const open: string[] = [];
  for (const token of tokens.filter((each) => !SPELLINGS.has(each))) {
    const closer = token === '{' ? '}' : token === '\\left' ? '\\right' : token.replace(/^\\begin(?=\{)/, '\\end');
    if (closer !== token) open.push(closer);
    else if (/^(\}|\\right|\\end\{.*)$/.test(token)) {
      if (open.pop() !== token) return undefined;
    } else if (token === '&' || token === '\\\\') {
      if (!open.at(-1)?.startsWith('\\end')) return undefined;
    } else if (!(DRAWING.has(token.slice(1)) || /^(\\[ ,;:!{}|%#&$_]|[^\\%#$\p{Cc}])$/u.test(token))) return undefined;
  }
  // To TeX, ^^5c is a backslash.
  if (open.length > 0 || /\^\^|(?<!\\)[_^]\s*$/.test(formula)) return undefined;
  return tokens.map((token) => SPELLINGS.get(token) ?? token).join('');
}

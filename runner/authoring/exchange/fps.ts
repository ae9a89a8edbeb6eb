import { slice } from '../../base/files/bytes.js';
import { withBytes } from '../../base/files/read.js';
import { verbatim } from '../../base/model/text.js';
import { KB, MB } from '../../base/model/units.js';
import { exchangeText } from '../../base/text/exchange.js';
import { fenced } from '../../base/text/markdown.js';
import { Draft, type DraftCase } from './draft.js';
import { safePath } from './names.js';
import { linkTo, setPage } from './pages.js';
import {
  adoptReference,
  carryCheckerProgram,
  carrySolution,
  type Host,
  type Sources,
  withHeaders,
} from './programs.js';
import type { Tree } from './tree.js';
import type { XmlElement } from './xml.js';

const { what, headings } = exchangeText;
const EXTENSIONS = new Map(
  Object.entries({
    c: '.c',
    clang: '.c',
    'c++': '.cpp',
    'clang++': '.cpp',
    cpp: '.cpp',
    java: '.java',
    python: '.py',
    python3: '.py',
    javascript: '.js',
    go: '.go',
  }),
);

export function isFpsFile(tree: Tree, name: string): boolean {
  return (
    /\.xml$/i.test(name) &&
    withBytes(tree.data(name), (bytes) =>
      /<(!DOCTYPE )?fps\b/.test(
        slice(bytes, 0, 8 * KB)
          .toString('latin1')
          .replaceAll('\0', ''),
      ),
    )
  );
}

function programOf(
  tree: Tree,
  { text, attributes: { language = 'C++' } }: Pick<XmlElement, 'text' | 'attributes'>,
  stem: string,
  host: Host,
): Sources | undefined {
  const extension = EXTENSIONS.get(language.toLowerCase());
  const isPython2 = extension === '.py' && /\braw_input\(|^\s*print [^(]/m.test(text);
  return extension === undefined || isPython2 ? undefined : withHeaders(stem + extension, text, [tree], host);
}

/** Inputs and answers pair by position. Some exports write both as inputs, by turns. */
function casesOf(tree: Tree, item: XmlElement, kind: 'test' | 'sample'): DraftCase[] {
  const [first, second] = [item.all(`${kind}_input`), item.all(`${kind}_output`)];
  const byTurns = (side: number): XmlElement[] => first.filter((_, index) => index % 2 === side);
  const [inputs, outputs] = second.length === 0 && kind === 'test' ? [byTurns(0), byTurns(1)] : [first, second];
  if (kind === 'test' && inputs.length !== outputs.length)
    tree.fail(exchangeText.lacks(inputs.length < outputs.length ? 'test_input' : 'test_output'));
  return outputs.map((output, index) => ({
    name: inputs[index]?.attributes.name?.replace(/\.in$/, '') || `${kind === 'sample' ? 'sample-' : ''}${index + 1}`,
    sample: kind === 'sample',
    input: { text: inputs[index]?.text ?? '' },
    output: { text: output.text },
  }));
}

const textIn = (data: DraftCase['output']): string => (data && 'text' in data ? data.text.trim() : '');

async function carryStatement(draft: Draft, item: XmlElement, samples: readonly DraftCase[]): Promise<void> {
  const { markdownOfHtml } = await import('./html.js');
  const pictures = item.all('img').map((picture, index) => {
    const path = safePath(
      `files/${index + 1}${/\.(png|jpe?g|gif|svg|webp)$/i.exec(picture.value('src'))?.[0] ?? '.png'}`,
    );
    draft.files.set(path, { bytes: Buffer.from(picture.value('base64'), 'base64') });
    return [picture.value('src'), linkTo(path)];
  });
  const locale = /\p{Script=Han}/u.test(item.value('description') + item.value('title')) ? 'zh' : 'en';
  const section = (name: string, heading?: keyof typeof headings): string => {
    const body = markdownOfHtml(
      pictures.reduce(
        (html, [source, link]) => (source === '' ? html : html.replaceAll(source, link)),
        item.value(name),
      ),
    );
    return heading && body !== '' ? `## ${headings[heading][locale]}\n\n${body}` : body;
  };
  const shown = samples.flatMap(({ input, output }) => [
    fenced('input', textIn(input)),
    fenced('output', textIn(output)),
  ]);
  setPage(draft, 'statement.md', [
    section('description'),
    section('input', 'input'),
    section('output', 'output'),
    ...shown,
    section('hint', 'notes'),
  ]);
}

export async function readFpsItem(tree: Tree, item: XmlElement, host: Host): Promise<Draft> {
  const title = item.value('title');
  const draft = new Draft(title, 'FPS file');
  const present = (name: string): XmlElement | undefined => item.all(name).find(({ text }) => text.trim() !== '');
  const addsCode = ({ text, attributes: { language = 'C++' } }: XmlElement): boolean =>
    EXTENSIONS.has(language.toLowerCase()) &&
    text.replace(/\/\/.*|\/\*[\s\S]*?\*\/|^#(?![ \t]*(include|define|pragma)).*/gm, '').trim() !== '';
  for (const {
    attributes: { language = 'C++' },
  } of [...item.all('prepend'), ...item.all('append')].filter(addsCode)) {
    // Where C++ takes whole programs, the problem is an ordinary one that offers some languages a frame.
    if (/\+\+|cpp/i.test(language)) tree.fail(exchangeText.refused(what.addedCode));
    draft.warn(exchangeText.leftOut(what.frame(language)));
  }
  if (present('interactor')) tree.fail(exchangeText.refused(what.kind('interactor')));
  const limit = (name: string, small: string, smallUnit: number, unit: number): number | undefined => {
    const value =
      Number(item.value(name)) * (item.first(name)?.attributes.unit?.toLowerCase() === small ? smallUnit : unit);
    return value >= 0 ? Math.round(value) || undefined : tree.fail(exchangeText.badValue(name, item.value(name)));
  };
  draft.title = title === '' ? undefined : verbatim(title);
  draft.limits = { timeMs: limit('time_limit', 'ms', 1, 1000), memoryBytes: limit('memory_limit', 'kb', KB, MB) };
  const samples = casesOf(tree, item, 'sample').filter(({ output }) => textIn(output) !== '');
  const tests = casesOf(tree, item, 'test');
  // A sample is typed for people and may not be valid data, so it is judged only where a test repeats it.
  const isShown = (test: DraftCase): boolean => samples.some(({ input }) => textIn(input) === textIn(test.input));
  draft.cases = tests.length > 0 ? tests.map((test) => ({ ...test, sample: isShown(test) })) : samples;
  if (tests.length === 0) draft.warn(exchangeText.onlySamples);
  const checker = present('spj') ?? present('tpj');
  if (checker) {
    carryCheckerProgram(
      draft,
      'checker',
      tree,
      `${checker.name} (${checker.attributes.language})`,
      programOf(tree, checker, checker.name, host),
    );
    draft.convention = checker.name === 'tpj' || checker.text.includes('testlib.h') ? 'testlib' : 'hustoj';
  }
  const solutions = item.all('solution').filter(({ text }) => text.trim() !== '');
  const programs = solutions.map(({ text, attributes }, index) => {
    const [before, after] = ['prepend', 'append'].map(
      (name) => item.all(name).find((each) => each.attributes.language === attributes.language)?.text ?? '',
    );
    const isWhole = /\bmain\s*\(/.test(text) || before + after === '';
    return programOf(
      tree,
      { attributes, text: isWhole ? text : [before, text, after].join('\n') },
      `solution-${index + 1}`,
      host,
    );
  });
  for (const [index, sources] of programs.entries())
    carrySolution(draft, `solution (${solutions[index].attributes.language})`, 'solutions', sources, {
      verdicts: ['AC'],
    });
  if (!checker)
    adoptReference(
      draft,
      programs.find((each) => each?.main.endsWith('.cpp')),
    );
  await carryStatement(draft, item, samples);
  return draft;
}

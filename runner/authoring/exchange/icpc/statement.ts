import type { Text } from '../../../base/model/text.js';
import { fenced } from '../../../base/text/markdown.js';
import type { Draft } from '../draft.js';
import { pageFiles, setPage, setPdfStatement, withPictures } from '../pages.js';
import type { Tree } from '../tree.js';
import type { Package } from './layout.js';

/** By language, with Markdown ahead of TeX. */
function pagesIn(folder: Tree | undefined, stem: string): Map<string, string> {
  const pages = new Map<string, string>();
  for (const name of folder?.files.toReversed() ?? []) {
    const match = new RegExp(`^${stem}(?:\\.([\\w-]+))?\\.(md|tex)$`).exec(name);
    if (match) pages.set(match[1] ?? '', name);
  }
  return pages;
}

async function carryPages(
  draft: Draft,
  pack: Package,
  folder: Tree,
  stem: string,
  page: string,
  ending: readonly string[],
): Promise<void> {
  const pages = pagesIn(folder, stem);
  for (const [file, language] of pageFiles(page, [...pages.keys()])) {
    const name = pages.get(language) ?? '';
    const source = pack.withConstants(folder.text(name)).replace(/\{\{(nextsample|remainingsamples)\}\}/g, '');
    const body = name.endsWith('.md')
      ? withPictures(draft, folder, source)
      : (await import('../tex.js')).markdownOfTex(draft, folder, source);
    setPage(draft, file, [body, ...ending]);
  }
}

function titleOf({ settings, extras }: Package, folder: Tree | undefined, ini: string): Text | undefined {
  const names = settings.field('name')?.isMap ? settings.map('name') : extras.field('title') && extras.map('title');
  const pages = pagesIn(folder, 'problem');
  const [[, language = ''] = []] = pageFiles('', [...pages.keys()]);
  const source = pages.has(language) ? (folder?.text(pages.get(language) ?? '') ?? '') : '';
  const en =
    (names ? (names.text('en') ?? names.text(names.keys[0])) : settings.text('name')) ??
    /^%%\s*plainproblemname:\s*(.+)|\\problemname\{(.+)\}/m.exec(source)?.slice(1).join('').trim() ??
    /^\s*name\s*=\s*['"]?(.+?)['"]?\s*$/m.exec(ini)?.[1];
  return en ? { en, zh: names?.text(names.keys.find((key) => key.startsWith('zh')) ?? '') ?? en } : undefined;
}

export async function carryStatement(draft: Draft, pack: Package, ini: string): Promise<void> {
  const { tree } = pack;
  const folder = tree.folder('statement') ?? tree.folder('problem_statement');
  const [samples, solution] = [tree.folder('data/sample'), tree.folder('solution')];
  const dialogues =
    samples?.files
      .filter((name) => name.endsWith('.interaction'))
      .map((name) => fenced('dialogue', samples.text(name))) ?? [];
  draft.title = titleOf(pack, folder, ini);
  if (folder) await carryPages(draft, pack, folder, 'problem', 'statement', dialogues);
  // Solutions in TeX are mostly slides.
  if (solution?.files.every((name) => !name.endsWith('.tex')))
    await carryPages(draft, pack, solution, 'solution', 'editorial', []);
  const shelf = [folder, tree].find((each) => each?.files.some((name) => name.endsWith('.pdf')));
  const pdf = shelf?.files.find((name) => /^problem.*\.pdf$/.test(name));
  if (shelf && pdf && pagesIn(folder, 'problem').size === 0) setPdfStatement(draft, shelf, pdf);
}

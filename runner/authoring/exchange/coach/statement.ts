import { posix } from 'node:path';
import { sizeOf } from '../../../base/files/read.js';
import type { Limits } from '../../../base/model/problem.js';
import { verbatim } from '../../../base/model/text.js';
import { GB, KB, MB } from '../../../base/model/units.js';
import { importText } from '../../../base/text/importing.js';
import { fenced } from '../../../base/text/markdown.js';
import type { Draft } from '../draft.js';
import { attach, setPage, withPictures } from '../pages.js';
import type { Companion } from './roles.js';

/** Those that read best come first. The rest can only be linked to. */
const READABLE = ['.md', '.markdown', '.html', '.htm', '.tex', '.txt'];
const LARGEST_PAGE = MB;
const TIME =
  /(?:time\s*limit|时间限制|时限)[^\d\n]{0,24}\n{0,2}[^\d\n]{0,6}(\d+(?:\.\d+)?)[\s$]*(ms|millisec|毫秒|s|秒)/gi;
const MEMORY = /(?:memory\s*limit|内存限制|空间限制)[^\d\n]{0,24}\n{0,2}[^\d\n]{0,6}(\d+(?:\.\d+)?)[\s$]*([kmg])/gi;
const UNITS: Readonly<Record<string, number>> = { s: 1000, 秒: 1000, k: KB, m: MB, g: GB };

const endingOf = ({ name }: Companion): string => posix.extname(name).toLowerCase();
const isReadable = (page: Companion): boolean =>
  READABLE.includes(endingOf(page)) && sizeOf(page.tree.data(page.name)) <= LARGEST_PAGE;

async function markdownOf(draft: Draft, page: Companion): Promise<string> {
  const { tree, name } = page;
  const [shelf, text, ending] = [tree.folder(posix.dirname(name)) ?? tree, tree.text(name), endingOf(page)];
  if (ending === '.txt') return text.trim() && fenced('text', text);
  if (ending === '.tex') return (await import('../tex.js')).markdownOfTex(draft, shelf, text);
  return withPictures(
    draft,
    shelf,
    ending.startsWith('.htm') ? (await import('../html.js')).markdownOfHtml(text) : text,
  );
}

/** Takes the best of these for each language, and gives those that it took. */
async function carryPage(
  draft: Draft,
  page: 'statement' | 'editorial',
  files: readonly Companion[],
): Promise<Companion[]> {
  const readable = files
    .filter(isReadable)
    .sort((left, right) => READABLE.indexOf(endingOf(left)) - READABLE.indexOf(endingOf(right)));
  const taken: Companion[] = [];
  for (const file of readable) {
    const target = /\p{Script=Han}/u.test(file.tree.text(file.name)) ? `${page}.zh.md` : `${page}.md`;
    if (draft.files.has(target)) continue;
    setPage(draft, target, [await markdownOf(draft, file)]);
    if (draft.files.has(target)) taken.push(file);
  }
  if (taken.length > 0) return taken;
  const documents = files.filter((each) => !isReadable(each));
  const links = documents.map(({ tree, name }) => `[${posix.basename(name)}](${attach(draft, tree, name)})`);
  setPage(draft, `${page}.md`, links);
  return documents;
}

/** A limit counts only if the statement gives just one. */
function limitIn(text: string, pattern: RegExp): number | undefined {
  const found = new Set(
    [...text.matchAll(pattern)].map(([, amount, unit]) =>
      Math.round(Number(amount) * (UNITS[unit.toLowerCase()] ?? 1)),
    ),
  );
  return (found.size === 1 && [...found][0]) || undefined;
}

const hasPage = (draft: Draft, page: string): boolean => ['.md', '.zh.md'].some((end) => draft.files.has(page + end));

/** Brings the statement and the editorial, where the draft has none. Gives the files used and the limits stated. */
export async function carryPages(
  draft: Draft,
  companions: readonly Companion[],
): Promise<{ used: Companion[]; limits: Partial<Limits> }> {
  const [named, others, editorials] = ['statement', 'page', 'editorial'].map((role) =>
    companions.filter((each) => each.role === role),
  );
  const readme = others.filter(({ name }) => /(^|\/)readme\./i.test(name));
  const stems = new Set(others.map(({ name }) => posix.parse(name).name));
  const likely = named.length > 0 ? named : readme.length > 0 ? readme : stems.size === 1 ? others : [];
  const statements = hasPage(draft, 'statement') ? [] : await carryPage(draft, 'statement', likely);
  for (const file of statements)
    draft.warn(isReadable(file) ? importText.readAsStatement(file.shown) : importText.linkedStatement(file.shown));
  const text = statements.flatMap((each) => (isReadable(each) ? each.tree.text(each.name) : [])).join('\n');
  const title = /^\s*# +(.+?)[ #]*$/m.exec(text.trimStart().split('\n', 1)[0])?.[1];
  if (title && !/^(题目描述|题目背景|description|statement|problem)$/i.test(title)) draft.title ??= verbatim(title);
  return {
    used: [...statements, ...(await carryPage(draft, 'editorial', editorials))],
    limits: { timeMs: limitIn(text, TIME), memoryBytes: limitIn(text, MEMORY) },
  };
}

import { posix } from 'node:path';
import { exchangeText } from '../../base/text/exchange.js';
import type { Draft } from './draft.js';
import { safePath } from './names.js';
import type { Tree } from './tree.js';

const IMAGE_ENDINGS = ['', '.png', '.jpg', '.jpeg', '.svg', '.gif', '.pdf'];

/** Picks, of a package's languages, those for `PAGE.md` and `PAGE.zh.md`. */
export function pageFiles(page: string, languages: readonly string[]): [file: string, language: string][] {
  const chinese = languages.find((each) => /^(zh|chinese)/i.test(each));
  const other =
    languages.find((each) => /^(en|$)/i.test(each)) ?? (chinese === undefined ? languages.at(0) : undefined);
  const all: [string, string | undefined][] = [
    [`${page}.md`, other],
    [`${page}.zh.md`, chinese],
  ];
  return all.flatMap(([file, language]) => (language === undefined ? [] : [[file, language]]));
}

export function linkTo(path: string): string {
  return encodeURI(path).replace(/[()#]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);
}

/** Copies a file that a page refers to, and returns the link to it. */
export function attach(draft: Draft, shelf: Tree | undefined, name: string): string {
  const found = IMAGE_ENDINGS.map((ending) => name + ending).find((each) => shelf?.has(each));
  const path = safePath(posix.join('files', (found ?? name).replaceAll('..', '_')));
  if (shelf && found) draft.files.set(path, shelf.data(found));
  else draft.warn(exchangeText.noPicture(name));
  return linkTo(path);
}

/** Markdown whose own pictures are copied along. */
export function withPictures(draft: Draft, shelf: Tree, markdown: string): string {
  return markdown.replace(/(!\[[^\]\n]*\]\()(?![a-z]+:|\/)([^)\s]+)/gi, (_whole, opening: string, link: string) => {
    const decoded = new URLSearchParams(`name=${link.replace(/[+&]/g, encodeURIComponent)}`).get('name') ?? link;
    return opening + attach(draft, shelf, decoded);
  });
}

export function setPage(draft: Draft, file: string, parts: readonly string[]): void {
  const text = parts
    .map((part) => part.trim())
    .filter(Boolean)
    .join('\n\n');
  if (text !== '') draft.files.set(file, { text: `${text}\n` });
}

/** A statement that exists only as a PDF. */
export function setPdfStatement(draft: Draft, tree: Tree, name: string): void {
  setPage(draft, 'statement.md', [`[${posix.basename(name)}](${attach(draft, tree, name)})`]);
  draft.warn(exchangeText.onlyPdf);
}

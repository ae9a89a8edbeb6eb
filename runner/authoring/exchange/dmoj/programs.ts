import { posix } from 'node:path';
import type { Field } from '../../../base/document/field.js';
import { exchangeText } from '../../../base/text/exchange.js';
import type { Content } from '../draft.js';
import type { ForeignMap } from '../foreign-yaml.js';
import { C_FAMILY, fileProgram, type Host, type Sources } from '../programs.js';
import type { Tree } from '../tree.js';

/** Flags that choose a standard, warnings or speed, and not behaviour. */
const HARMLESS_FLAG = /^-(O\w*|W[\w=-]*|w|g|s|std=.*|lm|static|pipe|march=.*)$/;
const UNBUFFERED_C = `#include <stdio.h>
__attribute__((constructor)) static void unbuffer_stdout(void) { setvbuf(stdout, NULL, _IONBF, 0); }
`;
const UNBUFFERED_PYTHON = "__import__('sys').stdout.reconfigure(line_buffering=True)\n";

export const namesIn = (field: Field): string[] => (field.isList ? field.list() : [field]).map((each) => each.text());

function withMain({ main, files }: Sources, edit: (text: string) => string): Sources {
  const content = files.get(main);
  return { main, files: content && 'text' in content ? new Map(files).set(main, { text: edit(content.text) }) : files };
}

function definitions(options: ForeignMap): string {
  const lines = (options.words('flags') ?? []).map((flag) => {
    const [, name, value = '1'] = /^-D(\w+)(?:=(.*))?$/.exec(flag) ?? [];
    if (name) return `#define ${name} ${value}\n`;
    return HARMLESS_FLAG.test(flag)
      ? ''
      : options.field('flags')?.fail(exchangeText.refused(exchangeText.what.kind(flag)));
  });
  return lines.join('');
}

/** A checker, an interactor or a generator: one source, or several of C or C++ that are compiled together. */
export function readProgram(tree: Tree, files: Field, options: ForeignMap, host: Host): Sources {
  const sources = namesIn(files).filter((name) => !/\.(h|hpp)$/.test(name));
  const isPython2 = /^PYPY$|^(PY|PYPY)2$/.test(options.text('lang') ?? options.text('language') ?? '');
  const shelves = namesIn(files).flatMap((name) => tree.folder(posix.dirname(name)) ?? []);
  const parts = sources.map(
    (name) =>
      (isPython2 ? undefined : fileProgram(tree, name, host, shelves)) ??
      tree.fail(exchangeText.refused(exchangeText.what.language(name))),
  );
  const first = parts.at(0) ?? files.fail(exchangeText.badValue(files.name, namesIn(files).join(', ')));
  if (!C_FAMILY.test(first.main)) return first;
  const all = new Map<string, Content>(parts.flatMap((each) => [...each.files]));
  const others = parts.slice(1).map(({ main }) => `\n#include "${main}"\n`);
  return withMain({ main: first.main, files: all }, (text) => definitions(options) + text + others.join(''));
}

/** DMOJ flushes for an interactor, so one that never does would otherwise leave a right solution waiting. */
export function unbuffered(sources: Sources): Sources {
  if (C_FAMILY.test(sources.main)) return withMain(sources, (text) => UNBUFFERED_C + text);
  if (!sources.main.endsWith('.py')) return sources;
  return withMain(sources, (text) => text.replace(/^([\s\S]*\bfrom __future__.*\n)?/, `$1${UNBUFFERED_PYTHON}`));
}

import { posix } from 'node:path';
import type { Source } from '../../base/model/job.js';
import { declaringUtf8 } from './stage.js';

const IMPORT =
  /(?:^|[;:])[ \t]*(?:import[ \t]+([^\n#;]+)|from[ \t]+([\p{L}\p{N}_.]+)[ \t]+import[ \t]*(\([^)]*\)|[^\n#;]+))/gmu;
/** What must stay at the very top: comments, a docstring and imports from `__future__`. */
const HEAD =
  /^(?:(?:[ \t]*(?:#.*)?|[rR]?("""|''')[\s\S]*?\1[ \t]*)\n)*(?:from __future__ import .*\n(?:[ \t]*(?:#.*)?\n)*)+/;

/** Each module keeps its own names and is run when it is imported, just as it was from its file. */
const LOADER = `import importlib.util as _util, sys as _sys


class _Bundled:
    def find_spec(self, name, path=None, target=None):
        if name in _MODULES:
            return _util.spec_from_loader(name, self, is_package=_MODULES[name][0])

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        module.__file__ = module.__name__.replace(".", "/") + ".py"
        exec(compile(_MODULES[module.__name__][1], module.__file__, "exec"), module.__dict__)


_sys.meta_path.insert(0, _Bundled())
`;

interface Module {
  readonly isPackage: boolean;
  readonly text: string;
}

/** The modules that a text may import, with `from a import b` giving both `a` and `a.b`. */
function importsIn(text: string, ownPackage: readonly string[]): string[] {
  const namesIn = (list: string): string[] =>
    list.split(',').flatMap((part) => /[\p{L}\p{N}_.]+/u.exec(part)?.[0] ?? []);
  const code = text.replaceAll('\\\n', ' ').replace(/#.*/g, '');
  const byName = [...code.matchAll(/\b(?:import_module|__import__)\(\s*['"]([\w.]+)['"]/g)].map(([, name]) => name);
  const byStatement = [...code.matchAll(IMPORT)].flatMap(([, plain, from, list]) => {
    if (plain) return namesIn(plain);
    const dots = from.length - from.replace(/^\.+/, '').length;
    const base = [...(dots > 0 ? ownPackage.slice(0, ownPackage.length - dots + 1) : []), from.slice(dots)].filter(
      Boolean,
    );
    return [base, ...namesIn(list).map((name) => [...base, name])].map((parts) => parts.join('.'));
  });
  return [...byName, ...byStatement];
}

/** Beside the main file first. Other folders count only for a program that changes its search path. */
function rootsOf({ main, files }: Source): string[] {
  const changesPath = Object.values(files).some((text) =>
    /\bpath\.(append|insert|extend)\b|\baddsitedir\b|\bsys\.path\b/.test(text),
  );
  const above = (file: string): string[] => (file === '.' ? [] : [posix.dirname(file), ...above(posix.dirname(file))]);
  const others = Object.keys(files)
    .flatMap(above)
    .filter((folder) => !(posix.join(folder, '__init__.py') in files));
  return [...new Set([posix.dirname(main), ...(changesPath ? others : [])])];
}

function moduleCalled(name: string, source: Source, roots: readonly string[]): Module | undefined {
  const { main, files, yielding } = source;
  const stems = roots.map((root) => posix.join(root, ...name.split('.')));
  // Another problem's solution is not a library, whatever it is called.
  const file = stems
    .flatMap((stem) => [`${stem}/__init__.py`, `${stem}.py`])
    .find((each) => each in files && each !== main && !yielding?.includes(each));
  if (file) return { isPackage: file.endsWith('/__init__.py'), text: files[file] };
  return stems.some((stem) => Object.keys(files).some((each) => each.startsWith(`${stem}/`)))
    ? { isPackage: true, text: '' }
    : undefined;
}

/** A string that reads like the source itself. */
function literal(text: string): string {
  return `'''\\\n${text.replaceAll('\\', '\\\\').replace(/'{3,}|'+$/g, (quotes) => "\\'".repeat(quotes.length))}'''`;
}

/** The main file, after the local modules that it imports and a loader for them. */
export function joinModules(source: Source): string {
  const text = declaringUtf8(source.files[source.main]);
  const roots = rootsOf(source);
  const modules = new Map<string, Module>();
  const wanted = importsIn(text, []);
  for (const dotted of wanted) {
    const parts = dotted.split('.');
    for (const name of parts
      .map((_, index) => parts.slice(0, index + 1).join('.'))
      .filter((each) => each && !modules.has(each))) {
      const module = moduleCalled(name, source, roots);
      if (!module) break;
      modules.set(name, module);
      wanted.push(...importsIn(module.text, name.split('.').slice(0, module.isPackage ? undefined : -1)));
    }
  }
  if (modules.size === 0) return text;
  const entries = [...modules].map(
    ([name, module]) => `_MODULES["${name}"] = (${module.isPackage ? 'True' : 'False'}, ${literal(module.text)})\n`,
  );
  const head = HEAD.exec(text)?.[0] ?? '';
  return `${head}_MODULES = {}\n${entries.join('')}\n${LOADER}\n${text.slice(head.length)}`;
}

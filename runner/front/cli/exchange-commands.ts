import { dirname, join } from 'node:path';
import type { ExportRequest } from '../../app/exporting.js';
import type { ImportRequest } from '../../app/importing.js';
import type { Imported } from '../../base/model/exchange.js';
import { Fault, placed } from '../../base/model/fault.js';
import { labelled, sentences, type Text } from '../../base/model/text.js';
import { exchangeText } from '../../base/text/exchange.js';
import type { Screen } from '../report/screen.js';
import { type Context, EXIT, print, printJson, warn } from './context.js';
import { Progress } from './progress.js';

export function warningLines(screen: Screen, warnings: readonly Text[]): string[] {
  return warnings.flatMap((text) =>
    screen
      .paragraph(text, 2)
      .map((line, index) => (index === 0 ? `${screen.paint.yellow('!')}${line.slice(1)}` : line)),
  );
}

export async function importCommand(
  { workspace, screen, json, signal }: Context,
  request: ImportRequest,
): Promise<number> {
  const { importProblems } = await import('../../app/importing.js');
  const progress = json ? undefined : new Progress(screen);
  const problems: Imported[] = [];
  const warnings: Text[] = [];
  let refused = 0;
  await importProblems(workspace, request, signal, (event) => {
    progress?.clear();
    if (event.type === 'importing') progress?.show(screen.say(exchangeText.importing(event.id)));
    if (event.type === 'warning' && !warnings.some(({ en }) => en === event.text.en)) {
      warn(screen, event.text);
      warnings.push(event.text);
    } else if (event.type === 'refused') {
      refused++;
      print([screen.paint.red(screen.say(exchangeText.notImported)) + screen.fault(event)], process.stderr);
      warnings.push(sentences(exchangeText.notImported, placed(new Fault(event.text, event.place))));
    } else if (event.type === 'imported') {
      const { id, path, cases, solutions, warnings: own } = event.problem;
      problems.push(event.problem);
      warnings.push(...own.map((text) => labelled(id, text)));
      const line = [
        screen.paint.bold(screen.word(id)),
        screen.path(path),
        screen.say(exchangeText.contents(cases, solutions)),
      ].join(screen.paint.dim(' · '));
      if (!json) print([line, ...warningLines(screen, own)]);
    }
  }).finally(() => progress?.clear());
  const [first] = problems;
  if (json)
    printJson({
      problems: problems.map(({ id, path }) => ({ id, path })),
      warnings: warnings.map((text) => text[screen.options.locale]),
    });
  else if (first) {
    const name = dirname(first.path) === join(workspace.root, 'problems') ? first.id : screen.relative(first.path);
    print(screen.paragraph(exchangeText.done(problems.length, refused, name, first.solutions > 0)));
  }
  return refused > 0 ? EXIT.error : EXIT.done;
}

export async function exportCommand(
  { workspace, screen, json, signal }: Context,
  request: ExportRequest,
): Promise<number> {
  const { exportProblem } = await import('../../app/exporting.js');
  const { id, path, cases, version, warnings } = await exportProblem(workspace, request, signal, (text) =>
    warn(screen, text),
  );
  if (json) printJson({ id, path, version, warnings: warnings.map((text) => text[screen.options.locale]) });
  else
    print([
      ...screen.paragraph(exchangeText.exported(screen.relative(path), cases)),
      ...warningLines(screen, warnings),
    ]);
  return EXIT.done;
}

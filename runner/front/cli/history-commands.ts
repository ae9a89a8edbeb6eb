import { attemptsOf, restoreSource, reviewEntries, savedSource, statistics } from '../../app/history.js';
import { ReportFile } from '../../app/report-file.js';
import { Fault } from '../../base/model/fault.js';
import { historyText } from '../../base/text/history.js';
import { printable } from '../../base/text/printable.js';
import { attemptTable, notebook, notebookMarkdown, sourceDiff } from '../report/history.js';
import { attemptJson, reviewJson } from '../report/practice-json.js';
import { statisticsReport } from '../report/statistics.js';
import { type Context, EXIT, print, printJson } from './context.js';

export interface HistoryOptions {
  readonly limit?: number;
  readonly show?: number;
  readonly restore?: number;
  readonly to?: string;
  readonly diff?: readonly number[];
}

const DEFAULT_ROWS = 20;

export function historyCommand(
  { workspace, screen, json }: Context,
  problem: string | undefined,
  { limit, show, restore, to, diff }: HistoryOptions,
): number {
  if (show !== undefined) {
    const saved = savedSource(workspace, show);
    if (json) printJson(saved);
    else print([printable(saved.source).replace(/\n$/, '')]);
  } else if (restore !== undefined) {
    const restored = restoreSource(workspace, restore, to);
    const path = screen.relative(restored.file);
    if (json) printJson(restored);
    else print([screen.say(historyText.restored(path, screen.command([restored.address, path])))]);
  } else if (diff) {
    if (diff.length !== 2) throw new Fault(historyText.diffNeedsTwo);
    const [older, newer] = diff.map((id) => savedSource(workspace, id));
    if (json) printJson([older, newer]);
    else print(sourceDiff(screen, older, newer));
  } else if (json) {
    printJson(attemptsOf(workspace, problem, limit).map(attemptJson));
  } else {
    print(attemptTable(screen, attemptsOf(workspace, problem, limit ?? DEFAULT_ROWS)));
  }
  return EXIT.done;
}

export async function reviewCommand(
  { workspace, screen, json }: Context,
  { due, markdown }: { due?: boolean; markdown?: string | true },
): Promise<number> {
  const entries = (await reviewEntries(workspace)).filter((entry) => !due || entry.due);
  const report = typeof markdown === 'string' ? new ReportFile(workspace, markdown) : undefined;
  report?.write(notebookMarkdown(screen, entries).join('\n'));
  if (json) printJson(entries.map((entry) => reviewJson(entry, screen.options.locale)));
  else
    print(
      report
        ? screen.paragraph(historyText.exported(screen.relative(report.file)))
        : (markdown ? notebookMarkdown : notebook)(screen, entries),
    );
  return EXIT.done;
}

export async function statsCommand({ workspace, screen, json }: Context): Promise<number> {
  const all = await statistics(workspace);
  if (json) printJson(all);
  else print(statisticsReport(screen, all));
  return EXIT.done;
}

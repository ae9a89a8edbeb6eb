import { ReportFile } from '../../app/report-file.js';
import type { RunRequest } from '../../app/run-own-input.js';
import { trace } from '../../app/trace.js';
import { traceText } from '../../base/text/trace.js';
import { usageText } from '../../base/text/usage.js';
import { traceJson } from '../report/json.js';
import { traceReport } from '../report/trace.js';
import { traceHtml } from '../report/trace-html.js';
import { type Context, EXIT, print, printJson } from './context.js';
import { inputOpener } from './input.js';

export interface TraceArguments extends RunRequest {
  readonly input?: string;
  readonly case?: string;
  readonly html?: string;
}

function htmlCommand({ problem, file, language, input, case: name }: TraceArguments): string[] {
  const options = Object.entries({ '--language': language, '--input': input, '--case': name, '--html': 'trace.html' });
  return [
    'trace',
    problem,
    ...(file ? [file] : []),
    ...options.flatMap(([option, value]) => (value === undefined ? [] : [option, value])),
  ];
}

/** A trace is not a judgement, so any trace counts as success. */
export async function traceCommand(context: Context, given: TraceArguments): Promise<number> {
  const { workspace, screen, json, signal } = context;
  const { locale } = screen.options;
  const page = given.html === undefined ? undefined : new ReportFile(workspace, given.html);
  const openInput = given.input === undefined ? undefined : inputOpener(context, given.input, usageText.typeInput);
  const run = await trace(workspace, { ...given, caseName: given.case, openInput }, signal);
  if (run.trace) page?.write(traceHtml(run, run.trace, locale));
  const advice = page
    ? traceText.written(screen.path(page.file))
    : traceText.tryHtml(screen.command(htmlCommand(given)));
  if (json) printJson(traceJson(run, locale));
  else print([...traceReport(screen, run), ...(run.trace ? ['', screen.say(advice)] : [])]);
  return run.trace ? EXIT.done : EXIT.failed;
}

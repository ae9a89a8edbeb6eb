import type { TracedRun } from '../../base/model/submission.js';
import type { Text } from '../../base/model/text.js';
import { sentences } from '../../base/model/text.js';
import { type Call, callText, Timeline } from '../../base/model/timeline.js';
import type { Trace } from '../../base/model/trace.js';
import { printable } from '../../base/text/printable.js';
import { reportText } from '../../base/text/report.js';
import { stepPhrases, traceText } from '../../base/text/trace.js';
import { findingsLines } from './explanation.js';
import { compileErrors } from './failure.js';
import { wholeText } from './own-run.js';
import { indented, panel } from './panels.js';
import type { Screen } from './screen.js';
import { heading, verdictLabel } from './summary.js';
import { fitted, table } from './width.js';

const MOST_CALL_ROWS = 24;
const MOST_SIBLINGS = 8;
const LAST_STEPS = 10;
const TEXT_ROWS = 10;

/** The calls that fit: the tree is cut at the depth where it would grow too long. */
function callsShown(calls: readonly Call[]): Set<Call> {
  const shown = new Set<Call>();
  let level = calls.filter(({ parent }) => !parent).slice(-MOST_SIBLINGS);
  while (level.length > 0 && shown.size + level.length <= MOST_CALL_ROWS) {
    for (const call of level) shown.add(call);
    level = level.flatMap(({ children }) => children.slice(0, MOST_SIBLINGS));
  }
  return shown;
}

function callTree(screen: Screen, calls: readonly Call[]): string[] {
  const shown = callsShown(calls);
  const left = new Map([...shown].map((call) => [call, 0]));
  let holder: Call | undefined;
  for (const call of calls) {
    // A call that is left out is counted under the nearest one above it that is shown.
    holder = shown.has(call) ? call : call.parent && shown.has(call.parent) ? call.parent : holder;
    if (holder && holder !== call) left.set(holder, (left.get(holder) ?? 0) + 1);
  }
  const rows = (call: Call, lead: string, below: string): string[] => {
    const children = call.children.filter((child) => shown.has(child));
    const label = printable(callText(call) + (call.result === undefined ? '' : ` → ${call.result}`));
    const more = left.get(call) ? screen.paint.dim(`  … ${screen.say(traceText.moreCalls(left.get(call) ?? 0))}`) : '';
    return [
      screen.paint.dim(lead) +
        fitted(screen.word(label), Math.max(20, screen.options.columns - lead.length - 26)) +
        more,
      ...children.flatMap((child, index) =>
        index < children.length - 1 ? rows(child, `${below}├ `, `${below}│ `) : rows(child, `${below}└ `, `${below}  `),
      ),
    ];
  };
  return [...shown].filter(({ parent }) => !parent).flatMap((call) => rows(call, '', ''));
}

function lastSteps(screen: Screen, timeline: Timeline, source: string): string[] {
  const { paint, options } = screen;
  const sourceLines = source.split('\n');
  const width = Math.floor((options.columns - 22) / 2);
  const count = Math.min(LAST_STEPS, timeline.lastStep);
  const steps = Array.from({ length: count }, (_, index) => timeline.lastStep - count + 1 + index);
  return table(
    steps.map((step) => {
      const line = timeline.lines[step];
      const did = stepPhrases(timeline, step).map((phrase) => phrase[options.locale].replaceAll('`', ''));
      return [
        paint.dim(`#${step}`),
        paint.dim(`${String(line).padStart(3)} │ `) +
          paint.cyan(fitted(screen.word(sourceLines[line - 1]?.trim() ?? ''), width)),
        fitted(screen.word(did.join(', ')), width),
      ];
    }),
  );
}

function remarks({ notes, truncated, crash }: Trace, { badIndexes, lines, lastStep }: Timeline): Text[] {
  return [
    ...badIndexes
      .slice(0, 1)
      .map((bad) => sentences(traceText.atStep(bad.step, lines[bad.step]), traceText.badIndex(bad))),
    ...(truncated ? [traceText.cut(lastStep)] : []),
    ...(crash ? [sentences(traceText.atStep(lastStep, lines[lastStep]), traceText.crashed(crash))] : []),
    ...notes,
  ];
}

export function traceReport(screen: Screen, run: TracedRun): string[] {
  const { trace, verdict } = run;
  const top = [
    ...heading(screen, run),
    ...(verdict === 'AC' && !trace?.checked ? [] : [verdictLabel(screen, verdict)]),
  ];
  if (!trace) return [...top, ...compileErrors(screen, run.compile.message), ...findingsLines(screen, run, false)];
  const timeline = new Timeline(trace.recording);
  const section = (title: Text, lines: readonly string[]): string[] =>
    lines.length === 0 ? [] : ['', screen.paint.bold(screen.say(title)), ...indented(lines)];
  const { message } = trace.result;
  return [
    ...top,
    ...(message && !trace.crash ? screen.paragraph(message) : []),
    '',
    `${screen.say(trace.about)} · ${screen.say(traceText.stepCount(timeline.lastStep))}`,
    ...indented(
      panel(screen, trace.interactive ? reportText.secret : reportText.input, wholeText(trace.input), TEXT_ROWS),
    ),
    ...indented(
      panel(screen, trace.interactive ? reportText.dialogue : reportText.actual, wholeText(trace.output), TEXT_ROWS),
    ),
    ...section(traceText.calls, timeline.calls.length > 1 ? callTree(screen, timeline.calls) : []),
    ...section(traceText.lastSteps, lastSteps(screen, timeline, trace.source)),
    ...remarks(trace, timeline).flatMap((remark) => ['', ...screen.paragraph(remark).map(screen.paint.yellow)]),
  ];
}

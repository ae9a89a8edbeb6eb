import { z } from 'zod';
import { Fault } from '../../base/model/fault.js';
import { verbatim } from '../../base/model/text.js';
import { MB } from '../../base/model/units.js';
import { exchangeText } from '../../base/text/exchange.js';
import { kitText } from '../../base/text/kit.js';
import { stressText } from '../../base/text/stress.js';
import { guessDescription } from '../../engine/input/guess.js';
import { Draft } from './draft.js';
import { setPage } from './pages.js';

// What Competitive Companion sends. cph saves the same in its `.prob` files.

const Stream = z.object({ type: z.string(), fileName: z.string().optional() }).optional();
const Task = z.object({
  name: z.string().trim().max(500),
  url: z.string().max(2000).default(''),
  interactive: z.boolean().nullish(),
  timeLimit: z.number().nonnegative().nullish(),
  memoryLimit: z.number().nonnegative().nullish(),
  tests: z.array(z.object({ input: z.string(), output: z.string() })).max(1000),
  input: Stream,
  output: Stream,
  customCheckerPath: z.string().nullish(),
});
type Task = z.infer<typeof Task>;

/** Short ids for well-known addresses. A title such as "A. Game" comes back in contest after contest. */
const SITES: readonly (readonly [RegExp, string])[] = [
  [/codeforces\.\w+\/(?:.*\/)?(?:contest|gym|problemset\/problem)\/(\d+)\/(?:problem\/)?(\w+)/, 'cf$1$2'],
  [/atcoder\.jp\/.*\/tasks\/([\w-]+)/, '$1'],
  [/luogu\.[\w.]+\/problem\/(\w+)/, '$1'],
  [/nowcoder\.com\/acm\/(?:contest|problem)\/(\d+)\/?(\w*)/, 'nc$1$2'],
];

function nameOf({ name, url }: Task): string {
  const site = SITES.find(([pattern]) => pattern.test(url));
  return (site?.[0].exec(url)?.[0].replace(...site) ?? name.replace(/^Local: /, '')).toLowerCase();
}

function parseTask(json: string): Task {
  try {
    return Task.parse(JSON.parse(json));
  } catch (error) {
    const [issue] = error instanceof z.ZodError ? error.issues : [];
    throw new Fault(exchangeText.badTask(issue?.path.join('.') || 'JSON'));
  }
}

const YES_OR_NO = /\b(yes|no)\b/gi;

/** No checker is sent. Many decimals mean a tolerance, and most sites compare tokens. */
function chooseChecker(draft: Draft, url: string, answers: string): void {
  const hasDecimals = /\d\.\d{6}/.test(answers);
  const rest = answers.replace(YES_OR_NO, '');
  // Where other words mix their cases, case is part of the answer.
  const isCaseFree = /codeforces|codechef/.test(url) && rest !== answers && !(/[a-z]/.test(rest) && /[A-Z]/.test(rest));
  draft.checker = isCaseFree ? 'icpc' : hasDecimals ? 'float' : /luogu/.test(url) ? 'lines' : 'tokens';
  if (isCaseFree && hasDecimals) draft.checkerArguments = ['float_tolerance', '1e-6'];
  if (isCaseFree) draft.warn(kitText.anyCase);
  if (hasDecimals) draft.warn(exchangeText.guessedTolerance);
}

function fenced(kind: string, text: string): string {
  const fence = '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), 3));
  return `${fence}${kind}\n${text.trimEnd()}\n${fence}`;
}

export function readTask(json: string, from: 'browser' | 'cph'): Draft {
  const task = parseTask(json);
  const url = /^https?:\/\/[^\s<>]+$/.test(task.url) ? task.url : undefined;
  const draft = new Draft(nameOf(task), url ?? (from === 'cph' ? 'cph' : 'Competitive Companion'));
  const [input, output] = [task.input, task.output].map((stream) =>
    stream?.type === 'file' ? stream.fileName : undefined,
  );
  if (task.customCheckerPath?.trim())
    throw new Fault(exchangeText.refused(exchangeText.what.kind('customCheckerPath')));
  draft.title = task.name === '' ? undefined : verbatim(task.name);
  draft.limits = { timeMs: task.timeLimit || 1000, memoryBytes: (task.memoryLimit || 1024) * MB };
  draft.namedFiles = (input || output) && !task.interactive ? { input, output } : undefined;
  draft.mayLackCases = true;
  draft.interactive = task.interactive || undefined;
  // An interactive problem's samples are the two sides of one dialogue, so they are only shown.
  const [tests, dialogues] = task.interactive ? [[], task.tests] : [task.tests, []];
  draft.cases = tests.map((test, index) => ({
    name: `sample-${index + 1}`,
    sample: true,
    input: { text: test.input },
    output: { text: test.output },
  }));
  draft.guessedInput = guessDescription(
    tests.map((test) => test.input),
    tests.map((test) => test.output),
  );
  if (from === 'cph') draft.checker = 'trimmed-lines';
  else chooseChecker(draft, task.url, tests.map((test) => test.output).join('\n'));
  if (tests.length === 0)
    draft.warn(task.interactive ? stressText.noInteractor(draft.id) : kitText.noCasesYet(draft.id));
  const shown = dialogues.flatMap((test) => [fenced('input', test.input), fenced('output', test.output)]);
  setPage(draft, 'statement.md', [url ? `<${url}>` : '', ...shown]);
  return draft;
}

import { z } from 'zod';
import { Fault } from '../../base/model/fault.js';
import { verbatim } from '../../base/model/text.js';
import { MB } from '../../base/model/units.js';
import { exchangeText } from '../../base/text/exchange.js';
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

export function readTask(json: string, from: 'browser' | 'cph'): Draft {
  const task = parseTask(json);
  const url = /^https?:\/\/[^\s<>]+$/.test(task.url) ? task.url : undefined;
  const draft = new Draft(nameOf(task), url ?? (from === 'cph' ? 'cph' : 'Competitive Companion'));
  const [input, output] = [task.input, task.output].map((stream) =>
    stream?.type === 'file' ? stream.fileName : undefined,
  );
  if (task.interactive) throw new Fault(exchangeText.interactiveTask(task.name));
  if (task.customCheckerPath?.trim())
    throw new Fault(exchangeText.refused(exchangeText.what.kind('customCheckerPath')));
  if (!input !== !output) throw new Fault(exchangeText.refused(exchangeText.what.halfFiles));
  draft.title = task.name === '' ? undefined : verbatim(task.name);
  draft.limits = { timeMs: task.timeLimit || 1000, memoryBytes: (task.memoryLimit || 1024) * MB };
  draft.namedFiles = input && output ? { input, output } : undefined;
  draft.cases = task.tests.map((test, index) => ({
    name: `sample-${index + 1}`,
    sample: true,
    input: { text: test.input },
    output: { text: test.output },
  }));
  // No checker is sent. Many decimals mean a tolerance, and most sites compare tokens.
  const hasDecimals = task.tests.some((test) => /\d\.\d{6}/.test(test.output));
  draft.checker =
    from === 'cph' ? 'trimmed-lines' : hasDecimals ? 'float' : /luogu/.test(task.url) ? 'lines' : 'tokens';
  if (draft.checker === 'float') draft.warn(exchangeText.guessedTolerance);
  if (url) setPage(draft, 'statement.md', [`<${url}>`]);
  return draft;
}

import type { CaseResult, Compilation, Range, Verdict } from './judgement.js';
import type { Text } from './text.js';
import { MB } from './units.js';

/** A recording ends at whichever of these comes first. */
export const MOST_STEPS = 100_000;
export const MOST_RECORDED_BYTES = 48 * MB;

export const TRACEABLE_LANGUAGES: readonly string[] = ['c', 'cpp', 'python', 'pypy'];

const COLLECTIONS = ['queue', 'deque', 'stack', 'heap', 'set', 'map'] as const;
export type Collection = (typeof COLLECTIONS)[number];

/** An index, or a field's name. */
export type Key = number | string;

/** A value. The parts of an array, a list or a record are values of their own. An array's size never changes. */
export type Shown =
  | string
  | { readonly is: 'array' | 'list'; readonly size: number }
  | { readonly is: 'record' | 'unset' | 'hidden' }
  | { readonly is: Collection; readonly size: number; readonly items: readonly string[] };

/** A recorder writes one of these to a line. Each belongs to the last step before it. */
export type TraceEvent =
  | readonly ['step', line: number]
  | readonly ['io', bytesRead: number, bytesPrinted: number]
  | readonly ['call' | 'argument' | 'result', text: string]
  /** With `unwind`, an exception ended the call. */
  | readonly ['return' | 'unwind' | 'cut']
  /** Variables are numbered from 0, as they begin. */
  | readonly ['global' | 'local', name: string]
  | readonly ['end', variable: number]
  | readonly ['set', variable: number, path: readonly Key[], value: Shown]
  | readonly ['index', expression: string, index: string, length: number];

const isText = (value: unknown): value is string => typeof value === 'string';
const isCount = (value: unknown): boolean => typeof value === 'number' && Number.isSafeInteger(value) && value >= 0;
const isPath = (value: unknown): boolean =>
  Array.isArray(value) && value.length <= 8 && value.every((key) => isText(key) || isCount(key));

function isShown(value: unknown): boolean {
  if (typeof value !== 'object' || value === null || !('is' in value)) return isText(value);
  if (!('size' in value)) return value.is === 'record' || value.is === 'unset' || value.is === 'hidden';
  if (!('items' in value)) return isCount(value.size) && (value.is === 'array' || value.is === 'list');
  const { is, size, items } = value;
  return isCount(size) && COLLECTIONS.some((name) => name === is) && Array.isArray(items) && items.every(isText);
}

const FIELDS = new Map<unknown, readonly ((value: unknown) => boolean)[]>(
  Object.entries({
    step: [isCount],
    io: [isCount, isCount],
    call: [isText],
    argument: [isText],
    result: [isText],
    return: [],
    unwind: [],
    cut: [],
    global: [isText],
    local: [isText],
    end: [isCount],
    set: [isCount, isPath, isShown],
    index: [isText, isText, isCount],
  } satisfies Record<TraceEvent[0], unknown>),
);

function isEvent(value: unknown): value is TraceEvent {
  return Array.isArray(value) && FIELDS.get(value[0])?.every((fits, index) => fits(value[index + 1])) === true;
}

/** The recorder shares its memory with a faulty program, so the events end at the first line that is not one. */
export function* eventsIn(recording: string): Generator<TraceEvent> {
  for (let start = 0, end = recording.indexOf('\n'); end >= 0; start = end + 1, end = recording.indexOf('\n', start)) {
    let event: unknown;
    try {
      event = JSON.parse(recording.slice(start, end));
    } catch {
      return;
    }
    if (!isEvent(event)) return;
    yield event;
  }
}

/** One recorded run, with all that is needed to show it. */
export interface Trace {
  readonly source: string;
  readonly recording: string;
  /** Which input this is, and why it was chosen. */
  readonly about: Text;
  readonly input: string;
  /** For an interactive problem, the dialogue. */
  readonly output: string;
  readonly expected?: string;
  /** The pieces of the output that are known to be wrong. */
  readonly wrong: readonly Range[];
  /** Of the program as it is, run without the recorder. */
  readonly result: CaseResult;
  /** Something looked at the output. If not, AC means only that the program ran to its end. */
  readonly checked: boolean;
  readonly interactive: boolean;
  /** The program would have gone on after the last step. */
  readonly truncated: boolean;
  /** How the recorded run crashed, in its last step. */
  readonly crash?: Text;
  /** Without the recorder, the program printed something else or ended in another way. */
  readonly differs: boolean;
  readonly notes: readonly Text[];
}

/** The result of a `trace` task. There is no trace of a program that did not compile. */
export interface Tracing {
  readonly verdict: Verdict;
  readonly compile: Compilation;
  readonly trace?: Trace;
}

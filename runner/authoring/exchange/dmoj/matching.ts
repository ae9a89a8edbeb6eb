import { readNumber } from '../../../base/document/quantities.js';
import { exchangeText } from '../../../base/text/exchange.js';
import { importText } from '../../../base/text/importing.js';
import { ForeignMap } from '../foreign-yaml.js';
import type { Tree } from '../tree.js';
import type { Settings } from './settings.js';

/** A batch, or one case by itself. */
export interface Matched {
  readonly isBatch: boolean;
  readonly points?: number;
  readonly files: readonly Files[];
}

export interface Files {
  input?: string;
  output?: string;
}

type Position = number | string;

/** The last number in a name is the case's. One that stands apart before it is the batch's. */
const POSITION = String.raw`.*?(?:(?:^|\W)(?<batch>\d+)[^\d\s]+)?(?<case>\d+)[^\d\s]*$`;

const positionOf = (text: string): Position => (/^\d+$/.test(text) ? Number(text) : text);

/** Words come before numbers. */
function inOrder<Value>(map: ReadonlyMap<Position, Value>): [Position, Value][] {
  return [...map].sort(([left], [right]) =>
    typeof left === typeof right ? (left < right ? -1 : 1) : typeof left === 'string' ? -1 : 1,
  );
}

function patternFor(formats: ForeignMap, side: 'input' | 'output'): RegExp {
  const field = formats.field(`${side}_format`);
  const word = side.replace('put', '');
  if (!field) return new RegExp(String.raw`^(?=.*\.${word}|${word})${POSITION}`, 'i');
  const source = field
    .text()
    .replace(/\(\?P=(\w+)\)/g, '\\k<$1>')
    .replaceAll('(?P<', '(?<')
    .replace(/\\./g, (escaped) => ({ '\\A': '^', '\\Z': '$' })[escaped] ?? escaped);
  try {
    if (source.includes('(?<case>')) return new RegExp(`^(?:${source})`, 'i');
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
  return field.fail(importText.badPattern(field.name));
}

/** The cases that `init.yml` does not list, found in the archive by their names. */
export function matchCases(settings: Settings, shelf: Tree): Matched[] {
  const formats = new ForeignMap(settings.field('test_cases'));
  const found = new Map<Position, { isBatch: boolean; cases: Map<Position, Files> }>();
  for (const side of ['input', 'output'] as const) {
    const pattern = patternFor(formats, side);
    for (const name of shelf.allFiles) {
      const { batch, case: number } = pattern.exec(name)?.groups ?? {};
      if (number === undefined) continue;
      const [outer, inner] = [positionOf(batch ?? number), positionOf(number)];
      const { isBatch = false, cases = new Map<Position, Files>() } = found.get(outer) ?? {};
      cases.set(inner, { ...cases.get(inner), [side]: name });
      found.set(outer, { isBatch: isBatch || batch !== undefined, cases });
    }
  }
  const field = formats.field('case_points');
  const points = field?.list().map((each) => readNumber(each, 0, 1e9));
  if (points && points.length < found.size) field?.fail(importText.tooFewPoints(found.size));
  if (found.size === 0) shelf.fail(exchangeText.noTests);
  return inOrder(found).map(([, { isBatch, cases }], at) => ({
    isBatch,
    points: points?.[at],
    files: inOrder(cases).map(([, files]) => files),
  }));
}

import { join } from 'node:path';
import type { Field } from '../../base/document/field.js';
import { readNumber } from '../../base/document/quantities.js';
import type { DeclaredSolution, Group } from '../../base/model/problem.js';
import { DECLARED_VERDICTS, type DeclaredVerdict, SCORINGS } from '../../base/model/problem.js';
import { type Text, verbatim } from '../../base/model/text.js';
import { problemText } from '../../base/text/problem.js';
import { yamlText } from '../../base/text/yaml.js';

/** One text for every reader, or a map with `en` and `zh`. */
export function readTranslated(field: Field): Text {
  if (!field.isMap) return verbatim(field.text());
  const given = field.fields(['en', 'zh']);
  const either = (given.en ?? given.zh ?? field.fail(yamlText.noValue(field.name))).text();
  return { en: either, zh: given.zh?.text() ?? either };
}

function required(entry: Field, field: Field | undefined, key: string): Field {
  return field ?? entry.fail(problemText.lacksKey(key));
}

/** The path of a file that a setting names, which must be inside the problem's folder. */
export function readPath(folder: string, field: Field): string {
  const name = field.text().replaceAll('\\', '/');
  return /^(\/|\w:)|(^|\/)\.\.(\/|$)/.test(name) ? field.fail(problemText.outsideFolder(name)) : join(folder, name);
}

export function readGroups(field: Field): Group[] {
  const groups: Group[] = [];
  for (const entry of field.list()) {
    const given = entry.fields(['name', 'points', 'needs', 'require', 'scoring'], {
      score: 'points',
      dependencies: 'needs',
    });
    const name = required(entry, given.name, 'name').text();
    const earlier = groups.map((each) => each.name);
    if (earlier.includes(name)) entry.fail(problemText.repeatedGroup(name));
    const needs = given.needs?.words(/[,，]/) ?? [];
    const unknown = needs.find((each) => !earlier.includes(each));
    if (unknown !== undefined) given.needs?.fail(problemText.needsLaterGroup(unknown));
    const require = given.require && { condition: given.require.text(), line: given.require.line };
    groups.push({
      name,
      points: readNumber(required(entry, given.points, 'points'), 0, 1e9),
      needs,
      require,
      scoring: given.scoring?.choice(SCORINGS),
    });
  }
  return groups;
}

function readVerdicts(field: Field): DeclaredVerdict[] {
  return (field.isList ? field.list() : [field]).map((each) => each.choice(DECLARED_VERDICTS));
}

function readScore(field: Field): DeclaredSolution['score'] {
  if (field.text() === 'partial') return 'partial';
  const range = /^(\d+(?:\.\d+)?)\.\.(\d+(?:\.\d+)?)$/.exec(field.text());
  return range ? [Number(range[1]), Number(range[2])] : readNumber(field, 0, 1e9);
}

export function readSolutions(folder: string, field: Field): DeclaredSolution[] {
  return field.list().map((entry) => {
    const given = entry.fields(['file', 'verdict', 'somewhere', 'score', 'hint']);
    return {
      file: readPath(folder, required(entry, given.file, 'file')),
      verdicts: readVerdicts(required(entry, given.verdict, 'verdict')),
      somewhere: given.somewhere && readVerdicts(given.somewhere),
      score: given.score && readScore(given.score),
      hint: given.hint && readTranslated(given.hint),
    };
  });
}

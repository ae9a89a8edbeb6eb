import { join, posix } from 'node:path';
import { slice } from '../../../base/files/bytes.js';
import { sizeOf, withBytes } from '../../../base/files/read.js';
import { Fault } from '../../../base/model/fault.js';
import type { Convention, Data } from '../../../base/model/problem.js';
import { MB } from '../../../base/model/units.js';
import { exchangeText } from '../../../base/text/exchange.js';
import { importText } from '../../../base/text/importing.js';
import type { Draft, DraftCase } from '../draft.js';
import { carryCheckerProgram, fileProgram, type Host, type Sources } from '../programs.js';
import type { Tree } from '../tree.js';
import { sideBySide, unlessFault, type Workshop } from '../workshop.js';
import { type Calling, checkerCalling, interactorConvention } from './calling.js';
import type { Companion } from './roles.js';

/** For each output tried: accepted, rejected, or no ruling at all. */
type Rulings = readonly (boolean | undefined)[];

const MOST_TRIED = 4;
const LONGEST_SPOILT = MB;
const SPOILINGS: readonly ((answer: string) => string)[] = [
  () => '',
  () => '-987654321 ?\n',
  (answer) => answer.replace(/\d+/, '9$&'),
  (answer) => answer.trimEnd().replace(/(?<!\d)\d+$/, '9$&'),
];

/** Copies of one program count as one. */
function onlyOne(companions: readonly Companion[], role: 'checker' | 'interactor'): Companion | undefined {
  const all = companions.filter((each) => each.role === role);
  const chosen = all.find(({ shown }) => shown === 'checker.cpp');
  const [first] = all;
  if (chosen || all.every(({ code }) => code === first.code)) return chosen ?? first;
  return first.tree.fail(importText.severalCheckers(all.map(({ shown }) => shown)));
}

function carryAs(
  draft: Draft,
  role: 'checker' | 'interactor',
  { tree, name }: Companion,
  shelves: readonly Tree[],
  host: Host,
): Sources {
  const sources =
    fileProgram(tree, name, host, shelves) ?? tree.fail(exchangeText.refused(exchangeText.what.language(name)));
  carryCheckerProgram(draft, role, tree, name, sources);
  return sources;
}

/**
 * What the checker makes of outputs that are probably wrong. Nothing if it seems to be called wrongly: it then fails on
 * the answers themselves, or rejects them, or accepts anything.
 */
async function trial(workshop: Workshop, cases: readonly DraftCase[]): Promise<Rulings | undefined> {
  const accepts = await workshop.checker();
  const rule = (tries: readonly (readonly [DraftCase, Data])[]): Promise<Rulings> =>
    sideBySide(tries, ([testCase, output]) => accepts(testCase, output).catch(unlessFault));
  const answers = cases.flatMap(({ output }) => output ?? []);
  if (!(await rule(cases.map((each, at) => [each, answers[at]]))).every(Boolean)) return undefined;
  const rulings = await rule(
    cases.flatMap((each, at) => {
      const answer = withBytes(answers[at], (bytes) => slice(bytes, 0, LONGEST_SPOILT).toString());
      const outputs = [...SPOILINGS.map((spoil) => ({ text: spoil(answer) })), answers[(at + 1) % cases.length]];
      return outputs.map((output) => [each, output] as const);
    }),
  );
  return rulings.includes(false) ? rulings : undefined;
}

function choose(borneOut: ReadonlyMap<Convention, Rulings>, { usual, areAlike }: Calling): Convention | undefined {
  const conventions = [...borneOut.keys()];
  if (conventions.length <= 1) return conventions.at(0);
  if (areAlike) return conventions.find((each) => !borneOut.get(each)?.includes(undefined)) ?? conventions[0];
  const agree = new Set([...borneOut.values()].map((rulings) => rulings.map(Boolean).join())).size === 1;
  return conventions.find((each) => agree && each === usual);
}

async function settle(draft: Draft, workshop: Workshop, checker: Companion, calling: Calling): Promise<void> {
  const cases = draft.cases
    .filter(({ output }) => output)
    .sort((left, right) => sizeOf(left.input) - sizeOf(right.input))
    .slice(0, MOST_TRIED);
  const borneOut = new Map<Convention, Rulings>();
  for (const convention of calling.possible) {
    draft.convention = convention;
    const rulings = await trial(workshop, cases);
    if (rulings) borneOut.set(convention, rulings);
  }
  draft.convention = choose(borneOut, calling);
  if (!draft.convention)
    throw new Fault(borneOut.size > 0 ? importText.unclearOrder : importText.unknownCalling, {
      file: join(checker.tree.shownAs, checker.name),
    });
  draft.warn(importText.readAsChecker(checker.shown, draft.convention));
}

/**
 * Makes the checker or the interactor among these files the problem's, or else refuses the problem. Gives the files
 * that it used, and the step that settles the convention once some cases have answers.
 */
export function carryChecker(
  draft: Draft,
  companions: readonly Companion[],
  host: Host,
): { used: Companion[]; settling?: (workshop: Workshop) => Promise<void> } {
  const shelves = [...new Set(companions.map(({ tree }) => tree))];
  const refuse = (found: Companion | undefined, text = exchangeText.refused(exchangeText.what.addedCode)): void =>
    found?.tree.fail(text, found.name);
  const library = companions.find(({ name }) => /(^|\/)interactive_lib\.cpp$/.test(name));
  refuse(library?.code.trim() ? library : companions.find(({ role }) => role === 'grader'));
  const [interactor, checker] = [onlyOne(companions, 'interactor'), onlyOne(companions, 'checker')];
  const used = [library, interactor, checker].filter((each) => each !== undefined);
  // Luogu marks an interactive problem with an empty library, and calls its interactor the checker.
  const talker = interactor ?? (library && checker);
  if (library && !talker) library.tree.fail(exchangeText.lacks('checker.cpp'));
  if (talker) {
    carryAs(draft, 'interactor', talker, shelves, host);
    draft.convention = host.convention ?? (library ? 'testlib' : interactorConvention(talker));
    if (!draft.convention) refuse(talker, importText.unknownInteractor);
    if (interactor && checker && draft.convention !== 'testlib') refuse(checker, importText.idleChecker);
    if (interactor && checker) carryAs(draft, 'checker', checker, shelves, host);
    draft.warn(importText.readAsInteractor(talker.shown, draft.convention ?? ''));
    return { used };
  }
  if (!checker) {
    const built = new Set(companions.flatMap(({ name, code }) => (code === '' ? [] : posix.parse(name).name)));
    const isOrphan = ({ role, name }: Companion): boolean =>
      role === 'compiled-checker' && !built.has(posix.parse(name).name);
    refuse(companions.find(isOrphan), importText.onlyCompiled);
    return { used };
  }
  const sources = carryAs(draft, 'checker', checker, shelves, host);
  const calling = checkerCalling(checker, sources);
  draft.convention = host.convention ?? calling.possible[0];
  if (host.convention || calling.isDeclared) {
    if (checker.shown !== 'checker.cpp') draft.warn(importText.readAsChecker(checker.shown, draft.convention));
    return { used };
  }
  return {
    used,
    async settling(workshop) {
      // Built first, so that a compiler's error is not taken for a wrong convention.
      await workshop.build(checker.shown, sources);
      await settle(draft, workshop, checker, calling);
    },
  };
}

// Tests a problem's cases: makes small changes to solutions/second.cpp and reports those that no case notices.
// Usage: node test/mutation/main.js PROBLEM [MUTANT...]
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execaSync } from 'execa';

const MOST_MUTANTS = 16;
const CHANGES = [
  [/ < /g, ' <= '],
  [/ <= /g, ' < '],
  [/ > /g, ' >= '],
  [/ >= /g, ' > '],
  [/ [+-] 1\b/g, ''],
  [/(?<=for \(int \w+ = )0\b/g, '1'],
  [/(?<=for \(int \w+ = )1\b/g, '2'],
  [/\b(?:long long|int64_t)\b/g, 'int'],
  [/(?<=\d)LL\b/g, ''],
  [/ == /g, ' != '],
  [/ != /g, ' == '],
  [/\bmin\(/g, 'max('],
  [/\bmax\(/g, 'min('],
  [/ \+ (?!1\b)/g, ' - '],
];

function mutantsOf(source) {
  const code = source.replace(/\/\/.*|^#.*|"(?:\\.|[^"\\\n])*"/gm, (text) => '_'.repeat(text.length));
  const byKind = CHANGES.map(([pattern, to]) =>
    [...code.matchAll(pattern)].map(({ 0: from, index }) => ({ from, to, index })),
  );
  // Kinds take turns, so that a cap keeps some of each.
  const ranked = byKind
    .flatMap((all) => all.map((mutant, turn) => ({ ...mutant, turn })))
    .sort((left, right) => left.turn - right.turn);
  // One narrowed type alone often does not compile.
  const narrowed = source
    .replace(/\b(?:long long|int64_t)\b/g, 'int')
    .replace(/(?<=\d)LL\b/g, '')
    .replaceAll('%lld', '%d');
  const single = ranked.slice(0, MOST_MUTANTS).map(({ from, to, index }) => {
    const text = source.slice(0, index) + to + source.slice(index + from.length);
    const line = source.slice(0, index).split('\n').length;
    return { text, label: `line ${line}, "${from.trim()}" to "${to.trim()}": ${text.split('\n')[line - 1].trim()}` };
  });
  return narrowed === source ? single : [...single, { text: narrowed, label: 'every long long to int' }];
}

const root = fileURLToPath(new URL('../..', import.meta.url));
const [problem, ...chosen] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), 'judge-mutants-'));
function judge(...words) {
  const { stdout } = execaSync(
    process.execPath,
    [join(root, 'dist', 'judge.cjs'), ...words, '--json', '--no-explain'],
    { cwd: folder, reject: false },
  );
  rmSync(join(folder, '.judge'), { recursive: true, force: true });
  const result = JSON.parse(stdout);
  if (result.error || result.verdict === 'JE') throw new Error(stdout);
  return result;
}

try {
  const counts = { killed: 0, survived: 0, 'did not compile': 0 };
  for (const [index, { text, label }] of mutantsOf(
    readFileSync(join(root, 'problems', problem, 'solutions', 'second.cpp'), 'utf8'),
  ).entries()) {
    if (chosen.length > 0 && !chosen.includes(String(index + 1))) continue;
    writeFileSync(join(folder, 'mutant.cpp'), text);
    const quick = judge(problem, 'mutant.cpp', '--samples').verdict;
    const verdict = quick === 'AC' ? judge(problem, 'mutant.cpp').verdict : quick;
    counts[verdict === 'AC' ? 'survived' : verdict === 'CE' ? 'did not compile' : 'killed']++;
    if (verdict !== 'AC') continue;
    const { counterexample, inputs } = judge('stress', problem, 'mutant.cpp', '--seconds', '0.7', '--seed', '1');
    console.log(`Mutant ${index + 1} survived: ${label}`);
    console.log(
      counterexample
        ? `  It is wrong on:\n${counterexample.input.slice(0, 600)}`
        : `  Right on ${inputs} random inputs.`,
    );
  }
  console.log(problem, counts);
} finally {
  rmSync(folder, { recursive: true, force: true });
}

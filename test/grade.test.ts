import { existsSync, symlinkSync, utimesSync } from 'node:fs';
import { execa } from 'execa';
import { expect, test, vi } from 'vitest';
import { needs, needsNamespaces } from './support/judge.js';
import { practice, wrongOn } from './support/practice.js';

const CLASS = {
  'class/张三/p.js': wrongOn(),
  'class/张三/q/q.js': wrongOn('b'),
  'class/=1+1/P.JS': wrongOn('c'),
  'class/=1+1/q.js': '// <script>alert(1)</script>\nnull.length; // <img src=x>',
  'class/<b>Li/p.js': '(',
  'class/<b>Li/qq.js': wrongOn(),
  'class/absent/.DS_Store': '',
};
const marks = (rows) => rows.map(({ student, problem, verdict, score }) => `${student} ${problem} ${verdict} ${score}`);
const MARKS = [
  '张三 p AC 100',
  '张三 q WA 70',
  '=1+1 p WA 30',
  '=1+1 q RE 0',
  '<b>Li p CE 0',
  '<b>Li q MISSING 0',
  'absent p MISSING 0',
  'absent q MISSING 0',
  '<b>Li null IGNORED 0',
];

test('a class is ranked, its reports keep names as text, and no history is recorded', async (context) => {
  needsNamespaces(context);
  const space = practice(CLASS);
  expect(marks(await space.json(['grade', 'class', '--csv', 'out.csv', '--html', 'out.html']))).toEqual(MARKS);
  expect(space.read('out.csv').split('\r\n').slice(0, 3)).toEqual([
    '\ufeffRank,Student,Total,p,p verdict,q,q verdict,Files not judged',
    '1,张三,170,100,AC,70,WA,',
    "2,'=1+1,30,30,WA,0,RE,",
  ]);
  const html = space.read('out.html');
  expect(html).toMatch(/Commonest mistakes[\s\S]*qq\.js[\s\S]*Line 2: A value here is null/);
  expect(html).not.toMatch(/<script|<img|<b>Li|pocket-judge-run/);
  expect((await space.run(['grade', 'class'])).stdout).toMatch(
    /^Rank +Student +Total +p +q\n1 +张三 +170 +100 AC +70 WA[\s\S]*qq\.js: Its name/,
  );
  expect(existsSync(space.path('.judge'))).toBe(false);
  expect((await space.run(['grade', 'class', '--csv', 'class/张三/p.js'])).exitCode).toBe(2);
});

test('a zip of the folder, with names in GBK, grades alike', async (context) => {
  needs(context, 'python3');
  needsNamespaces(context);
  const space = practice(CLASS);
  const script = `import pathlib, zipfile
zipfile.ZipInfo._encodeFilenameFlags = lambda info: (info.filename.encode('gbk'), info.flag_bits)
with zipfile.ZipFile('class.zip', 'w', zipfile.ZIP_DEFLATED) as archive:
    for path in pathlib.Path('class').rglob('*'): archive.write(path)`;
  await execa('python3', ['-c', script], { cwd: space.root });
  expect(marks(await space.json(['grade', 'class.zip']))).toEqual(MARKS);
  expect((await space.run(['grade', 'class/张三/p.js'])).stderr).toContain('nor a readable zip');
});

test('it is sandboxed unless told not to be, and one bad file stops no other', async (context) => {
  needsNamespaces(context);
  const space = practice({
    'class/a/p.js': wrongOn(),
    'class/a/p.ts': '(',
    'class/huge/p.js': ' '.repeat(2 << 20),
    'class/linked/.keep': '',
  });
  utimesSync(space.path('class/a/p.ts'), 1, 1);
  symlinkSync(space.path('problems/p/reference.js'), space.path('class/linked/p.js'));
  space.write({
    'class/copier/p.js': `eval(require('fs').readFileSync(${JSON.stringify(space.path('class/a/p.js'))}, 'utf8'));`,
  });
  const verdicts = async (...words) =>
    (await space.json(['grade', 'class', ...words]))
      .map(({ file, student, verdict }) => `${file ?? student} ${verdict}`)
      .sort();
  const others = ['huge/p.js JE', 'linked MISSING', 'linked/p.js IGNORED'];
  expect(await verdicts()).toEqual(['a/p.js AC', 'a/p.ts IGNORED', 'copier/p.js RE', ...others]);
  expect(await verdicts('--no-sandbox')).toEqual(['a/p.js AC', 'a/p.ts IGNORED', 'copier/p.js AC', ...others]);
});

test("it resumes after an interruption, and a problem's change rejudges that problem alone", async (context) => {
  needs(context, 'gcc');
  const space = practice({ 'class/a/p.js': wrongOn(), 'class/a/q.js': wrongOn() });
  const [gate, reached] = [space.path('gate'), space.path('reached')].map((path) => JSON.stringify(path));
  space.write({
    'class/b/p.js': `const fs = require('fs'); fs.writeFileSync(${reached}, ''); while (!fs.existsSync(${gate})) {}\n${wrongOn()}`,
  });
  const options = { env: { JUDGE_CACHE: space.path('../cache') } };
  const words = ['grade', 'class', '--no-sandbox', '--jobs', '1'];
  const grading = space.run(words, options);
  await vi.waitFor(() => space.read('reached'), 120_000);
  grading.kill('SIGINT');
  expect((await grading).exitCode).toBe(130);
  space.write({ gate: '' });
  const redone = async () =>
    (await space.json(words, options)).filter(({ file, resumed }) => file && !resumed).map(({ file }) => file);
  expect(await redone()).toEqual(['b/p.js']);
  space.write({
    'problems/q/cases.yaml': `${space.read('problems/q/cases.yaml')}- { group: two, input: d, output: d }\n`,
  });
  expect(await redone()).toEqual(['a/q.js']);
});

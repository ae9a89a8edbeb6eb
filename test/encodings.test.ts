import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { asGbk, decodeText } from '../runner/base/document/encoding.js';
import { COMMON_CHARACTERS, gbk, SAVINGS } from './support/encodings.js';
import { cProgram, ECHO_C, exercise, needs, oneCase, SHARED_CACHE, SUM_C } from './support/judge.js';

vi.stubEnv('JUDGE_CACHE', SHARED_CACHE);

const FILES = '- { inputFile: 1.in, outputFile: 1.out }\n';
const data = (input, output) => ({ 'problems/p/1.in': input, 'problems/p/1.out': output });
const printing = (text) => cProgram(`puts("${text}");`);

test('a few common characters in GBK, alone or in a program, are read rightly or are known to have two readings', () => {
  const words = fc.array(fc.constantFrom(...COMMON_CHARACTERS), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(words, fc.constantFrom('', `${SUM_C}// `), (characters, before) => {
      const text = `${before}${characters.join('')}\n`;
      const read = decodeText(gbk(text));
      expect([read, asGbk(read)]).toContain(text);
      expect(decodeText(gbk(text), 'gbk')).toBe(text);
      for (const save of Object.values(SAVINGS).filter((each) => each !== SAVINGS.GBK))
        expect(decodeText(save(`1 ${text}`))).toBe(`1 ${text}`);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test.for(['Sơn', 'lời giải', 'Phương', 'ѧϰ', 'é°'])('%s in UTF-8 stays as it is', (text) => {
  expect(decodeText(Buffer.from(text))).toBe(text);
});

test.for([
  ['a Vietnamese name in UTF-8', printing('Sơn'), data('x\n', 'Sơn\n'), 'AC'],
  ['an answer in GBK that is also UTF-8', printing('小'), data('1\n', gbk('小\n')), 'AC'],
  ['the wrong character for that answer', printing('大'), data('1\n', gbk('小\n')), 'WA'],
  [
    'an input in GBK that is also UTF-8',
    cProgram('char s[9]; scanf("%s", s); puts(strcmp(s, "学习") ? "no" : "yes");'),
    data(gbk('学习\n'), 'yes\n'),
    'AC',
  ],
  [
    'a source in GBK that is also UTF-8',
    gbk(cProgram('char s[9]; scanf("%s", s); puts(strcmp(s, "学习") ? "no" : "yes");')),
    data('学习\n', 'yes\n'),
    'AC',
  ],
  [
    'Chinese that comes late in a long GBK answer',
    cProgram('for (int i = 0; i < 200000; i++) puts("1"); puts("无解");'),
    data('\n', gbk(`${'1\n'.repeat(200_000)}无解\n`)),
    'AC',
  ],
  ['data that ends in Ctrl-Z', ECHO_C, data('3\r\n\x1a', '3\r\n\x1a\x1a'), 'AC'],
  ['an answer that ends in Ctrl-Z', `${printing('3')}\x1a`, data('3\n', '3\x1a'), 'AC'],
])('%s', async ([, source, files, verdict], context) => {
  needs(context, 'gcc');
  expect((await exercise('a.c', source, { cases: FILES, files }).verdict()).verdict).toBe(verdict);
});

test("a problem's other files, or its setting, say how a doubtful one is shown; otherwise the message says how to", async (context) => {
  needs(context, 'gcc');
  const message = async (problem) => (await exercise('a.c', printing('0'), problem).verdict()).cases[0].message;
  const doubtful = data('1\n', gbk('小\n'));
  expect(await message({ cases: FILES, files: doubtful })).toContain('encoding: gbk');
  expect(await message({ cases: FILES, files: doubtful, info: 'encoding: gbk' })).toMatch(/expected "小".*"0"\.$/);
  const files = { ...doubtful, 'problems/p/2.out': gbk('大\n') };
  expect(await message({ cases: `${FILES}- { input: "9\\n", outputFile: 2.out }\n`, files })).toContain(
    'expected "小"',
  );
});

test('a setting in judge.yaml settles a source', async (context) => {
  needs(context, 'gcc');
  const printed = async (encoding) => {
    const space = exercise('a.c', gbk(printing('学习')), { files: { 'judge.yaml': `encoding: ${encoding}` } });
    return (await space.json(['run', 'p', 'a.c', '--no-explain'], { input: '\n' })).actual;
  };
  expect([await printed('gbk'), await printed('utf-8')]).toEqual(['学习\n', 'ѧϰ\n']);
});

test('a source is restored byte for byte, however it was saved', async (context) => {
  needs(context, 'gcc');
  const space = exercise('a.c', '', { cases: oneCase('1 2\n', '3') });
  const sources = [
    Buffer.from(`// Phương\n${SUM_C}`),
    Buffer.from(`// caf\xe9\n${SUM_C}`, 'latin1'),
    ...['GBK', 'UTF-16LE', 'UTF-8 with a byte-order mark'].map((name) => SAVINGS[name](`// 求和\n${SUM_C}`)),
  ];
  for (const [index, source] of sources.entries()) {
    space.write({ 'a.c': source });
    const { attempt } = await space.verdict();
    await space.run(['history', '--restore', `${attempt}`, '--to', `${index}.c`]);
    expect(readFileSync(space.path(`${index}.c`))).toEqual(source);
  }
  expect((await space.json(['history', '--show', '1'])).source).toContain('Phương');
});

const TO_LINE_END = cProgram('int n = 0; while (getchar() != \'\\n\') n++; printf("%d", n);');

test.for([
  ['in YAML', TO_LINE_END, { cases: '- { input: abc, output: 3 }' }],
  ['in a large file', TO_LINE_END, { cases: FILES, files: data('a'.repeat(70_000), '70000') }],
  ['for the reference', printing('3'), { cases: '- input: abc', files: { 'problems/p/reference.c': TO_LINE_END } }],
  [
    'for a program that counts its bytes',
    cProgram('int n = 0; while (getchar() != EOF) n++; printf("%d", n);'),
    { cases: '- { input: abc, output: 3 }' },
  ],
])('an input with no final newline is fair %s', async ([, source, problem], context) => {
  needs(context, 'gcc');
  expect((await exercise('a.c', source, problem).verdict()).verdict).toBe('AC');
});

test('verify warns of an input with no final newline', async () => {
  const space = exercise('a.js', '', {
    cases: '- { name: bare, input: abc, output: 3 }\n- { input: "a\\n", output: 1 }',
  });
  expect(await space.json(['verify', 'p'])).toMatchObject([
    { sound: true, notes: [expect.stringMatching(/case bare does not end with a newline/)] },
  ]);
});

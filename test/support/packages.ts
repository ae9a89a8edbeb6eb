import { crc32 } from 'node:zlib';
import { workspace } from './judge.js';

/** A zip of stored entries, written by hand so that names, links and sizes can be anything. */
export function zipOf(entries) {
  const [bodies, directory] = [[], []];
  let offset = 0;
  for (const { name, content = '', link = false, size } of entries) {
    const [path, data] = [Buffer.from(name), Buffer.from(content)];
    const common = Buffer.alloc(26);
    common.writeUInt16LE(20, 0);
    common.writeUInt16LE(size ? 8 : 0, 4);
    common.writeUInt32LE(crc32(data), 10);
    common.writeUInt32LE(data.length, 14);
    common.writeUInt32LE(size ?? data.length, 18);
    common.writeUInt16LE(path.length, 22);
    const tail = Buffer.alloc(14);
    tail.writeUInt32LE((link ? 0o120777 : 0o100644) * 65536, 6);
    tail.writeUInt32LE(offset, 10);
    bodies.push(Buffer.from('PK\x03\x04'), common, path, data);
    directory.push(Buffer.from('PK\x01\x02\x14\x03'), common, tail, path);
    offset += 30 + path.length + data.length;
  }
  const end = Buffer.alloc(22);
  end.write('PK\x05\x06');
  end.writeUInt16LE(entries.length, 8);
  end.writeUInt16LE(entries.length, 10);
  end.writeUInt32LE(Buffer.concat(directory).length, 12);
  end.writeUInt32LE(offset, 16);
  return Buffer.concat([Buffer.concat(bodies), Buffer.concat(directory), end]);
}

export const zipped = (files) => zipOf(Object.entries(files).map(([name, content]) => ({ name, content })));
export const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]));

/** A JavaScript solution that prints an expression of the input's two numbers, `a` and `b`. */
export const printing = (expression) =>
  `const [a, b] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);\nconsole.log(${expression});\n`;

/** Tests of adding 1 to each of these numbers. */
export const sums = (ending, tests) =>
  Object.fromEntries(
    Object.entries(tests).flatMap(([stem, a]) => [
      [`${stem}.in`, `${a} 1\n`],
      [`${stem}.${ending}`, `${a + 1}\n`],
    ]),
  );

/** Tests with one answer, whose inputs are the outputs to try on it. */
export const echoing = (answer, outputs) =>
  Object.fromEntries(
    outputs.flatMap((output, at) => [
      [`${at + 1}.in`, output],
      [`${at + 1}.out`, answer],
    ]),
  );

export function importing(files) {
  const space = workspace(files);
  function judging(problem, expression) {
    space.write({ 'try.js': printing(expression) });
    return space.json([problem, 'try.js', '--no-explain']);
  }
  async function verdictsOfEcho(problem) {
    space.write({ 'echo.js': 'process.stdin.pipe(process.stdout);' });
    return (await space.json([problem, 'echo.js', '--no-explain'])).cases.map(({ verdict }) => verdict);
  }
  return { ...space, judging, verdictsOfEcho, bring: (source, ...words) => space.json(['import', source, ...words]) };
}

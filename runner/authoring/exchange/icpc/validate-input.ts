// The entry point of an exported package's input validator: `node validate.cjs DESCRIPTION.txt|PROGRAM < INPUT`.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { parseDescription } from '../../../engine/input/description.js';
import { describedModel } from '../../../engine/input/model.js';
import type { Offer } from '../../../engine/kit/host.js';

async function faultOf(file: string, input: string): Promise<string | undefined> {
  if (file.endsWith('.txt'))
    return (await describedModel(parseDescription(readFileSync(file, 'utf8'), { file, line: 1 })).validate(input))?.en;
  const offer: Offer = {};
  globalThis.pocketJudgeHost = (given) => Object.assign(offer, given);
  await import(pathToFileURL(file).href);
  return offer.shape?.validate ? offer.shape.validate(input) : `${file} has no validate function.`;
}

void faultOf(process.argv[2], readFileSync(0, 'utf8')).then((fault) => {
  if (fault !== undefined) process.stderr.write(`${fault}\n`);
  process.exitCode = fault === undefined ? 42 : 43;
});

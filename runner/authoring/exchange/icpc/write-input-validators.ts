import { readFileSync } from 'node:fs';
import { packaged } from '../../../base/files/installation.js';
import { Fault, placed } from '../../../base/model/fault.js';
import type { Data } from '../../../base/model/problem.js';
import type { Text } from '../../../base/model/text.js';
import { MB } from '../../../base/model/units.js';
import { exportText } from '../../../base/text/exporting.js';
import type { InputModel } from '../../../engine/input/model.js';
import type { Materials } from '../../../engine/judge/materials.js';
import { filesOf, scripted } from './validators.js';
import type { PackageWriter } from './write-package.js';
import { textFormValidator } from './write-text-form.js';

const PIECE = 256 * MB;
const JUNK = '\0 ? junk\n'.repeat(3);

const bytesOf = (data: Data): Buffer => ('text' in data ? Buffer.from(data.text) : readFileSync(data.path));

/** An input too long for a string comes in pieces, which can only make the rules more lenient. */
function* inputsOf(writer: PackageWriter): Generator<string> {
  for (const { input } of writer.draft.cases) {
    const bytes = bytesOf(writer.ended(input));
    for (let at = 0; at === 0 || at < bytes.length; at += PIECE) yield bytes.toString('latin1', at, at + PIECE + 1);
  }
}

async function warnOfInvalidCase(writer: PackageWriter, model: InputModel): Promise<void> {
  for (const { name, input } of writer.draft.cases) {
    const fault = await model.validate(bytesOf(writer.ended(input)).toString());
    if (fault) return writer.draft.warn(exportText.invalidCase(name, fault));
  }
}

/** Adds our own validator, with the problem's description or its program. Returns why not, if it cannot. */
async function writeConstraints(writer: PackageWriter, materials: Materials): Promise<Text | undefined> {
  const [{ input }, model] = [materials.problem, await materials.inputModel()];
  if (!input || !model) return exportText.undescribed;
  await warnOfInvalidCase(writer, model);
  // A program that throws has not accepted.
  if ((await model.validate(JUNK).catch(() => 'thrown')) === undefined) return exportText.rejectsNothing;
  const { main, files } =
    'program' in input
      ? filesOf(await materials.programs.build(input.program), 'input')
      : { main: 'input.txt', files: new Map([['input.txt', { text: `${input.description.trimEnd()}\n` }]]) };
  const all = new Map([
    ...scripted([], [`exec node "$here/validate.cjs" "$here/${main}"`], true),
    ...files,
    ['validate.cjs', { path: packaged('dist', 'validate-input.cjs') }],
  ]);
  for (const [name, content] of all) writer.files.set(`input_validators/constraints/${name}`, content);
  return undefined;
}

/** A description says nothing of spacing, so the form of the text is checked too. */
export async function writeInputValidators(writer: PackageWriter, materials: Materials): Promise<void> {
  writer.files.set('input_validators/text_form.py', { text: textFormValidator(inputsOf(writer)) });
  const whyNot = await writeConstraints(writer, materials).catch((error: unknown) => {
    if (!(error instanceof Fault)) throw error;
    return placed(error);
  });
  if (whyNot) writer.draft.warn(exportText.onlyTextForm(whyNot));
}

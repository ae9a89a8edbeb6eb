import { rewriteText } from '../../base/document/rewrite.js';
import { readYamlSource } from '../../base/document/yaml-source.js';
import { Fault } from '../../base/model/fault.js';
import { verifyText } from '../../base/text/verify.js';
import { inputHash } from '../../engine/prepare/generated.js';
import type { Inspection } from './inspection.js';

/** Edits only the `hash` lines, so that the setter's layout and comments stay. */
export async function updateHashes({ signal, materials, problem }: Inspection): Promise<void> {
  const recipes = problem.cases.flatMap(({ input }) => ('seed' in input ? [input] : []));
  if (recipes.length === 0) return;
  const { file } = recipes[0].place;
  const source = readYamlSource(file);
  const lines = source.split('\n');
  // From the last, so that an added line moves none that is still to come.
  for (const recipe of recipes.toReversed()) {
    const hash = inputHash(await materials.generated.make(recipe, signal));
    if (hash === recipe.hash) continue;
    const at = (recipe.hashLine ?? recipe.place.line ?? 0) - 1;
    const indent = /^([ -]*)generate *: *[^\s|>]/i.exec(lines[at])?.[1].length;
    if (recipe.hash !== undefined) lines[at] = lines[at].replace(/(hash *: *["']?)[^\s,"'}]+/i, `$1${hash}`);
    else if (indent !== undefined) lines.splice(at + 1, 0, `${' '.repeat(indent)}hash: ${hash}`);
    else throw new Fault(verifyText.addHashByHand(hash), recipe.place);
  }
  if (lines.join('\n') === source) return;
  rewriteText(file, lines.join('\n'));
}

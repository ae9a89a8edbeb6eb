import { type Code, isNumber } from '../../syntax/code.js';
import type { Variable } from '../../syntax/declarations.js';
import { isWritten, nameCalled, placeOf } from '../../syntax/shapes.js';
import { type Candidate, type Clues, rewrite } from '../candidate.js';

const CHANGING = /^(push|pop|emplace|insert|erase|clear|resize|assign|swap)/;

function isChanged(code: Code, variable: Variable): boolean {
  return code
    .usesOf(variable)
    .map(placeOf)
    .some(
      (place) => isWritten(place) || (place.parent?.is('call') === true && CHANGING.test(nameCalled(place.parent))),
    );
}

/** C++ copies an argument, or a loop's item, that has no `&`. That loses changes to it, and takes time. */
export function* copySlips(code: Code, { outputs }: Clues): Generator<Candidate> {
  for (const variable of code.dialect === 'cpp' ? code.variables : []) {
    const { node, declaration, kind, name, written, isConstant } = variable;
    const isBare = node.parent === declaration && !written.endsWith('[]');
    if (!isBare || !(kind === 'parameter' || declaration.is('each'))) continue;
    const isLarge = !isNumber(code.typeOfVariable(variable)) && kind === 'parameter';
    const losesChange =
      !isConstant &&
      isChanged(code, variable) &&
      (isLarge || kind !== 'parameter' || code.routineAround(node)?.result === 'void');
    // With no wrong output to go by, the failure may be the time that copying takes.
    if (losesChange || (isLarge && outputs.length === 0))
      yield {
        ...rewrite(
          'copied',
          losesChange && isLarge ? 1.2 : 0.5,
          [node],
          [{ start: node.start, end: node.start, text: '&' }],
        ),
        names: [name],
      };
  }
}

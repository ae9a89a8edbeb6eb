import { Fault } from '../base/model/fault.js';
import { workspaceText } from '../base/text/workspace.js';

/** Passes on what the learner types or pipes in, and refuses it as soon as it is too large. */
export async function* boundedInput(chunks: AsyncIterable<Buffer>, mostBytes: number): AsyncGenerator<Buffer> {
  let total = 0;
  for await (const chunk of chunks) {
    total += chunk.length;
    if (total > mostBytes) throw new Fault(workspaceText.inputTooLarge(mostBytes));
    yield chunk;
  }
}

import { errorCode, Fault } from '../base/model/fault.js';
import { fileText } from '../base/text/file.js';
import { usageText } from '../base/text/usage.js';

/** Any error, as something that can be told to the user. */
export function asFault(error: unknown): Fault {
  if (error instanceof Fault) return error;
  if (process.env.JUDGE_DEBUG) console.error(error);
  const code = errorCode(error);
  if (!(error instanceof Error && code && 'syscall' in error)) return new Fault(usageText.internal(String(error)));
  return new Fault(fileText.systemError(code), 'path' in error ? { file: String(error.path) } : undefined);
}

import { Fault } from '../../base/model/fault.js';
import { GB, MB } from '../../base/model/units.js';
import { sandboxText } from '../../base/text/sandbox.js';
import { execute } from '../process/execute.js';
import { Sandbox } from '../process/sandbox.js';
import type { Executor } from './executor.js';

const CEILINGS = { cpuMs: 10_000, wallMs: 10_000, memoryBytes: GB, outputBytes: MB, stackBytes: 8 * MB };

/** A sandbox that has been seen to work here, or else an error with the remedy. */
export async function openSandbox(
  executor: Executor,
  secrets: readonly string[],
  signal: AbortSignal,
): Promise<Sandbox> {
  const { launcher } = executor.backEnd;
  if (process.platform !== 'linux' || !launcher) throw new Fault(sandboxText.unsupported);
  const sandbox = new Sandbox(launcher, [executor.cache.folder, ...secrets]);
  const sandboxing = { sandbox, tool: '/bin/sh', readable: [] };
  await execute(
    executor,
    { command: ['/bin/sh', '-c', ':'], input: { text: '' }, ceilings: CEILINGS, sandboxing },
    signal,
    () => {},
  );
  return sandbox;
}

/** The same, but on a machine that has no sandbox it gives the reason and does not throw it. */
export function trySandbox(
  executor: Executor,
  secrets: readonly string[],
  signal: AbortSignal,
): Promise<Sandbox | Fault> {
  return openSandbox(executor, secrets, signal).catch((error: unknown) => {
    if (error instanceof Fault) return error;
    throw error;
  });
}

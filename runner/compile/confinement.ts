import { Fault } from '../model/fault.js';
import { GB, MB } from '../model/units.js';
import { execute } from '../process/execute.js';
import { Sandbox } from '../process/sandbox.js';
import { sandboxText } from '../text/sandbox.js';
import type { Workshop } from './workshop.js';

const CEILINGS = { cpuMs: 10_000, wallMs: 10_000, memoryBytes: GB, outputBytes: MB, stackBytes: 8 * MB };

/** A sandbox that has been seen to work here, or else an error with the remedy. */
export async function openSandbox(workshop: Workshop, secrets: readonly string[], sources?: string): Promise<Sandbox> {
  const { launcher } = workshop.backEnd;
  if (process.platform !== 'linux' || !launcher) throw new Fault(sandboxText.unsupported);
  const sandbox = new Sandbox(launcher, [workshop.cache.folder, ...secrets], sources);
  const confinement = { sandbox, tool: '/bin/sh', readable: [] };
  await execute(
    workshop,
    { command: ['/bin/sh', '-c', ':'], input: { text: '' }, ceilings: CEILINGS, confinement },
    () => {},
  );
  return sandbox;
}

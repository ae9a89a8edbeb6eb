import { bundleSolution } from '../../app/bundling.js';
import type { Target } from '../../app/entry.js';
import { printable } from '../../base/text/printable.js';
import { type Context, EXIT, printJson } from './context.js';

export async function bundleCommand({ workspace, screen, json }: Context, target: Target): Promise<number> {
  const bundle = await bundleSolution(workspace, target);
  if (json) printJson(bundle);
  else process.stdout.write(screen.options.interactive ? printable(bundle.source) : bundle.source);
  return EXIT.done;
}

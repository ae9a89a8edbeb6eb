import type { Workspace } from '../../app/workspace/workspace.js';
import type { Verdict } from '../../base/model/judgement.js';
import type { Locale, Text } from '../../base/model/text.js';
import { serialise } from '../report/json.js';
import { Screen } from '../report/screen.js';
import { launcherCommand } from './npm.js';

export const EXIT = { done: 0, failed: 1, error: 2, interrupted: 130 } as const;

/** What every command is given. */
export interface Context {
  readonly workspace: Workspace;
  readonly screen: Screen;
  readonly json: boolean;
  readonly signal: AbortSignal;
}

export function exitCodeFor(verdict: Verdict): number {
  return verdict === 'AC' ? EXIT.done : verdict === 'JE' ? EXIT.error : EXIT.failed;
}

export function screenFor(stream: NodeJS.WriteStream, locale: Locale, cwd: string): Screen {
  const interactive = stream.isTTY === true;
  return new Screen({
    locale,
    cwd,
    interactive,
    colour: interactive && !process.env.NO_COLOR && process.env.TERM !== 'dumb',
    columns: interactive ? Math.max(40, stream.columns || 80) : 100,
    rows: interactive ? Math.max(24, stream.rows || 24) : 32,
    launcher: launcherCommand(),
  });
}

export function print(lines: readonly string[], stream: NodeJS.WriteStream = process.stdout): void {
  if (lines.length > 0) stream.write(`${lines.join('\n')}\n`);
}

export function printJson(document: unknown): void {
  print([serialise(document)]);
}

export function warn(screen: Screen, text: Text): void {
  print(screen.paragraph(text).map(screen.paint.yellow), process.stderr);
}

import { saves } from '../../app/saves.js';
import { Fault } from '../../base/model/fault.js';
import { contestText } from '../../base/text/contest.js';
import { practiceText } from '../../base/text/practice.js';
import { usageText } from '../../base/text/usage.js';
import { type Context, EXIT, print } from './context.js';
import { judgeCommand } from './judge-command.js';
import { announceTimeUp } from './time-up.js';

export interface WatchOptions {
  readonly problem?: string;
  readonly file?: string;
  readonly language?: string;
  readonly samples?: boolean;
  readonly explain: boolean;
}

const CLEAR_SCREEN = '\u001b[H\u001b[2J';

/** Ends only by an interruption. */
export async function watchCommand(context: Context, options: WatchOptions): Promise<number> {
  const { workspace, screen, json, signal } = context;
  if (json) throw new Fault(usageText.unknownOption('--json', undefined));
  const { paint } = screen;
  for await (const save of saves(workspace, options, signal)) {
    if (save !== 'ready') {
      process.stdout.write(screen.options.colour ? CLEAR_SCREEN : '\n');
      await announceTimeUp(context);
      // A save must never cost a penalty.
      const { inContest } = save;
      if (inContest) print(screen.paragraph(contestText.samplesOnly).map(paint.yellow));
      const request = {
        ...options,
        problem: save.problem,
        file: save.file,
        caseNames: [],
        samples: options.samples || inContest,
      };
      try {
        await judgeCommand({ ...context, signal: save.outdated }, request);
      } catch (error) {
        signal.throwIfAborted();
        if (save.outdated.aborted) print(screen.paragraph(practiceText.outdated).map(paint.dim));
        else if (error instanceof Fault) print([screen.fault(error)]);
        else throw error;
      }
    }
    print([paint.dim(screen.say(practiceText.watching))]);
  }
  return EXIT.interrupted;
}

import { type PlayRequest, playProblem } from '../../app/play.js';
import { kitText } from '../../base/text/kit.js';
import { verdictLabel } from '../report/summary.js';
import { type Context, exitCodeFor, print, printJson } from './context.js';
import { withPerson } from './person.js';

export async function playCommand(context: Context, request: PlayRequest): Promise<number> {
  const { workspace, screen, json, signal } = context;
  const rejection = await withPerson(context, kitText.youAreTheSolution, (person) =>
    playProblem(workspace, request, person, signal),
  );
  const verdict = rejection ? 'WA' : 'AC';
  if (json) printJson({ verdict, message: rejection?.[screen.options.locale] ?? '' });
  else print([verdictLabel(screen, verdict), ...(rejection ? screen.paragraph(rejection) : [])]);
  return exitCodeFor(verdict);
}

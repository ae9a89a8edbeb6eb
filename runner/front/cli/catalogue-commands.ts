import { type Filter, listProblems, problemsCalled, viewProblem } from '../../app/catalogue.js';
import { withheld } from '../../base/model/catalogue.js';
import { practiceText } from '../../base/text/practice.js';
import { listJson } from '../report/json.js';
import { problemTable } from '../report/overview.js';
import { type Context, EXIT, print, printJson } from './context.js';

export async function listCommand({ workspace, screen, json }: Context, filter: Filter): Promise<number> {
  const { listings, trouble } = await listProblems(workspace, filter);
  if (json) printJson(listJson(listings, screen.options.locale));
  else print(problemTable(screen, listings));
  print(
    [trouble, ...listings.map(({ fault }) => fault)].flatMap((fault) => (fault ? [screen.fault(fault)] : [])),
    process.stderr,
  );
  return EXIT.done;
}

export async function showCommand({ workspace, screen, json }: Context, problem: string): Promise<number> {
  const { locale } = screen.options;
  const [best, ...others] = await problemsCalled(workspace, problem);
  const view = await viewProblem(workspace, best, locale);
  if (json) printJson({ ...view, title: view.title[locale] });
  else print((await import('../report/statement.js')).problemPage(screen, withheld(view)));
  if (others.length > 0) print(['', ...screen.paragraph(practiceText.alsoFound(others))], process.stderr);
  return EXIT.done;
}

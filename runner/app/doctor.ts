import { join } from 'node:path';
import { build } from '../compile/build.js';
import { openSandbox } from '../compile/confinement.js';
import { LanguageTable } from '../compile/language-table.js';
import { findToolchain, MissingTool } from '../compile/toolchain.js';
import { openWorkshop, type Workshop } from '../compile/workshop.js';
import { judgeCase } from '../judge/judge-case.js';
import { Fault } from '../model/fault.js';
import type { Checkup, Language, LanguageHealth } from '../model/language.js';
import { type Text, verbatim } from '../model/text.js';
import { Materials } from '../prepare/materials.js';
import { defaultInfo } from '../problem/defaults.js';
import { ask } from '../process/command.js';
import { languageText } from '../text/language.js';
import { sandboxText } from '../text/sandbox.js';
import type { Workspace } from '../workspace/workspace.js';

const SUM = { name: 'sum', sample: false, input: { text: '19 23\n' }, output: { text: '42\n' } };

/** Says what went wrong, if anything did. */
async function selfTest(workshop: Workshop, language: Language, source: string): Promise<Text | undefined> {
  const folder = workshop.scratch.newFolder();
  const { program, message } = await build(
    workshop,
    join(folder, `sum${language.extensions.at(0) ?? ''}`),
    source,
    language,
  );
  if (!program) return message;
  const info = defaultInfo('sum');
  const problem = { ...info, limits: { ...info.limits, timeMs: 5000 }, id: 'sum', folder, cases: [SUM] };
  const { result } = await judgeCase({ workshop, program, materials: new Materials(workshop, problem) }, SUM);
  return result.message;
}

async function examine(workshop: Workshop, language: Language): Promise<LanguageHealth> {
  const { id, name, timeFactor } = language;
  const report = (state: LanguageHealth['state'], detail: Text): LanguageHealth => ({
    id,
    name,
    timeFactor,
    state,
    detail,
  });
  try {
    const { path } = await findToolchain(language, workshop.signal);
    const printed = await ask([path, ...language.versionArguments], { signal: workshop.signal });
    const version = verbatim(printed?.split('\n')[0] ?? path);
    if (language.selfTest === undefined) return report('untested', version);
    const failure = await selfTest(workshop, language, language.selfTest);
    return failure ? report('broken', languageText.selfTestFailed(failure)) : report('works', version);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return report(error instanceof MissingTool ? 'missing' : 'broken', error.text);
  }
}

export async function checkUp(workspace: Workspace, signal: AbortSignal): Promise<Checkup> {
  const table = new LanguageTable(workspace.settings);
  const workshop = await openWorkshop(workspace.cache, table, signal);
  try {
    const languages = await Promise.all(table.all.map((language) => examine(workshop, language)));
    const sandbox = await openSandbox(workshop, []).then(
      () => ({ works: true, detail: sandboxText.works }),
      (error: unknown) => {
        if (error instanceof Fault) return { works: false, detail: error.text };
        throw error;
      },
    );
    return {
      languages,
      sandbox,
      measures: workshop.backEnd.measures,
      workspace: workspace.root,
      cache: workspace.cache.folder,
    };
  } finally {
    await workshop.close();
  }
}

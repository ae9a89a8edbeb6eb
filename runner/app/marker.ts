import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readSource } from '../compile/stage.js';
import { findToolchain, type Toolchain } from '../compile/toolchain.js';
import type { Workshop } from '../compile/workshop.js';
import { isFile } from '../document/read.js';
import type { HandIn } from '../grade/roster.js';
import { placed } from '../judge/judge-case.js';
import { Fault } from '../model/fault.js';
import type { Grade, Mark } from '../model/grading.js';
import { failed, type Judgement } from '../model/judgement.js';
import type { Problem } from '../model/problem.js';
import { verbatim } from '../model/text.js';
import { lessonOf } from '../practice/progress.js';
import { Materials } from '../prepare/materials.js';
import type { Sandbox } from '../process/sandbox.js';
import { clip } from '../text/printable.js';
import { hashData, hashOf } from '../workspace/hash.js';
import { entryOf } from './entry.js';
import { judgeQuietly } from './judging.js';

/** Any file but a page may bear on a verdict. */
function fingerprint({ folder }: Problem): string {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter(
    (name) => !name.endsWith('.md') && isFile(join(folder, name)),
  );
  return hashOf(names.sort().map((name) => [name, hashData({ path: join(folder, name) })]));
}

function markOf(judgement: Judgement): Mark {
  const { verdict, score, compile, cases } = judgement;
  const compilerSaid = verbatim(clip(compile.message.en, 2000));
  const message =
    verdict === 'CE'
      ? compile.message.en === compile.message.zh
        ? compilerSaid
        : compile.message
      : cases.find(failed)?.message;
  return { verdict, score, lesson: { message, ...lessonOf(judgement) } };
}

/** Marks a class's files. Each mark is cached by all that it depends on, which is how grading resumes. */
export class Marker {
  private readonly problems: Map<string, { materials: Materials; hash: string }>;
  private readonly toolchains = new Map<string, Promise<Toolchain>>();

  constructor(
    private readonly workshop: Workshop,
    problems: readonly Problem[],
    private readonly sandbox: Sandbox | undefined,
    private readonly explains: boolean,
  ) {
    this.problems = new Map(
      problems.map((problem) => [
        problem.id,
        { materials: new Materials(workshop, problem), hash: fingerprint(problem) },
      ]),
    );
  }

  /** Gives nothing when, unless `alone`, the others being marked may have caused its failure. */
  async grade({ student, problem, file, path }: HandIn, alone: boolean): Promise<Grade | undefined> {
    try {
      const mark = await this.mark(problem, file, path, alone);
      return mark && { student, problem, file, ...mark };
    } catch (error) {
      this.workshop.signal.throwIfAborted();
      const message =
        error instanceof Fault ? (error.place?.file === path ? error.text : placed(error)) : verbatim(String(error));
      return { student, problem, file, verdict: 'JE', score: 0, lesson: { findings: [], message }, resumed: false };
    }
  }

  private async mark(
    id: string,
    file: string,
    path: string,
    alone: boolean,
  ): Promise<(Mark & { resumed: boolean }) | undefined> {
    const { workshop, sandbox, explains } = this;
    const { cache, languages } = workshop;
    const known = this.problems.get(id);
    if (!known) throw new Error(`no problem ${id}`);
    const language = languages.ofFile(file);
    const toolchain = this.toolchains.get(language.id) ?? findToolchain(language, workshop.signal);
    this.toolchains.set(language.id, toolchain);
    const source = readSource(path);
    const key = cache.key(
      'mark',
      known.hash,
      file,
      source,
      language,
      (await toolchain).identity,
      sandbox !== undefined,
    );
    const earlier = cache.restore<{ mark: Mark; explained: boolean }>(key);
    if (earlier && (earlier.explained || !explains)) return { ...earlier.mark, resumed: true };

    const { materials } = known;
    // Under a name that is no real path, a submission is its one file and cannot include its neighbours.
    const label = join(workshop.scratch.folder, 'class', ...file.split('/').map((part) => part.replace(/^\.+$/, '_')));
    const entry = entryOf(materials.problem, languages, language, source, { file: label, origin: 'named' });
    const judging = await judgeQuietly(
      workshop,
      entry,
      materials.problem.cases,
      { jobs: 1, besideOthers: true },
      { sandbox, materials },
    );
    if (judging.doubtful && !alone) return undefined;
    const { judgement } = judging;
    const hasCause = judgement.verdict !== 'AC' && judgement.verdict !== 'JE';
    const full = markOf({ ...judgement, ...(explains && hasCause && (await judging.explain())) });
    const mark: Mark = JSON.parse(
      JSON.stringify(full).replaceAll(JSON.stringify(join(workshop.scratch.folder, 'class', '/')).slice(1, -1), ''),
    );
    if (!judgement.cases.some(({ verdict }) => verdict === 'JE'))
      cache.store(key, { mark, explained: explains || !hasCause });
    return { ...mark, resumed: false };
  }
}

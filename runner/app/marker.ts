import { posix } from 'node:path';
import type { Explanation } from '../base/model/explanation.js';
import { Fault, placed } from '../base/model/fault.js';
import type { Grade, Mark } from '../base/model/grading.js';
import type { Job, JobProgram } from '../base/model/job.js';
import { failed, type Judgement } from '../base/model/judgement.js';
import type { Reading } from '../base/model/problem.js';
import { verbatim } from '../base/model/text.js';
import { clip } from '../base/text/printable.js';
import { readSource } from '../engine/compile/gather.js';
import { findToolchain, type Toolchain } from '../engine/compile/toolchain.js';
import type { HandIn } from '../learning/grade/roster.js';
import { lessonOf } from '../learning/practice/progress.js';
import type { JobHost } from './jobs/host.js';
import { judgementOf, runJob } from './jobs/run-job.js';
import type { JobBasis } from './local-job.js';

function markOf(judgement: Judgement, explanation?: Explanation): Mark {
  const { verdict, score, compile, cases } = judgement;
  const compilerSaid = verbatim(clip(compile.message.en, 2000));
  const message =
    verdict === 'CE'
      ? compile.message.en === compile.message.zh
        ? compilerSaid
        : compile.message
      : cases.find(failed)?.message;
  return { verdict, score, lesson: { message, ...lessonOf(judgement, explanation) } };
}

/** Marks a class's files. Each mark is cached by all that it depends on, which is how grading resumes. */
export class Marker {
  private readonly toolchains = new Map<string, Promise<Toolchain>>();

  /** `bases` are by problem id. */
  constructor(
    private readonly host: JobHost,
    private readonly bases: ReadonlyMap<string, JobBasis>,
    private readonly options: {
      readonly sandbox: JobProgram['sandbox'];
      readonly explain: boolean;
      readonly encoding?: Reading;
    },
    private readonly signal: AbortSignal,
  ) {}

  /** Gives no grade if the files being marked beside this one may have caused its failure, unless it runs `alone`. */
  async grade(handIn: HandIn, alone: boolean): Promise<Grade | undefined> {
    const { student, problem, file, reading, path } = handIn;
    try {
      const mark = await this.mark(handIn, alone);
      return mark && { student, problem, file, reading, ...mark };
    } catch (error) {
      this.signal.throwIfAborted();
      const message =
        error instanceof Fault ? (error.place?.file === path ? error.text : placed(error)) : verbatim(String(error));
      return {
        student,
        problem,
        file,
        reading,
        verdict: 'JE',
        score: 0,
        lesson: { findings: [], message },
        resumed: false,
      };
    }
  }

  private async mark(
    { problem: id, file, name: main, path }: HandIn,
    alone: boolean,
  ): Promise<(Mark & { resumed: boolean }) | undefined> {
    const { host, signal } = this;
    const { sandbox, explain, encoding } = this.options;
    const { cache } = host.executor;
    const basis = this.bases.get(id);
    if (!basis) throw new Error(`no problem ${id}`);
    const language = host.materialsFor(basis.job, basis.supplies).languages.ofFile(main);
    const toolchain = this.toolchains.get(language.id) ?? findToolchain(language, signal);
    this.toolchains.set(language.id, toolchain);
    const text = readSource(path);
    const key = cache.key('mark', basis.job, file, main, text, (await toolchain).identity, sandbox, encoding);
    const earlier = cache.restore<{ mark: Mark; explained: boolean }>(key);
    if (earlier && (earlier.explained || !explain)) return { ...earlier.mark, resumed: true };

    // A hand-in is its one file, so that it cannot include a classmate's.
    const program = { source: { main, files: { [main]: text } }, language: language.id, sandbox, encoding };
    const job: Job = { ...basis.job, program, task: { kind: 'judge', jobs: 1, besideOthers: true }, explain };
    const hasCause = ({ verdict }: Judgement): boolean => verdict !== 'AC' && verdict !== 'JE';
    const { judgement, doubtful, explanation } = await judgementOf(
      runJob(job, { ...basis.supplies, programFolder: posix.dirname(file) }, host, signal),
      (judged, isDoubtful) => hasCause(judged) && (alone || !isDoubtful),
    );
    if (doubtful && !alone) return undefined;
    const mark = markOf(judgement, explanation);
    if (!judgement.cases.some(({ verdict }) => verdict === 'JE'))
      cache.store(key, { mark, explained: explain || !hasCause(judgement) });
    return { ...mark, resumed: false };
  }
}

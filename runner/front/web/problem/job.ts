import { useLayoutEffect, useState } from 'preact/hooks';
import type { Explanation } from '../../../base/model/explanation.js';
import type { CaseResult } from '../../../base/model/judgement.js';
import type { PageEvent, Trouble } from '../../../base/model/page.js';
import type {
  OwnRun,
  Receipt,
  StressResult,
  SubmissionInfo,
  SubmissionReport,
} from '../../../base/model/submission.js';
import type { Text } from '../../../base/model/text.js';
import { pageText } from '../../../base/text/page.js';
import { reportText } from '../../../base/text/report.js';
import { stressText } from '../../../base/text/stress.js';
import { events, problemPath, troubleOf } from '../api.js';
import { reloadAll } from '../loading.js';

/** All that is known so far of one run, submission or hunt. */
export interface Job {
  /** What is going on; absent once it has ended. */
  readonly activity?: Text;
  readonly isStopped?: boolean;
  /** The editor's text when it began. An uploaded file has none. */
  readonly source?: string;
  readonly submission?: SubmissionInfo;
  readonly caseCount?: number;
  readonly cases: readonly CaseResult[];
  readonly warning?: Text;
  readonly trouble?: Trouble;
  readonly judgement?: SubmissionReport;
  readonly receipt?: Receipt;
  readonly run?: OwnRun;
  readonly hunt?: StressResult;
}

export const explanationOf = (job: Job | undefined): Explanation | undefined => job?.judgement ?? job?.run ?? job?.hunt;

function changeBy(job: Job, event: PageEvent): Partial<Job> {
  switch (event.type) {
    case 'started':
      return {
        submission: event.submission,
        caseCount: 'caseCount' in event ? event.caseCount : undefined,
        activity: reportText.compiling,
      };
    case 'compiled':
      return { activity: pageText.running };
    case 'case':
      return { cases: [...job.cases, event.result] };
    case 'judged':
      return {
        judgement: event.judgement,
        activity: event.judgement.verdict === 'AC' ? reportText.checking : reportText.explaining,
      };
    case 'finished':
      return 'judgement' in event ? { judgement: event.judgement } : { hunt: event.result };
    case 'received':
      return { receipt: event.receipt };
    case 'ran':
      return { run: event.run };
    case 'tried':
      return { activity: stressText.tried(event.inputs, event.seconds) };
    case 'shrinking':
      return { activity: stressText.shrinking };
    case 'warning':
      return { warning: event.text };
    case 'trouble':
      return { trouble: event.trouble };
  }
}

/** Gives the request, or throws. */
export type Prepare = () => Promise<{ body: object; source?: string }>;

const runners = new Map<string, Runner>();

/** One problem's latest job. It outlives its view, so that moving on to the next problem cancels no submission. */
export class Runner {
  job?: Job;
  onChange = (): void => {};
  private current?: { readonly controller: AbortController; readonly counts: boolean };

  private constructor(private readonly problem: string) {}

  static of(problem: string): Runner {
    const runner = runners.get(problem) ?? new Runner(problem);
    runners.set(problem, runner);
    return runner;
  }

  readonly stop = (): void => this.current?.controller.abort();

  /** `counts` marks a submission. Until it has its verdict, only Stop ends it, and other requests are ignored. */
  async start(verb: string, counts: boolean, prepare: Prepare): Promise<void> {
    if (this.current?.counts && this.job?.activity && !this.job.judgement) return;
    this.stop();
    const controller = new AbortController();
    this.current = { controller, counts };
    let job: Job = { cases: [], activity: pageText.running };
    const show = (): void => {
      if (this.current?.controller === controller) this.job = job;
      this.onChange();
    };
    show();
    try {
      const { body, source } = await prepare();
      job = { ...job, source };
      for await (const batch of events(`${problemPath(this.problem)}/${verb}`, body, controller.signal)) {
        for (const event of batch) job = Object.assign({}, job, changeBy(job, event));
        if (counts && batch.some(({ type }) => type === 'judged' || type === 'received')) reloadAll();
        show();
      }
    } catch (error) {
      job = controller.signal.aborted ? { ...job, isStopped: true } : { ...job, trouble: troubleOf(error) };
    }
    job = { ...job, activity: undefined };
    show();
  }
}

export function useRunner(problem: string): Runner {
  const runner = Runner.of(problem);
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    runner.onChange = () => redraw({});
    return () => {
      runner.onChange = () => {};
    };
  }, [runner]);
  return runner;
}

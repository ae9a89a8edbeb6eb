import { useEffect, useRef, useState } from 'preact/hooks';
import type {
  CaseResult,
  Explanation,
  Judgement,
  OwnRun,
  Receipt,
  StressResult,
  Submission,
} from '../../model/judgement.js';
import type { PageEvent, Trouble } from '../../model/page.js';
import type { Text } from '../../model/text.js';
import { pageText } from '../../text/page.js';
import { reportText } from '../../text/report.js';
import { stressText } from '../../text/stress.js';
import { events, troubleOf } from '../api.js';

/** All that is known so far of one run, submission or hunt. */
export interface Job {
  /** What is going on; absent once it has ended. */
  readonly activity?: Text;
  readonly isStopped?: boolean;
  /** The editor's text when it began. An uploaded file has none. */
  readonly source?: string;
  readonly submission?: Submission;
  readonly caseCount?: number;
  readonly cases: readonly CaseResult[];
  readonly warning?: Text;
  readonly trouble?: Trouble;
  readonly judgement?: Judgement;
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

export interface Jobs {
  readonly job?: Job;
  /** How many have ended. */
  readonly ended: number;
  /** Ends the one before it. `prepare` gives the request, or throws. */
  start(path: string, prepare: () => Promise<{ body: object; source?: string }>): Promise<void>;
  stop(): void;
}

export function useJobs(): Jobs {
  const [job, setJob] = useState<Job>();
  const [ended, setEnded] = useState(0);
  const current = useRef<AbortController | null>(null);
  const stop = (): void => current.current?.abort();
  useEffect(() => stop, []);
  const start: Jobs['start'] = async (path, prepare) => {
    stop();
    const controller = new AbortController();
    current.current = controller;
    let state: Job = { cases: [], activity: pageText.running };
    const show = (): void => {
      if (current.current === controller) setJob(state);
    };
    show();
    try {
      const { body, source } = await prepare();
      state = { ...state, source };
      for await (const batch of events(path, body, controller.signal)) {
        for (const event of batch) state = Object.assign({}, state, changeBy(state, event));
        show();
      }
    } catch (error) {
      state = controller.signal.aborted ? { ...state, isStopped: true } : { ...state, trouble: troubleOf(error) };
    }
    state = { ...state, activity: undefined };
    show();
    setEnded((count) => count + 1);
  };
  return { job, ended, start, stop };
}

import type { ComponentChildren, VNode } from 'preact';
import type { Counterexample } from '../../../base/model/explanation.js';
import { failed } from '../../../base/model/judgement.js';
import type { OwnRun, Receipt, StressResult, SubmissionReport } from '../../../base/model/submission.js';
import { type Text, verbatim } from '../../../base/model/text.js';
import { contestText } from '../../../base/text/contest.js';
import { historyText } from '../../../base/text/history.js';
import { pageText } from '../../../base/text/page.js';
import { reportText, verdictNames } from '../../../base/text/report.js';
import { stressText } from '../../../base/text/stress.js';
import { type AnyVerdict, Bar, Notice, nameOf, Said, signOf, TroubleNotice, toneOf } from '../parts.js';
import { say } from '../preferences.js';
import type { Actions } from '../problem/actions.js';
import type { Job } from '../problem/job.js';
import { CaseTable } from './case-table.js';
import { SideBySide } from './comparison.js';
import { Failure, TextPanel, Why } from './evidence.js';

/** `goTo` is absent when what was judged is not the editor's text. */
type Tools = Omit<Actions, 'goTo'> & Partial<Pick<Actions, 'goTo'>>;

function Headline({
  verdict,
  title,
  details,
  children,
}: {
  verdict: AnyVerdict;
  title?: Text;
  details: readonly (Text | false | undefined)[];
  children?: ComponentChildren;
}): VNode {
  return (
    <div class={`headline ${toneOf(verdict)}`} role="status">
      <span class="sign" aria-hidden="true">
        {signOf(verdict)}
      </span>
      <div>
        <h1>{title ? say(title) : `${verdict === 'HIDDEN' ? '' : verdict} ${nameOf(verdict)}`}</h1>
        {details.map(
          (text) =>
            text && (
              <p>
                <Said text={text} />
              </p>
            ),
        )}
      </div>
      {children}
    </div>
  );
}

function scoreOf({ score, maxScore, groups }: NonNullable<Receipt['scored']>): Text {
  return reportText.score(
    score,
    maxScore,
    groups.slice(0, 20).map((group) => `${group.name} ${group.score}/${group.points}`),
  );
}

const nameOfFile = (file: string): string => file.split(/[\\/]/).at(-1) ?? '';

function CompilerSaid({ verdict, compile, file }: Pick<Receipt, 'verdict' | 'compile' | 'file'>): VNode | null {
  const text = say(compile.message).split(file).join(nameOfFile(file));
  return verdict === 'CE' ? (
    <div class="wrapped">
      <TextPanel title={verdictNames.CE} text={text} />
    </div>
  ) : null;
}

function Smallest({
  counterexample: { result, evidence, transcript },
  tools,
}: {
  counterexample: Counterexample;
  tools: Tools;
}): VNode {
  return (
    <Failure title={reportText.smallestInput(result.verdict)} result={result} evidence={evidence}>
      {tools.goTo && (
        <button type="button" onClick={() => tools.runInput(transcript.input)}>
          ▶ {say(pageText.runThis)}
        </button>
      )}
    </Failure>
  );
}

function Judged({ judgement, tools }: { judgement: SubmissionReport; tools: Tools }): VNode {
  const { verdict, cases, groups, change, attempt, unrecorded, counterexample, smallestFailure, partial } = judgement;
  const first = cases.find(failed);
  const shown = counterexample ?? smallestFailure;
  const details = [
    !tools.goTo && verbatim(nameOfFile(judgement.file)),
    verdict !== 'CE' && reportText.passed(cases.filter((each) => each.verdict === 'AC').length, cases.length),
    attempt !== undefined && groups.length > 0 && (verdict !== 'AC' || partial) && scoreOf(judgement),
    change && (verdict !== 'AC' || change.fixed.length > 0) && historyText.change(change),
    attempt === undefined && !unrecorded && verdict === 'AC' && pageText.notSubmitted,
  ];
  return (
    <>
      <Headline verdict={verdict} details={details}>
        {verdict === 'AC' && attempt !== undefined && (
          <a class="button" href="#/course">
            {say(pageText.toCourse)}
          </a>
        )}
      </Headline>
      {unrecorded && <TroubleNotice trouble={unrecorded} />}
      <Why explanation={judgement} isAccepted={verdict === 'AC'} goTo={tools.goTo} />
      <CompilerSaid {...judgement} />
      {first?.message && first.verdict !== shown?.result.verdict && (
        <section>
          <h2>{say(reportText.firstFailure(first.name, first.verdict))}</h2>
          <p class="message">{say(first.message)}</p>
        </section>
      )}
      {counterexample && <Smallest counterexample={counterexample} tools={tools} />}
      {!counterexample && shown && (
        <Failure title={reportText.smallestFailure(shown.result.name, shown.result.verdict)} {...shown}>
          {tools.goTo && (
            <button type="button" onClick={() => tools.runCase(shown.result.name)}>
              ▶ {say(pageText.runCase)}
            </button>
          )}
        </Failure>
      )}
    </>
  );
}

function Ran({ run, tools }: { run: OwnRun; tools: Tools }): VNode {
  const { verdict, result, transcript, comparison, invalid, heldBack, interactive, stderr, warning } = run;
  const isUnchecked = transcript && transcript.expected === undefined && !interactive;
  const title = isUnchecked && verdict === 'AC' ? pageText.finished : undefined;
  return (
    <>
      <Headline
        verdict={title ? 'SKIPPED' : verdict}
        title={title}
        details={[result?.message, verdict === 'AC' && pageText.notSubmitted]}
      />
      {warning && <Notice text={warning} />}
      {(invalid || isUnchecked) && (
        <Notice
          text={
            invalid ? reportText.invalidInput(invalid) : heldBack ? contestText.answerHeldBack : reportText.noReference
          }
        />
      )}
      <Why explanation={run} isAccepted={verdict === 'AC'} goTo={tools.goTo} />
      <CompilerSaid {...run} />
      {comparison && <SideBySide comparison={comparison} />}
      {transcript && !comparison && (
        <div class="side-by-side">
          {transcript.expected !== undefined && <TextPanel title={reportText.expected} text={transcript.expected} />}
          <TextPanel title={interactive ? reportText.dialogue : reportText.actual} text={transcript.actual} />
        </div>
      )}
      {stderr.trim() !== '' && <TextPanel title={reportText.stderr} text={stderr} />}
      {result && <CaseTable cases={[result]} limits={run.limits} />}
    </>
  );
}

function Hunted({ hunt, tools }: { hunt: StressResult; tools: Tools }): VNode {
  const { verdict, inputs, seconds, counterexample, keptAs } = hunt;
  return (
    <>
      <Headline
        verdict={verdict}
        title={verdict === 'AC' ? stressText.survived : undefined}
        details={[
          verdict !== 'CE' && stressText.tried(inputs, seconds),
          keptAs !== undefined && pageText.keptAs(keptAs),
        ]}
      />
      <Why explanation={hunt} isAccepted={false} goTo={tools.goTo} />
      <CompilerSaid {...hunt} />
      {counterexample && <Smallest counterexample={counterexample} tools={tools} />}
    </>
  );
}

function Received({ receipt }: { receipt: Receipt }): VNode {
  const { verdict, scored } = receipt;
  return (
    <>
      <Headline
        verdict={verdict}
        details={[
          verdict === 'HIDDEN' && contestText.received,
          verdict === 'JE' && pageText.notCounted,
          scored && scoreOf(scored),
        ]}
      >
        <a class="button" href="#/contest">
          {say(pageText.toScoreboard)}
        </a>
      </Headline>
      <CompilerSaid {...receipt} />
    </>
  );
}

export function Result({ job, actions, onStop }: { job?: Job; actions: Actions; onStop(): void }): VNode {
  if (!job) return <p class="empty">{say(pageText.noResult)}</p>;
  const { activity, submission, cases, caseCount, judgement, run, hunt, receipt, warning, trouble } = job;
  const tools = job.source === undefined ? { ...actions, goTo: undefined } : actions;
  return (
    <div class="result">
      {activity && (
        <div class="activity">
          <span class="spinner" aria-hidden="true" />
          <span>{say(activity)}</span>
          {caseCount !== undefined && cases.length > 0 && (
            <span class="tally">
              <Bar share={cases.length / caseCount} tone="plain" />
              {cases.length}/{caseCount}
            </span>
          )}
          <button type="button" class="quiet" onClick={onStop}>
            {say(pageText.stop)}
          </button>
        </div>
      )}
      {job.isStopped && <Notice text={pageText.stopped} tone="plain" />}
      {warning && <Notice text={warning} />}
      {trouble && <TroubleNotice trouble={trouble} />}
      {judgement && <Judged judgement={judgement} tools={tools} />}
      {run && <Ran run={run} tools={tools} />}
      {hunt && <Hunted hunt={hunt} tools={tools} />}
      {receipt && <Received receipt={receipt} />}
      {submission && cases.length > 0 && (
        <CaseTable
          cases={cases}
          limits={submission.limits}
          runCase={tools.goTo && !activity ? tools.runCase : undefined}
        />
      )}
    </div>
  );
}

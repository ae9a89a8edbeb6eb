import type { VNode } from 'preact';
import type { CaseTexts } from '../../../base/model/job.js';
import type { CaseResult, Transcript } from '../../../base/model/judgement.js';
import { pageText } from '../../../base/text/page.js';
import { reportText } from '../../../base/text/report.js';
import { stressText } from '../../../base/text/stress.js';
import { Badge } from '../parts.js';
import { say } from '../preferences.js';
import { SideBySide } from './comparison.js';
import { TextPanel } from './evidence.js';
import { StepThrough, type Tracer } from './step-through.js';

export function Outputs({ texts: { transcript, comparison, stderr, interactive } }: { texts: CaseTexts }): VNode {
  return (
    <>
      {comparison ? (
        <SideBySide comparison={comparison} />
      ) : (
        <div class="side-by-side">
          {transcript.expected !== undefined && <TextPanel title={reportText.expected} text={transcript.expected} />}
          <TextPanel title={interactive ? reportText.dialogue : reportText.actual} text={transcript.actual} />
        </div>
      )}
      {stderr.trim() !== '' && <TextPanel title={reportText.stderr} text={stderr} />}
    </>
  );
}

export function CaseRun({
  result: { name, verdict, message },
  texts,
  trace,
}: {
  result: CaseResult;
  texts: CaseTexts;
  trace: Tracer;
}): VNode {
  return (
    <section class="case-run">
      <div class="heading">
        <h2>
          {say(pageText.oneCase(name))} <Badge verdict={verdict} />
        </h2>
        <StepThrough trace={trace} wish={{ caseName: name }} />
      </div>
      {message && <p class="message">{say(message)}</p>}
      <div class="short">
        <TextPanel title={texts.interactive ? reportText.secret : reportText.input} text={texts.transcript.input} />
      </div>
      <Outputs texts={texts} />
    </section>
  );
}

export function BruteForceFailure({ transcript: { input, expected = '', actual } }: { transcript: Transcript }): VNode {
  return (
    <section>
      <h2>{say(stressText.whereBruteForceFails)}</h2>
      <div class="short">
        <TextPanel title={reportText.input} text={input} />
      </div>
      <div class="side-by-side">
        <TextPanel title={stressText.bruteForceOutput} text={expected} />
        <TextPanel title={reportText.actual} text={actual} />
      </div>
    </section>
  );
}

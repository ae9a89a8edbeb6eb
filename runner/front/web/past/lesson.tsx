import type { VNode } from 'preact';
import type { Lesson } from '../../../base/model/history.js';
import { historyText } from '../../../base/text/history.js';
import { say } from '../preferences.js';
import { FindingList, TextPanel } from '../result/evidence.js';

export function LessonBody({ lesson: { findings, message, input } }: { lesson: Lesson }): VNode {
  return (
    <>
      <FindingList findings={findings} />
      {message && <p class="message">{say(message)}</p>}
      {input !== undefined && <TextPanel title={historyText.smallestInput} text={input} />}
    </>
  );
}

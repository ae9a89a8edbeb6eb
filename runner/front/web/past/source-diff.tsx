import { structuredPatch } from 'diff';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { historyText } from '../../../base/text/history.js';
import { pageText } from '../../../base/text/page.js';
import { say } from '../preferences.js';

const MOST_EDITS = 2000;
const KINDS = new Map([
  ['+', 'added'],
  ['-', 'removed'],
]);

export function SourceDiff({ older, newer }: { older: string; newer: string }): VNode {
  const hunks = useMemo(
    () => structuredPatch('', '', older, newer, '', '', { context: 3, maxEditLength: MOST_EDITS })?.hunks,
    [older, newer],
  );
  if (!hunks?.length) return <p class="muted">{say(hunks ? historyText.sameSources : pageText.tooDifferent)}</p>;
  return (
    <div class="diff">
      <table class="lines">
        {hunks.map(({ oldStart, newStart, lines }) => {
          let [left, right] = [oldStart, newStart];
          return (
            <tbody>
              {lines
                .filter((line) => !line.startsWith('\\'))
                .map((line) => (
                  <tr class={KINDS.get(line[0])}>
                    <th scope="row">{line[0] === '+' ? '' : left++}</th>
                    <th scope="row">{line[0] === '-' ? '' : right++}</th>
                    <td>
                      {line[0]} {line.slice(1)}
                    </td>
                  </tr>
                ))}
            </tbody>
          );
        })}
      </table>
    </div>
  );
}

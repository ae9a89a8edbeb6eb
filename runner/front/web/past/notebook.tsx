import type { VNode } from 'preact';
import { localDay, type ReviewEntry } from '../../../base/model/history.js';
import { historyText } from '../../../base/text/history.js';
import { pageText } from '../../../base/text/page.js';
import { Await, useLoaded } from '../loading.js';
import { problemLink } from '../parts.js';
import { say } from '../preferences.js';
import { StartAfresh } from '../problem/replacing.js';
import { LessonBody } from './lesson.js';

function Entry({
  address,
  title,
  failures,
  lastFailure: { id, at, verdict, lesson },
  solved,
  dueAt,
  due,
}: ReviewEntry): VNode {
  const state = !solved
    ? historyText.unsolved
    : due
      ? historyText.due
      : dueAt
        ? historyText.dueOn(localDay(new Date(dueAt)))
        : historyText.learnt;
  return (
    <section class="card">
      <div class="heading">
        <div>
          <h2>
            {say(title)} <span class={`badge ${!solved ? 'bad' : due ? 'warn' : 'good'}`}>{say(state)}</span>
          </h2>
          <span class="muted">{say(historyText.lastFailure(verdict, localDay(new Date(at)), id, failures))}</span>
        </div>
        <div class="buttons">
          {solved && <StartAfresh problem={address} title={pageText.solveAgain} />}
          <a class="button" href={problemLink(address)}>
            {say(pageText.openProblem)}
          </a>
        </div>
      </div>
      <LessonBody lesson={lesson} />
    </section>
  );
}

export function NotebookView(): VNode {
  return (
    <>
      <h1>{say(historyText.notebook)}</h1>
      <Await loaded={useLoaded<readonly ReviewEntry[]>('review')}>
        {(entries) =>
          entries.length === 0 ? (
            <p class="empty">{say(historyText.emptyNotebook)}</p>
          ) : (
            entries.map((entry) => <Entry key={entry.lastFailure.id} {...entry} />)
          )
        }
      </Await>
    </>
  );
}

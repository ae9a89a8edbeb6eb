import { render, type VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Clock } from '../../base/model/page.js';
import { pageText } from '../../base/text/page.js';
import { ContestView } from './contest/contest.js';
import { Countdown } from './contest/countdown.js';
import { CourseView } from './course.js';
import { useLoaded } from './loading.js';
import { HistoryView } from './past/history.js';
import { NotebookView } from './past/notebook.js';
import { ProgressView } from './past/progress.js';
import { prefer, preferences, say } from './preferences.js';
import { ProblemView } from './problem/problem.js';

function routeNow(): string[] {
  try {
    return location.hash.split('/').slice(1).map(decodeURIComponent);
  } catch {
    return [];
  }
}

function App(): VNode {
  const [[section = 'course', id = ''], setRoute] = useState(routeNow);
  const [, setPreferences] = useState(preferences);
  const clock = useLoaded<Clock>('contest/clock', section);
  const contest = clock.value?.contest;
  const content = useRef<HTMLElement>(null);
  const choose = (changes: Partial<typeof preferences>): void => {
    prefer(changes);
    setPreferences({ ...preferences });
  };
  useLayoutEffect(() => addEventListener('hashchange', () => setRoute(routeNow())), []);
  useEffect(() => {
    document.title = section === 'problem' ? `${id} · Pocket Judge` : 'Pocket Judge';
    if (location.hash !== '') content.current?.focus();
  }, [section, id]);
  const views = new Map<string, VNode>([
    ['problem', <ProblemView key={id} id={id} contest={contest?.number} />],
    ['history', <HistoryView />],
    ['review', <NotebookView />],
    ['progress', <ProgressView />],
    ['contest', <ContestView running={contest?.number} onChange={clock.reload} />],
  ]);
  return (
    <>
      <header class="top">
        <button type="button" class="skip" onClick={() => content.current?.focus()}>
          {say(pageText.skip)}
        </button>
        <a class="brand" href="#/course">
          <img src={new URL('icon.svg', import.meta.url).href} alt="" /> Pocket Judge
        </a>
        <nav>
          {Object.entries(pageText.sections).map(([name, title]) => (
            <a href={`#/${name}`} aria-current={name === section ? 'page' : undefined}>
              {say(title)}
            </a>
          ))}
        </nav>
        {contest && (
          <a class="badge warn" href="#/contest">
            <Countdown endsAt={contest.endsAt} onEnd={clock.reload} />
          </a>
        )}
        <button
          type="button"
          class="quiet"
          onClick={() => choose({ locale: preferences.locale === 'en' ? 'zh' : 'en' })}
        >
          {say(pageText.otherLanguage)}
        </button>
        <button
          type="button"
          class="quiet"
          onClick={() => choose({ theme: preferences.theme === 'dark' ? 'light' : 'dark' })}
        >
          ◐ {say(preferences.theme === 'dark' ? pageText.light : pageText.dark)}
        </button>
      </header>
      <main ref={content} tabIndex={-1} key={section} class={section === 'problem' ? 'whole' : 'page'}>
        {views.get(section) ?? <CourseView />}
      </main>
    </>
  );
}

prefer({});
render(<App />, document.body);

import type { VNode } from 'preact';
import type { ProblemSummary } from '../../base/model/catalogue.js';
import type { Course } from '../../base/model/page.js';
import type { Text } from '../../base/model/text.js';
import { kitText } from '../../base/text/kit.js';
import { pageText } from '../../base/text/page.js';
import { practiceText } from '../../base/text/practice.js';
import { relevance } from '../../base/text/search.js';
import { tagName } from '../../base/text/tags.js';
import { Await, useLoaded } from './loading.js';
import { Bar, problemLink, TroubleNotice } from './parts.js';
import { say } from './preferences.js';
import { useKept } from './storage.js';

const LEVELS = [1, 2, 3, 4, 5];
const SIGNS = { new: '', attempted: '…', solved: '✓' };

const solvedIn = (listings: readonly ProblemSummary[]): number =>
  listings.filter(({ status }) => status === 'solved').length;

function Tally({ listings }: { listings: readonly ProblemSummary[] }): VNode {
  return (
    <span class="tally">
      <Bar share={solvedIn(listings) / listings.length} />
      {say(pageText.solvedOf(solvedIn(listings), listings.length))}
    </span>
  );
}

function Row({
  listing: { id, title, tags, difficulty, status, samplesPassed, fault },
}: {
  listing: ProblemSummary;
}): VNode {
  return (
    <li>
      <a class="problem-row" href={problemLink(id)}>
        <span
          class={`status ${status}`}
          role="img"
          aria-label={say(pageText.statuses[status])}
          title={say(pageText.statuses[status])}
        >
          {SIGNS[status]}
        </span>
        <span class="name">
          {say(title)} <code>{id}</code>
        </span>
        <span class="tags">
          {samplesPassed && <span class="tag">{say(kitText.samplesPassed)}</span>}
          {tags.map((tag) => (
            <span class="tag">{say(tagName(tag))}</span>
          ))}
        </span>
        {difficulty ? (
          <span
            class="level"
            role="img"
            aria-label={say(pageText.difficulty(difficulty))}
            title={say(pageText.difficulty(difficulty))}
          >
            {LEVELS.map((level) => (
              <i class={level <= difficulty ? 'on' : ''} />
            ))}
          </span>
        ) : (
          <span class="level" />
        )}
      </a>
      {fault && <TroubleNotice trouble={fault} />}
    </li>
  );
}

function Filter({
  any,
  options,
  value,
  onPick,
}: {
  any: Text;
  options: readonly (readonly [string, string])[];
  value: string;
  onPick(value: string): void;
}): VNode {
  return (
    <select aria-label={say(any)} value={value} onChange={(event) => onPick(event.currentTarget.value)}>
      <option value="">{say(any)}</option>
      {options.map(([option, label]) => (
        <option value={option}>{label}</option>
      ))}
    </select>
  );
}

function Chapters({ listings, trouble }: Course): VNode {
  const [filter, setFilter] = useKept('filter', { words: '', tag: '', difficulty: '', status: '' });
  const pick =
    (key: keyof typeof filter) =>
    (value: string): void =>
      setFilter({ ...filter, [key]: value });
  const matches = (listing: ProblemSummary): boolean =>
    relevance(listing, filter.words) > 0 &&
    ['', ...listing.tags].includes(filter.tag) &&
    ['', String(listing.difficulty)].includes(filter.difficulty) &&
    ['', listing.status].includes(filter.status);
  const chapterOf = ({ chapter, inContest }: ProblemSummary): string =>
    say(inContest ? pageText.inContest : (chapter ?? practiceText.otherProblems));
  const shown = listings.filter(matches);
  const chapters = [...new Set([...shown.filter(({ inContest }) => inContest), ...shown].map(chapterOf))];
  const next = listings.find(({ status, samplesPassed }) => status !== 'solved' && !samplesPassed);
  return (
    <>
      {trouble && <TroubleNotice trouble={trouble} />}
      <div class="heading">
        <div>
          <h1>{say(pageText.courseTitle)}</h1>
          <Tally listings={listings} />
        </div>
        {next && (
          <a class="button primary" href={problemLink(next.id)}>
            {say(pageText.continueWith)} · {say(next.title)} →
          </a>
        )}
      </div>
      <search class="filters">
        <input
          type="search"
          aria-label={say(pageText.search)}
          placeholder={say(pageText.search)}
          value={filter.words}
          onInput={(event) => pick('words')(event.currentTarget.value)}
        />
        <Filter
          any={pageText.anyTag}
          options={[...new Set(listings.flatMap(({ tags }) => tags))].sort().map((tag) => [tag, say(tagName(tag))])}
          value={filter.tag}
          onPick={pick('tag')}
        />
        <Filter
          any={pageText.anyDifficulty}
          options={LEVELS.map((level) => [`${level}`, say(pageText.difficulty(level))])}
          value={filter.difficulty}
          onPick={pick('difficulty')}
        />
        <Filter
          any={pageText.anyStatus}
          options={Object.entries(pageText.statuses).map(([status, name]) => [status, say(name)])}
          value={filter.status}
          onPick={pick('status')}
        />
      </search>
      {chapters.length === 0 && <p class="empty">{say(practiceText.noneMatch)}</p>}
      {chapters.map((chapter) => {
        const own = listings.filter((each) => chapterOf(each) === chapter);
        return (
          <section class="card flush" key={chapter}>
            <header>
              <h2>{chapter}</h2>
              <Tally listings={own} />
            </header>
            <ul class="rows">
              {own.filter(matches).map((listing) => (
                <Row key={listing.id} listing={listing} />
              ))}
            </ul>
          </section>
        );
      })}
    </>
  );
}

export function CourseView(): VNode {
  return <Await loaded={useLoaded<Course>('course')}>{(course) => <Chapters {...course} />}</Await>;
}

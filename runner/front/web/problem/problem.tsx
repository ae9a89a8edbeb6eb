import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Fault } from '../../../base/model/fault.js';
import type { ProblemPage } from '../../../base/model/page.js';
import { MB } from '../../../base/model/units.js';
import { fileText } from '../../../base/text/file.js';
import { pageText } from '../../../base/text/page.js';
import { problemPath } from '../api.js';
import { Await, useLoaded } from '../loading.js';
import { Attempts } from '../past/history.js';
import { preferences, say } from '../preferences.js';
import { Result } from '../result/result.js';
import { ActionBar, type Actions } from './actions.js';
import type { Editor } from './editor.js';
import { explanationOf, type Prepare, useRunner } from './job.js';
import { Editorial, HintList, Statement } from './reading.js';
import { SourceFile } from './source-file.js';
import { SourcePane } from './source-pane.js';

type Tab = keyof typeof pageText.tabs;

const TABS: readonly Tab[] = ['statement', 'result', 'help', 'editorial', 'attempts'];

/** The bytes travel as they are, for the judge to work out their encoding. */
async function uploadOf(file: File): Promise<{ body: object }> {
  if (file.size > MB) throw new Fault(fileText.sourceTooLarge(file.size, MB));
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { body: { name: file.name, base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')) } };
}

function Tabs({ tab, onPick }: { tab: Tab; onPick(tab: Tab): void }): VNode {
  function onKey({ key }: KeyboardEvent): void {
    const step = key === 'ArrowRight' ? 1 : key === 'ArrowLeft' ? TABS.length - 1 : 0;
    const next = TABS[(TABS.indexOf(tab) + step) % TABS.length];
    onPick(next);
    if (step > 0) document.getElementById(`tab-${next}`)?.focus();
  }
  return (
    <div class="tabs" role="tablist" onKeyDown={onKey}>
      {TABS.map((name) => (
        <button
          type="button"
          role="tab"
          id={`tab-${name}`}
          aria-selected={name === tab}
          tabIndex={name === tab ? 0 : -1}
          onClick={() => onPick(name)}
        >
          {say(pageText.tabs[name])}
        </button>
      ))}
    </div>
  );
}

function Workbench({ page, reload }: { page: ProblemPage; reload(): void }): VNode {
  const [tab, setTab] = useState<Tab>('statement');
  const [language, setLanguage] = useState(page.language);
  const [input, setInput] = useState<string>();
  const editor = useRef<Editor | null>(null);
  const file = SourceFile.of(page.id, language);
  const runner = useRunner(page.id);
  const { job } = runner;
  const findings = explanationOf(job)?.findings;
  useEffect(() => {
    // Lines mean nothing in any other text than the one that was judged.
    const notes =
      job?.source === file.text
        ? findings?.flatMap(({ line, message }) => (line ? [{ line, message: say(message) }] : []))
        : [];
    editor.current?.annotate(notes ?? []);
  }, [findings, preferences.locale]);

  function start(verb: string, counts: boolean, prepare: Prepare): void {
    setTab('result');
    void runner.start(verb, counts, prepare);
  }
  const judge = (verb: string, body: object, counts = false): void =>
    start(verb, counts, async () => {
      await file.sync(true);
      // What is judged is the file, so it has to be what the editor shows.
      if (file.conflict || file.trouble) throw new Fault(file.trouble?.text ?? pageText.conflict, file.trouble?.place);
      return { body: { ...body, language }, source: file.base?.text };
    });
  const actions: Actions = {
    runSamples: () => judge('submit', { samples: true }),
    runCase: (name) => judge('submit', { caseNames: [name] }),
    runInput(text) {
      setInput(text);
      judge('run', { input: text.endsWith('\n') || text === '' ? text : `${text}\n` });
    },
    submit: () => judge('submit', {}, true),
    upload: (chosen) => start('upload', true, () => uploadOf(chosen)),
    stress: (against) => judge('stress', { against }),
    save: () => void file.sync(true),
    goTo: (line) => editor.current?.goTo(line),
  };
  const panes: Record<Tab, VNode> = {
    statement: <Statement page={page} runInput={actions.runInput} />,
    result: <Result job={job} actions={actions} onStop={runner.stop} />,
    help: <HintList page={page} onTaken={reload} />,
    editorial: <Editorial page={page} />,
    attempts: <Attempts problem={page.id} />,
  };
  return (
    <div class="workbench">
      <section class="reading">
        <Tabs tab={tab} onPick={setTab} />
        <div class="pane" role="tabpanel" aria-labelledby={`tab-${tab}`} key={tab}>
          {panes[tab]}
        </div>
      </section>
      <section class="writing">
        <SourcePane file={file} editor={editor} languages={page.languages} onLanguage={setLanguage} />
        <ActionBar actions={actions} rivals={page.rivals} input={input} onInput={setInput} />
      </section>
    </div>
  );
}

export function ProblemView({ id, contest }: { id: string; contest?: number }): VNode {
  const loaded = useLoaded<ProblemPage>(`${problemPath(id)}?locale=${preferences.locale}`, contest);
  return <Await loaded={loaded}>{(page) => <Workbench key={contest} page={page} reload={loaded.reload} />}</Await>;
}

import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ProblemPage } from '../../../base/model/page.js';
import { pageText } from '../../../base/text/page.js';
import { TroubleNotice } from '../parts.js';
import { SourceDiff } from '../past/source-diff.js';
import { say } from '../preferences.js';
import { Editor } from './editor.js';
import type { SourceFile } from './source-file.js';

/** Asking is sturdier than watching, which misses saves on network and WSL drives. */
const POLL_MS = 700;

interface Props {
  readonly file: SourceFile;
  readonly editor: RefObject<Editor | null>;
  readonly languages: ProblemPage['languages'];
  onLanguage(language: string): void;
}

function stateOf({ isEdited, conflict, trouble, base }: SourceFile): keyof typeof pageText.saveStates {
  return isEdited ? (conflict || trouble ? 'stuck' : 'edited') : base?.version ? 'saved' : 'absent';
}

export function SourcePane({ file, editor, languages, onLanguage }: Props): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    file.onChange = () => {
      if (file.base && holder.current)
        editor.current ??= new Editor(holder.current, file.text, file.language, say(pageText.editor), (text) =>
          file.edit(text),
        );
      editor.current?.replace(file.text);
      redraw({});
    };
    void file.sync();
    const timer = setInterval(() => document.hidden || file.sync(), POLL_MS);
    return () => {
      clearInterval(timer);
      file.onChange = () => {};
      editor.current?.destroy();
      editor.current = null;
    };
  }, [file]);
  return (
    <>
      <div class="file-bar">
        <select
          aria-label={say(pageText.language)}
          value={file.language}
          onChange={(event) => onLanguage(event.currentTarget.value)}
        >
          {languages.map(({ id, name }) => (
            <option value={id}>{name}</option>
          ))}
        </select>
        {file.base && <code>solutions/{file.base.name}</code>}
        {file.base && <span class={`save-state ${stateOf(file)}`}>{say(pageText.saveStates[stateOf(file)])}</span>}
      </div>
      {file.trouble && <TroubleNotice trouble={file.trouble} />}
      {file.conflict && (
        <div class="notice warn conflict" role="alert">
          <p>{say(pageText.conflict)}</p>
          <SourceDiff older={file.conflict.text} newer={file.text} />
          <div class="buttons">
            <button type="button" onClick={() => file.resolve('theirs')}>
              − {say(pageText.keepTheirs)}
            </button>
            <button type="button" onClick={() => file.resolve('mine')}>
              + {say(pageText.keepMine)}
            </button>
          </div>
        </div>
      )}
      <div class="editor" ref={holder} />
    </>
  );
}

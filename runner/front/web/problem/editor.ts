import { indentWithTab, isolateHistory } from '@codemirror/commands';
import { cpp } from '@codemirror/lang-cpp';
import { go } from '@codemirror/lang-go';
import { java } from '@codemirror/lang-java';
import { javascript } from '@codemirror/lang-javascript';
import { python } from '@codemirror/lang-python';
import { rust } from '@codemirror/lang-rust';
import { indentUnit, syntaxHighlighting } from '@codemirror/language';
import { type Extension, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, keymap, WidgetType } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { basicSetup } from 'codemirror';

export interface LineNote {
  readonly line: number;
  readonly message: string;
}

const GRAMMARS = new Map<string, () => Extension>(
  Object.entries({
    cpp,
    c: cpp,
    python,
    pypy: python,
    java,
    javascript,
    typescript: () => javascript({ typescript: true }),
    rust,
    go,
  }),
);

class NoteWidget extends WidgetType {
  constructor(private readonly message: string) {
    super();
  }

  toDOM(): HTMLElement {
    const note = Object.assign(document.createElement('div'), { className: 'line-note' });
    const parts = this.message.split(/`([^`\n]+)`/);
    note.append(
      ...parts.map((part, index) =>
        index % 2 === 0 ? part : Object.assign(document.createElement('code'), { textContent: part }),
      ),
    );
    return note;
  }
}

const setNotes = StateEffect.define<DecorationSet>();
const notes = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, startState: { doc } }) {
    // A note goes once its own line is edited.
    const filter = (at: number): boolean => !changes.touchesRange(doc.lineAt(at).from, doc.lineAt(at).to);
    return effects.find((effect) => effect.is(setNotes))?.value ?? marks.update({ filter }).map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** CodeMirror, as the page uses it. */
export class Editor {
  private readonly view: EditorView;
  private isReplacing = false;

  constructor(parent: HTMLElement, text: string, language: string, label: string, onEdit: (text: string) => void) {
    const extensions = [
      basicSetup,
      keymap.of([indentWithTab]),
      indentUnit.of('    '),
      GRAMMARS.get(language)?.() ?? [],
      syntaxHighlighting(classHighlighter),
      notes,
      EditorView.contentAttributes.of({ 'aria-label': label }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && !this.isReplacing && onEdit(this.text)),
    ];
    this.view = new EditorView({ parent, doc: text, extensions });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Changes only the part that differs, which keeps the cursor and the scroll. It is one step to undo. */
  replace(text: string): void {
    const old = this.text;
    if (text === old) return;
    let [from, shared] = [0, 0];
    while (from < old.length && old[from] === text[from]) from++;
    while (shared < Math.min(old.length, text.length) - from && old.at(-1 - shared) === text.at(-1 - shared)) shared++;
    this.isReplacing = true;
    this.view.dispatch({
      changes: { from, to: old.length - shared, insert: text.slice(from, text.length - shared) },
      annotations: isolateHistory.of('full'),
    });
    this.isReplacing = false;
  }

  annotate(all: readonly LineNote[]): void {
    const { doc } = this.view.state;
    const shown = all.filter(({ line }) => line >= 1 && line <= doc.lines);
    const marks = shown.flatMap(({ line, message }) => [
      Decoration.line({ class: 'noted-line' }).range(doc.line(line).from),
      Decoration.widget({ widget: new NoteWidget(message), block: true, side: 1 }).range(doc.line(line).to),
    ]);
    const scroll = shown.slice(0, 1).map(({ line }) => EditorView.scrollIntoView(doc.line(line).from, { y: 'center' }));
    this.view.dispatch({ effects: [setNotes.of(Decoration.set(marks, true)), ...scroll] });
  }

  focus(line?: number): void {
    const { doc } = this.view.state;
    if (line)
      this.view.dispatch({ selection: { anchor: doc.line(Math.min(line, doc.lines)).to }, scrollIntoView: true });
    this.view.focus();
  }

  destroy(): void {
    this.view.destroy();
  }
}

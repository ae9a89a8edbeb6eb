import type { SourceState, Trouble } from '../../../base/model/page.js';
import { call, problemPath, troubleOf } from '../api.js';

const SAVE_AFTER_MS = 500;
const open = new Map<string, SourceFile>();

/** One file in `solutions/`, kept in step with the editor. It outlives its view, so that leaving loses nothing. */
export class SourceFile {
  /** What the editor shows. */
  text = '';
  /** The file as it was when the two last agreed. */
  base?: SourceState;
  /** The file as another editor has left it, while the text here has changed too. */
  conflict?: SourceState;
  trouble?: Trouble;
  onChange = (): void => {};
  private queue = Promise.resolve();
  private timer?: ReturnType<typeof setTimeout>;

  private constructor(
    private readonly path: string,
    readonly language: string,
  ) {}

  static of(problem: string, language: string): SourceFile {
    const key = `${language} ${problem}`;
    const file = open.get(key) ?? new SourceFile(`${problemPath(problem)}/source`, language);
    open.set(key, file);
    return file;
  }

  get isEdited(): boolean {
    return this.base !== undefined && this.text !== this.base.text;
  }

  edit(text: string): void {
    this.text = text;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.sync(), SAVE_AFTER_MS);
    this.onChange();
  }

  /** Saves what was typed, or else takes up what another editor saved. `create` saves even an untouched starter. */
  sync(create = false): Promise<void> {
    this.queue = this.queue.then(async () => {
      try {
        await (!this.conflict && (this.isEdited || (create && this.base?.version === null))
          ? this.save()
          : this.read());
        this.trouble = undefined;
      } catch (error) {
        this.trouble = troubleOf(error);
      }
      this.onChange();
    });
    return this.queue;
  }

  resolve(keep: 'mine' | 'theirs'): void {
    const { conflict, text } = this;
    if (!conflict) return;
    [this.base, this.conflict] = [conflict, undefined];
    // Both pass through the editor, so that undoing reaches the one that was not kept.
    this.text = conflict.text;
    this.onChange();
    if (keep === 'mine') this.edit(text);
  }

  private async read(): Promise<void> {
    this.meet(await call<SourceState>('GET', `${this.path}?language=${encodeURIComponent(this.language)}`));
  }

  private async save(): Promise<void> {
    const { text, language, base } = this;
    const { saved, state } = await call<{ saved: boolean; state: SourceState }>('PUT', this.path, {
      language,
      text,
      version: base?.version,
    });
    if (saved) this.base = { ...state, text };
    else this.meet(state);
  }

  private meet(state: SourceState): void {
    const { base } = this;
    if (base && state.version === base.version) this.conflict = undefined;
    // An editor may remove a file for a moment as it saves. The text stays, and is written again only when needed.
    else if (base && state.version === null) [this.base, this.conflict] = [{ ...base, version: null }, undefined];
    else if (this.isEdited && state.text !== this.text) this.conflict = state;
    else [this.base, this.text, this.conflict] = [state, state.text, undefined];
  }
}

addEventListener('beforeunload', (event) => {
  const unsaved = [...open.values()].filter(({ isEdited }) => isEdited);
  for (const file of unsaved) void file.sync();
  if (unsaved.length > 0) event.preventDefault();
});

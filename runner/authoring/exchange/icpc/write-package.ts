import { stringify } from 'yaml';
import type { Data } from '../../../base/model/problem.js';
import type { Content, Draft, DraftCase } from '../draft.js';
import { numbered } from './write-names.js';

export type Version = 'legacy' | '2025-09';

/** A package on its way out. */
export class PackageWriter {
  readonly files = new Map<string, Content>();
  readonly isLegacy: boolean;
  /** For each case, what an import needs to give it back as it was. */
  private readonly notes: ReadonlyMap<DraftCase, { index: number; paths: string[]; unended: Set<string> }>;

  /** With `keepsBytes`, no newline is added to data that ends without one. */
  constructor(
    readonly draft: Draft,
    readonly version: Version,
    private readonly keepsBytes: boolean,
  ) {
    this.isLegacy = version === 'legacy';
    this.notes = new Map(draft.cases.map((each, index) => [each, { index, paths: [], unended: new Set() }]));
  }

  get caseNotes(): object[] {
    return [...this.notes].map(([{ name }, { paths, unended }]) => ({
      name,
      files: paths,
      unended: unended.size > 0 ? [...unended] : undefined,
    }));
  }

  /** Other tools read YAML 1.1, in which a bare `no` is not text. */
  yaml(name: string, value: object): void {
    const options = { lineWidth: 0, aliasDuplicateObjects: false, blockQuote: false, compat: 'yaml-1.1' };
    this.files.set(name, { text: stringify(value, options) });
  }

  /** The format wants a final newline, which a case that was typed in YAML often lacks. */
  ended(data: Data = { text: '' }): Data {
    return 'text' in data && !this.keepsBytes && !/^$|\n$/.test(data.text) ? { text: `${data.text}\n` } : data;
  }

  /** `folder` is under `data/`. */
  cases(folder: string, cases: readonly DraftCase[]): void {
    for (const each of cases) {
      const note = this.notes.get(each);
      const path = `${folder}/${numbered(note?.index ?? 0, this.notes.size, each.name)}`;
      for (const [ending, data] of [
        ['in', each.input],
        ['ans', each.output],
      ] as const) {
        const written = this.ended(data);
        if (data && written !== data) note?.unended.add(ending);
        this.files.set(`data/${path}.${ending}`, written);
      }
      if (each.checkerArguments && !this.isLegacy)
        this.yaml(`data/${path}.yaml`, { output_validator_args: each.checkerArguments });
      note?.paths.push(path);
    }
  }
}

import { ForeignMap } from '../foreign-yaml.js';
import type { Tree } from '../tree.js';

/** Where an export keeps what the format has no place for. Other tools skip it; problemtools forbids a hidden name. */
export const EXTRAS_FILES = { legacy: 'pocket-judge.yaml', '2025-09': '.pocket-judge.yaml' } as const;

export const isSkipped = (name: string): boolean => /^[.-]/.test(name);

/** A package's `problem.yaml`, and what depends on its version. */
export class Package {
  readonly settings: ForeignMap;
  readonly extras: ForeignMap;
  readonly isLegacy: boolean;
  /** The words of `type` and of the legacy `validation`. */
  readonly traits: readonly string[];
  private readonly constants = new Map<string, string>();

  constructor(readonly tree: Tree) {
    this.settings = ForeignMap.read(tree, 'problem.yaml');
    this.extras = ForeignMap.read(tree, ...Object.values(EXTRAS_FILES));
    this.isLegacy = (this.settings.text('problem_format_version') ?? 'legacy').startsWith('legacy');
    this.traits = ['type', 'validation'].flatMap((key) => this.settings.words(key) ?? []);
    const constants = this.settings.map('constants');
    for (const name of constants.keys) {
      const variants = constants.field(name)?.isMap ? constants.map(name) : undefined;
      for (const key of variants?.keys ?? []) this.constants.set(`${name}.${key}`, variants?.text(key) ?? '');
      for (const key of [name, `${name}.value`])
        this.constants.set(key, (variants ? variants.text('value') : constants.text(name)) ?? '');
    }
  }

  get isOwnExport(): boolean {
    return this.extras.keys.length > 0;
  }

  get hasConstants(): boolean {
    return this.constants.size > 0;
  }

  withConstants(text: string): string {
    return text.replace(
      /\{\{([\w.]+)\}\}|\\constant\{([\w.]+)\}/g,
      (whole, plain?: string, tex?: string) => this.constants.get(plain ?? tex ?? '') ?? whole,
    );
  }

  /** A group's or a test's own settings, from the first of these files that exists. */
  config(folder: Tree, ...names: readonly string[]): ForeignMap {
    const name = names.find((each) => folder.has(each));
    return name === undefined
      ? new ForeignMap()
      : ForeignMap.parse(folder, name, this.withConstants(folder.text(name)));
  }
}

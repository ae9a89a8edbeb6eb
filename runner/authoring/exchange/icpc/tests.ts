import { exchangeText } from '../../../base/text/exchange.js';
import type { DraftCase } from '../draft.js';
import type { ForeignMap } from '../foreign-yaml.js';
import type { Tree } from '../tree.js';
import { isSkipped, type Package } from './layout.js';

/** A folder of `data/`. */
export interface TestGroup {
  /** From `data/`, such as `secret/easy`. */
  readonly path: string;
  /** Its own settings first, and then its ancestors'. */
  readonly configs: readonly ForeignMap[];
  readonly hasOwnConfig: boolean;
  /** In the order of running. */
  readonly items: readonly (TestGroup | DraftCase)[];
}

const CONFIG_FILES = ['test_group.yaml', 'testdata.yaml'];

export const isGroup = (item: TestGroup | DraftCase): item is TestGroup => 'items' in item;

export function casesIn({ items }: TestGroup): DraftCase[] {
  return items.flatMap((item) => (isGroup(item) ? casesIn(item) : item));
}

/** The nearest settings that have this key. */
export function inherited(configs: readonly ForeignMap[], key: string): ForeignMap | undefined {
  return configs.find((each) => each.field(key));
}

function readCase(pack: Package, folder: Tree, stem: string, path: string, above: readonly ForeignMap[]): DraftCase {
  const configs = [pack.config(folder, `${stem}.yaml`), ...above];
  const words = (key: string): string[] => inherited(configs, key)?.words(key) ?? [];
  if (words('args').length > 0) folder.fail(exchangeText.refused(exchangeText.what.arguments), `${stem}.in`);
  if (folder.folder(`${stem}.files`)) folder.fail(exchangeText.refused(exchangeText.what.extraFiles), `${stem}.files`);
  const needsNoAnswer = pack.traits.includes('interactive') && !folder.has(`${stem}.ans`);
  return {
    name: stem,
    fullName: `${path}/${stem}`,
    sample: path.split('/')[0] === 'sample',
    input: folder.data(`${stem}.in`),
    output: needsNoAnswer ? undefined : folder.data(`${stem}.ans`),
    checkerArguments: [
      ...(pack.settings.words('validator_flags') ?? []),
      ...words('output_validator_flags'),
      ...words('output_validator_args'),
    ],
  };
}

function readGroup(pack: Package, folder: Tree, path: string, above: readonly ForeignMap[]): TestGroup {
  const configs = [pack.config(folder, ...CONFIG_FILES), ...above];
  const names = folder.names.filter(
    (name) => !isSkipped(name) && (path !== '' || name === 'sample' || name === 'secret'),
  );
  const stemOf = (name: string): string => name.replace(/\.in$/, '');
  const items = names
    .sort((left, right) => Buffer.compare(Buffer.from(stemOf(left)), Buffer.from(stemOf(right))))
    .flatMap((name): (TestGroup | DraftCase)[] => {
      const inner = folder.folder(name);
      if (!inner) return name.endsWith('.in') ? [readCase(pack, folder, stemOf(name), path, configs)] : [];
      const group = readGroup(pack, inner, path === '' ? name : `${path}/${name}`, configs);
      return group.items.length > 0 ? [group] : [];
    });
  return { path, configs, hasOwnConfig: CONFIG_FILES.some((name) => folder.has(name)), items };
}

export function readTests(pack: Package): TestGroup {
  return readGroup(pack, pack.tree.folder('data') ?? pack.tree.fail(exchangeText.noTests), '', []);
}

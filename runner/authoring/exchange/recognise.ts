import { accessSync, constants } from 'node:fs';
import { join } from 'node:path';
import { portablePath } from '../../base/files/paths.js';
import { isFile, namesIn } from '../../base/files/read.js';
import { Fault } from '../../base/model/fault.js';
import { labelled, type Text } from '../../base/model/text.js';
import { exchangeText } from '../../base/text/exchange.js';
import { importText } from '../../base/text/importing.js';
import { type LooseFile, looseIn, ownerOf, pathOf } from './coach/belongings.js';
import { homeOf, isDataFolder, problemName } from './coach/layout.js';
import { companionOf } from './coach/roles.js';
import { isDmojFolder, readDmoj } from './dmoj/read.js';
import type { Draft } from './draft.js';
import { isFpsFile, readFpsItem } from './fps.js';
import { isHydroFolder, readHydro } from './hydro.js';
import { hasDomjudgeFiles } from './icpc/domjudge.js';
import { isIcpcPackage, readIcpc } from './icpc/read.js';
import type { Importer } from './importer.js';
import { commonAbove, isLibraryCheckerFolder, readLibraryChecker } from './library-checker/read.js';
import { readOwnFolder } from './own-folder.js';
import { isAnswered } from './pairing.js';
import { readPairs } from './pairs.js';
import { readPolygon } from './polygon.js';
import type { Host } from './programs.js';
import { Tree } from './tree.js';
import { isArchive, Unpacker } from './unpack.js';
import { readXml } from './xml.js';

/** A problem that has been found and not yet read, so that one can be refused without the rest. */
export type Found = () => Promise<Draft>;

interface Spot {
  readonly tree: Tree;
  /** Plain data, and settings that list it, may have a statement and programs in the folders round them. */
  readonly kind: 'package' | 'data' | 'inputs';
  read(around: readonly LooseFile[]): Promise<Draft>;
}

interface Survey {
  readonly spots: Spot[];
  readonly loose: LooseFile[];
}

/** Where a folder lies. */
interface Setting {
  readonly zipped: boolean;
  readonly depth: number;
  /** The nearest `common/` above it, where Library Checker keeps its headers. */
  readonly common?: Tree;
}

const DEEPEST_SEARCH = 4;

/** Places a fault that has no better place than the file, and the problem in it, that it is about. */
function about(file: string, label: string | undefined, read: Found): Found {
  return () =>
    read().catch((error: unknown) => {
      throw error instanceof Fault ? new Fault(label ? labelled(label, error.text) : error.text, { file }) : error;
    });
}

function inFiles(tree: Tree, host: Host): Found[] {
  const items = tree.files
    .filter((name) => isFpsFile(tree, name))
    .flatMap((name) =>
      readXml(tree, name)
        .all('fps/item')
        .map((item) => about(join(tree.shownAs, name), item.value('title'), () => readFpsItem(tree, item, host))),
    );
  const tasks = [tree, tree.folder('.cph') ?? []]
    .flat()
    .flatMap((shelf) =>
      shelf.files
        .filter((name) => name.endsWith('.prob'))
        .map((name) =>
          about(join(shelf.shownAs, name), undefined, async () =>
            (await import('./companion.js')).readTask(shelf.text(name), 'cph'),
          ),
        ),
    );
  return [...items, ...tasks];
}

class Search {
  private readonly unpacker: Unpacker;

  constructor(
    private readonly importer: Importer,
    private readonly host: Host,
  ) {
    this.unpacker = new Unpacker(importer.executor.scratch, importer.signal);
  }

  async ofSource(source: string): Promise<Survey & { root: Tree }> {
    const root = await this.unpacker.open(source);
    return { root, ...(await this.survey(root, { zipped: isArchive(source), depth: 0 })) };
  }

  private openArchive(tree: Tree, name: string): Promise<Tree> {
    return this.unpacker.openArchive(tree.data(name).path, join(tree.shownAs, name));
  }

  private pairs(tree: Tree, kind: Spot['kind'], { zipped }: Setting): Spot {
    return { tree, kind, read: (around) => readPairs(tree, around, this.host, zipped) };
  }

  /** The problems that this very folder is. */
  private spotsAt(tree: Tree, setting: Setting): Spot[] {
    const { host } = this;
    const whole = (read: Found): Spot[] => [{ tree, kind: 'package', read }];
    if (tree.has('cases.yaml')) return whole(() => readOwnFolder(tree, this.importer));
    if (tree.has('problem.xml') && !isFpsFile(tree, 'problem.xml')) return whole(() => readPolygon(tree, host));
    if (isLibraryCheckerFolder(tree))
      return whole(async () =>
        readLibraryChecker(tree, setting.common ?? (await commonAbove(tree, this.unpacker)), host),
      );
    if (isDmojFolder(tree))
      return [
        { tree, kind: 'data', read: (around) => readDmoj(tree, around, host, (name) => this.openArchive(tree, name)) },
      ];
    if (isIcpcPackage(tree)) return whole(() => readIcpc(tree, host));
    if (isHydroFolder(tree)) return [{ tree, kind: 'data', read: (around) => readHydro(tree, around, host) }];
    const found = inFiles(tree, host).flatMap(whole);
    return found.length === 0 && isDataFolder(tree, isAnswered) ? [this.pairs(tree, 'data', setting)] : found;
  }

  private async survey(tree: Tree, setting: Setting): Promise<Survey> {
    const own = this.spotsAt(tree, setting);
    if (own.length > 0) return { spots: own, loose: [] };
    const inner = { ...setting, depth: setting.depth + 1, common: tree.folder('common') ?? setting.common };
    const isDeepest = setting.depth === DEEPEST_SEARCH;
    const parts: Survey[] = [];
    for (const folder of isDeepest ? [] : tree.folders)
      if (!folder.name.startsWith('.')) parts.push(await this.survey(folder, inner));
    const hasAnswers = (): boolean => parts.some(({ spots }) => spots.some(({ kind }) => kind !== 'inputs'));
    const archives = isDeepest || hasAnswers() ? [] : tree.files.filter(isArchive);
    for (const name of archives)
      parts.push(await this.survey(await this.openArchive(tree, name), { ...inner, zipped: true }));
    const spots = parts.flatMap((each) => each.spots);
    if (!hasAnswers() && isDataFolder(tree, () => true))
      return { spots: [this.pairs(tree, 'inputs', setting)], loose: [] };
    if (spots.length === 0 && hasDomjudgeFiles(tree))
      return { spots: [{ tree, kind: 'package', read: () => readIcpc(tree, this.host) }], loose: [] };
    const files = (isDeepest ? tree.allFiles : tree.files).filter(
      (name) => !archives.includes(name) && (name === '.timelimit' || !name.startsWith('.')),
    );
    return { spots, loose: [...looseIn(tree, files), ...parts.flatMap((each) => each.loose)] };
  }
}

/** Hands each loose file to the problem that it belongs with. The key of the rest is `undefined`. */
function byOwner({ spots, loose }: Survey): Map<Tree | undefined, LooseFile[]> {
  const trees = spots.map(({ tree }) => tree);
  const takers = new Set(spots.flatMap(({ tree, kind }) => (kind === 'package' ? [] : tree)));
  const owned = new Map<Tree | undefined, LooseFile[]>([undefined, ...trees].map((owner) => [owner, []]));
  for (const file of loose) {
    const owner = ownerOf(file, trees);
    owned.get(owner && takers.has(owner) ? owner : undefined)?.push(file);
  }
  return owned;
}

/** Inputs with no answers are a problem only where a program could give them, or where there is nothing else. */
function withoutStrayInputs(survey: Survey, host: Host): Survey {
  const owned = byOwner(survey);
  const filesOf = ({ tree }: Spot): LooseFile[] => looseIn(tree, tree.allFiles);
  const isStray = (spot: Spot): boolean =>
    spot.kind === 'inputs' &&
    ![...filesOf(spot), ...(owned.get(spot.tree) ?? [])].some((file) =>
      /^(reference|program|interactor)$/.test(companionOf(file, homeOf(spot.tree), problemName(spot.tree), host).role),
    );
  const stray = survey.spots.filter(isStray);
  if (stray.length === survey.spots.length) return survey;
  return {
    spots: survey.spots.filter((each) => !stray.includes(each)),
    loose: [...survey.loose, ...stray.flatMap(filesOf)],
  };
}

function isReadable(path: string): boolean {
  try {
    accessSync(path, constants.R_OK);
    return isFile(path);
  } catch {
    return false;
  }
}

/** Only what the user names is imported, so someone who names `apple/data` is told what `apple` holds. */
function missedBeside(root: Tree, host: Host): Text[] {
  const home = homeOf(root);
  if (home === root.shownAs) return [];
  const names = namesIn(home).filter((name) => isReadable(join(home, name)));
  const tree = new Tree(new Map(names.map((name) => [name, join(home, name)])), home);
  const missed = looseIn(tree, names)
    .map((file) => companionOf(file, home, problemName(root), host))
    .filter(({ role }) => ['checker', 'interactor', 'reference', 'statement'].includes(role))
    .map(({ shown }) => shown);
  return missed.length > 0 ? [importText.outsideSource(missed, home)] : [];
}

/**
 * Every problem in a folder, an archive or a file. A contest may keep them in folders or in archives of their own.
 * The warnings name the files round plain data that go with none of them.
 */
export async function findProblems(
  source: string,
  importer: Importer,
  host: Host,
): Promise<{ found: Found[]; warnings: Text[] }> {
  const { root, ...all } = await new Search(importer, host).ofSource(source);
  const survey = withoutStrayInputs(all, host);
  const owned = byOwner(survey);
  const found = survey.spots.map((spot) => () => spot.read(owned.get(spot.tree) ?? []));
  if (survey.spots.every(({ kind }) => kind === 'package')) return { found, warnings: [] };
  const leftOut = (owned.get(undefined) ?? []).map((file) => portablePath(root.shownAs, pathOf(file)));
  const named = leftOut.length > 0 ? [exchangeText.leftOut(importText.files(leftOut))] : [];
  return { found, warnings: [...named, ...missedBeside(root, host)] };
}

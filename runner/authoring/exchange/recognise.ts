import { join } from 'node:path';
import { Fault } from '../../base/model/fault.js';
import { labelled } from '../../base/model/text.js';
import type { Draft } from './draft.js';
import { isFpsFile, readFpsItem } from './fps.js';
import { isHydroFolder, readHydro } from './hydro.js';
import { isIcpcPackage, readIcpc } from './icpc/read.js';
import type { Importer } from './importer.js';
import { readOwnFolder } from './own-folder.js';
import { isPairsFolder, readPairs } from './pairs.js';
import { readPolygon } from './polygon.js';
import type { Host } from './programs.js';
import type { Tree } from './tree.js';
import { isArchive, Unpacker } from './unpack.js';
import { readXml } from './xml.js';

/** A problem that has been found and not yet read, so that one can be refused without the rest. */
export type Found = () => Promise<Draft>;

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

/** Every problem in a folder, an archive or a file. A contest may keep them in folders or in archives of their own. */
export async function findProblems(source: string, importer: Importer, host: Host): Promise<Found[]> {
  const unpacker = new Unpacker(importer.executor.scratch, importer.signal);
  async function search(tree: Tree, zipped: boolean, depth: number): Promise<Found[]> {
    if (tree.has('cases.yaml')) return [() => readOwnFolder(tree, importer)];
    if (tree.has('problem.xml') && !isFpsFile(tree, 'problem.xml')) return [() => readPolygon(tree, host)];
    if (isIcpcPackage(tree)) return [() => readIcpc(tree, host)];
    if (isHydroFolder(tree)) return [async () => readHydro(tree, host)];
    const found = inFiles(tree, host);
    if (found.length === 0 && isPairsFolder(tree)) return [async () => readPairs(tree, host, zipped)];
    if (found.length > 0 || depth === DEEPEST_SEARCH) return found;
    for (const folder of tree.folders)
      if (!folder.name.startsWith('.')) found.push(...(await search(folder, zipped, depth + 1)));
    for (const name of found.length > 0 ? [] : tree.files.filter(isArchive))
      found.push(
        ...(await search(await unpacker.openArchive(tree.data(name).path, join(tree.shownAs, name)), true, depth + 1)),
      );
    return found;
  }
  return search(await unpacker.open(source), isArchive(source), 0);
}

import type { Text } from '../../base/model/text.js';
import { descriptionText } from '../../base/text/description.js';
import type { Table } from './expression.js';
import type { Random } from './random.js';
import type { Shape } from './walk.js';
import { Unfit } from './words.js';

/** Here nodes count from 1, wherever they start in the input. */
type Edge = [from: number, to: number];

const nodeCount = ({ cells }: Shape): number => Number(cells.high - cells.low) + 1;

function edgeKey(shape: Shape, [from, to]: Edge): number {
  const ordered = shape.item.traits.includes('directed') || from < to;
  return (ordered ? from : to) * (nodeCount(shape) + 1) + (ordered ? to : from);
}

/** How many nodes come out when, from `start`, a node is taken as soon as `isReady` says so. */
function visitCount(neighbours: readonly number[][], start: number[], isReady: (node: number) => boolean): number {
  const queue = start;
  for (const node of queue) for (const next of neighbours[node]) if (isReady(next)) queue.push(next);
  return queue.length;
}

export function graphFault(shape: Shape, table: Table): Text | undefined {
  const { name, traits } = shape.item;
  const nodes = nodeCount(shape);
  const { low } = shape.cells;
  const edges = table.map(([from, to]): Edge => [Number(from - low) + 1, Number(to - low) + 1]);
  const isSimple = (): boolean =>
    edges.every(([from, to]) => from !== to) &&
    new Set(edges.map((edge) => edgeKey(shape, edge))).size === edges.length;
  if (!traits.includes('multi') && !isSimple()) return descriptionText.notSimple(name);
  if (!traits.includes('connected') && !traits.includes('acyclic')) return undefined;

  const neighbours = Array.from({ length: nodes + 1 }, (): number[] => []);
  const arriving = new Int32Array(nodes + 1);
  for (const [from, to] of edges) {
    neighbours[from].push(to);
    if (!traits.includes('directed')) neighbours[to].push(from);
    arriving[to]++;
  }
  const seen = new Set([1]);
  if (
    traits.includes('connected') &&
    nodes > 0 &&
    visitCount(neighbours, [1], (node) => seen.size < seen.add(node).size) < nodes
  ) {
    return descriptionText.notConnected(name, low);
  }
  const sources = [...arriving.keys()].filter((node) => node > 0 && arriving[node] === 0);
  const cyclic =
    traits.includes('acyclic') && visitCount(neighbours, sources, (node) => --arriving[node] === 0) < nodes;
  return cyclic ? descriptionText.cyclic(name) : undefined;
}

/** `reach` is how far back a node's parent may be: 1 makes a path, and 0 a star. */
export function randomEdges(shape: Shape, random: Random, reach: number): Edge[] {
  const { rows, item } = shape;
  const has = (trait: (typeof item.traits)[number]): boolean => item.traits.includes(trait);
  const nodes = nodeCount(shape);
  const pairs = (nodes * (nodes - 1)) / (has('directed') && !has('acyclic') ? 1 : 2);
  const most = has('multi') && (pairs > 0 || (nodes > 0 && !has('acyclic'))) ? Infinity : pairs;
  if (rows > most || (has('connected') && rows < nodes - 1)) throw new Unfit(descriptionText.impossibleSize(item.name));

  // Edges are drawn between ranks, from low to high where cycles are forbidden, and the ranks are then renamed.
  const edges: Edge[] = [];
  const used = new Set<number>();
  const add = (edge: Edge): void => {
    const [from, to] = edge;
    if (from === to && (has('acyclic') || !has('multi'))) return;
    if (has('multi') || used.size < used.add(edgeKey(shape, edge)).size) edges.push(edge);
  };
  if (has('connected'))
    for (let node = 2; node <= nodes; node++)
      add([reach === 0 ? 1 : random.integer(Math.max(1, node - reach), node - 1), node]);
  while (edges.length < rows) {
    const [from, to] = [random.integer(1, nodes), random.integer(1, nodes)];
    add(has('acyclic') && from > to ? [to, from] : [from, to]);
  }
  const all = Array.from({ length: nodes }, (_, index) => index + 1);
  const names = has('connected') ? [0, 1, ...random.shuffled(all.slice(1))] : [0, ...random.shuffled(all)];
  return random
    .shuffled(edges)
    .map(([from, to]) => (has('directed') || random.chance(0.5) ? [names[from], names[to]] : [names[to], names[from]]));
}

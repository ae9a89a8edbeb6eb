import type { Text } from '../../base/model/text.js';
import { descriptionText } from '../../base/text/description.js';
import { clip } from '../../base/text/printable.js';
import type { Table } from './expression.js';
import { graphFault } from './graph.js';
import type { Bounds, Shape } from './walk.js';
import { Unfit } from './words.js';

// The rules that bind a table's cells to each other.

export function cellBounds({ cells, weights, diagonal }: Shape, row: number, column: number): Bounds {
  if (diagonal !== undefined && row === column) return { low: diagonal, high: diagonal };
  return weights && column === 2 ? weights : cells;
}

/** Keeps each bracket that can stay. An even code opens, and the next one closes it. */
function balanced(row: readonly bigint[]): bigint[] {
  const open: bigint[] = [];
  return row.map((code, place) => {
    const closes = open.length > 0 && (code % 2n === 1n || open.length >= row.length - place);
    if (closes) return (open.pop() ?? 0n) + 1n;
    open.push(code - (code % 2n));
    return code - (code % 2n);
  });
}

/** The table, changed as little as it takes to be balanced or symmetric and to have its diagonal. */
export function arranged({ item: { name, traits }, diagonal }: Shape, table: Table): Table {
  if (traits.includes('balanced')) return [balanced(table[0].slice(0, table[0].length - (table[0].length % 2)))];
  const isSymmetric = traits.includes('symmetric');
  if (!isSymmetric && diagonal === undefined) return table;
  if (isSymmetric && table.some((cells) => cells.length !== table.length))
    throw new Unfit(descriptionText.notSquare(name));
  return table.map((cells, row) =>
    cells.map((cell, column) =>
      row === column ? (diagonal ?? cell) : isSymmetric && row > column ? table[column][row] : cell,
    ),
  );
}

function arrangementFault(shape: Shape, table: Table): Text | undefined {
  const { name, traits } = shape.item;
  const right = arranged(shape, table);
  for (const [row, cells] of right === table ? [] : table.entries()) {
    const column = cells.findIndex((cell, place) => cell !== right[row][place]);
    if (traits.includes('balanced') && (column >= 0 || cells.length < shape.columns.low))
      return descriptionText.notBalanced(name);
    if (column >= 0)
      return column === row
        ? descriptionText.wrongDiagonal(name, row + 1)
        : descriptionText.notSymmetric(name, row + 1, column + 1);
  }
  return undefined;
}

/** What is wrong with a table whose cells are each in range. */
export function tableFault(shape: Shape, table: Table): Text | undefined {
  const { name, kind, traits, alphabet, singles, pattern } = shape.item;
  if (kind === 'graph') return graphFault(shape, table);
  const word = pattern ? table[0].map((cell) => alphabet?.[Number(cell)] ?? ' ').join('') : '';
  if (pattern && !pattern.test(word)) return descriptionText.unlikePattern(name, clip(word, 30));
  if (traits.includes('sorted') && table[0].some((cell, index, row) => index > 0 && cell < row[index - 1]))
    return descriptionText.notSorted(name);
  if (traits.includes('distinct') && new Set(table.flat()).size < table.flat().length)
    return descriptionText.notDistinct(name);
  if (traits.includes('distinct-rows') && new Set(table.map(String)).size < table.length)
    return descriptionText.rowsNotDistinct(name);
  for (let single = 0; alphabet && single < singles; single++) {
    const cell = BigInt(alphabet.length - 1 - single);
    const count = table.reduce((total, row) => total + row.filter((each) => each === cell).length, 0);
    if (count !== 1) return descriptionText.notOnce(name, alphabet[Number(cell)]);
  }
  return arrangementFault(shape, table);
}

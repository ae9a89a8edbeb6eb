import type { VNode } from 'preact';
import type { Slot, Variable } from '../../../base/model/timeline.js';
import type { Collection } from '../../../base/model/trace.js';
import { traceText } from '../../../base/text/trace.js';
import { say } from '../preferences.js';
import { cellText, charactersOf, type Layout, layoutOf } from './layout.js';

/** What every drawn value needs to know of the step on show. */
export interface Moment {
  readonly step: number;
  /** The cells that the current line names. */
  readonly named: ReadonlySet<Slot>;
  readonly picked?: Slot;
  /** With `character`, it is about that character of a string. */
  onPick(slot: Slot, character?: number): void;
}

interface Props {
  readonly slot: Slot;
  readonly moment: Moment;
  readonly neighbours: readonly Variable[];
}

function isFresh(slot: Slot, step: number): boolean {
  const write = slot.writeAt(step);
  return (write?.step === step && !write.isGiven) || slot.parts.some((part) => isFresh(part, step));
}

function marksOf(slot: Slot, { step, named, picked }: Moment): string {
  return [isFresh(slot, step) && 'fresh', named.has(slot) && 'named', picked === slot && 'chosen']
    .filter(Boolean)
    .join(' ');
}

function lengthOf(slot: Slot, step: number): number {
  const value = slot.writeAt(step)?.value;
  return typeof value === 'object' && 'size' in value ? value.size : 0;
}

function cell(
  key: number,
  title: string,
  text: string,
  heat: number | undefined,
  marks: string,
  onClick: () => void,
): VNode {
  return (
    <td key={key}>
      <button
        type="button"
        tabIndex={-1}
        class={`${heat === undefined ? 'cold' : 'hot'} ${marks}`}
        style={{ '--heat': heat }}
        title={`${title} = ${text}`}
        onClick={onClick}
      >
        {cellText(text)}
      </button>
    </td>
  );
}

function cellsOf(row: Slot, columns: readonly number[], layout: Layout, moment: Moment): VNode[] {
  const { step, onPick } = moment;
  if (layout.hasStrings) {
    const [now, before] = [step, step - 1].map((at) => charactersOf(row.textAt(at) ?? ''));
    return now
      .slice(0, columns.length)
      .map((text, index) =>
        cell(index, `${row.name}[${index}]`, text, layout.heatOf(text), text === before[index] ? '' : 'fresh', () =>
          onPick(row, index),
        ),
      );
  }
  const length = lengthOf(row, step);
  return columns
    .filter((index) => index < length)
    .map((index) => {
      const slot = row.part(index);
      const write = slot?.writeAt(step);
      if (!slot || !write) return <td key={index} />;
      const text = slot.textAt(step) ?? '…';
      const heat = write.isGiven && text === '0' ? undefined : layout.heatOf(text);
      return cell(index, slot.name, text, heat, marksOf(slot, moment), () => onPick(slot));
    });
}

function Cells({
  list,
  axes,
  layout,
  moment,
}: {
  list: Slot;
  axes: Layout['axes'];
  layout: Layout;
  moment: Moment;
}): VNode {
  const length = lengthOf(list, moment.step);
  const rows = axes[0].filter((index) => index < length).flatMap((index) => list.part(index) ?? []);
  if (length === 0) return <span class="muted">{say(traceText.none)}</span>;
  if (axes.length > 2)
    return (
      <div class="layers">
        {rows.map((layer) => (
          <div key={layer.key}>
            <small>{layer.name}</small>
            <Cells list={layer} axes={axes.slice(1, 3)} layout={layout} moment={moment} />
          </div>
        ))}
      </div>
    );
  const isRow = axes.length === 1;
  const columns = isRow ? axes[0].filter((index) => index < length) : axes[1];
  return (
    <table
      class={`cells ${!isRow && columns.length <= 12 ? 'roomy' : ''}`}
      style={{ '--width': Math.min(24, layout.cellWidth) }}
    >
      <tbody>
        <tr>
          {!isRow && <th />}
          {columns.map((index) => (
            <th key={index}>{index}</th>
          ))}
        </tr>
        {(isRow ? [list] : rows).map((row) => (
          <tr key={row.key}>
            {!isRow && <th>{row.key}</th>}
            {cellsOf(row, columns, layout, moment)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Items({
  slot,
  moment,
  is,
  size,
  items,
}: Omit<Props, 'neighbours'> & { is: Collection; size: number; items: readonly string[] }): VNode {
  const earlier = slot.writeAt(moment.step - 1)?.value;
  const unmatched = [...(typeof earlier === 'object' && 'items' in earlier ? earlier.items : [])];
  const isNew = (item: string): boolean =>
    !unmatched.includes(item) || unmatched.splice(unmatched.indexOf(item), 1).length === 0;
  return (
    <div class="variable wide">
      <span class="name">{slot.name}</span>{' '}
      <small>
        {say(traceText.collections[is])} · {size}
      </small>
      <button type="button" class={`items ${marksOf(slot, moment)}`} onClick={() => moment.onPick(slot)}>
        {items.map((item) => (
          <span class={isNew(item) ? 'fresh' : undefined}>{item}</span>
        ))}
        {size > items.length && '…'}
        {size === 0 && <i class="muted">{say(traceText.none)}</i>}
      </button>
    </div>
  );
}

/** Draws a variable as what it is. */
export function Value({ slot, moment, neighbours }: Props): VNode | null {
  const value = slot.writeAt(moment.step)?.value;
  if (value === undefined) return null;
  if (typeof value === 'object' && 'items' in value) return <Items slot={slot} moment={moment} {...value} />;
  if (typeof value === 'object' && value.is === 'record')
    return (
      <>
        {slot.parts.map((part) => (
          <Value key={part.key} slot={part} moment={moment} neighbours={[]} />
        ))}
      </>
    );
  if (typeof value === 'object' && 'size' in value) {
    const layout = layoutOf(slot, neighbours);
    const { axes, sizes } = layout;
    const size = [value.size, ...sizes.slice(1)].join(' × ');
    const isPart = [value.size, ...sizes.slice(1)].some((each, depth) => axes[depth].length < each);
    return (
      <div class="variable block">
        <span class="name">{slot.name}</span> <small>{isPart ? say(traceText.partShown(size)) : size}</small>
        <Cells list={slot} axes={axes} layout={layout} moment={moment} />
      </div>
    );
  }
  const before = isFresh(slot, moment.step) ? slot.textAt(moment.step - 1) : undefined;
  return (
    <button type="button" class={`variable single ${marksOf(slot, moment)}`} onClick={() => moment.onPick(slot)}>
      <span class="name">{slot.name}</span>
      {before !== undefined && before !== value && before !== '?' && <del>{before}</del>}
      {typeof value === 'string' ? (
        <b>{value}</b>
      ) : (
        <i class="muted">{say(value.is === 'unset' ? traceText.unset : traceText.hidden)}</i>
      )}
    </button>
  );
}

import { eventsIn, type Key, type Shown, type TraceEvent } from './trace.js';

export interface Call {
  readonly name: string;
  readonly arguments: string[];
  readonly step: number;
  readonly depth: number;
  readonly parent?: Call;
  readonly children: Call[];
  readonly variables: Variable[];
  result?: string;
  /** Infinity for a call that never returned. */
  lastStep: number;
}

export interface Variable {
  readonly name: string;
  readonly value: Slot;
  readonly firstStep: number;
  lastStep: number;
}

export interface Write {
  readonly step: number;
  readonly slot: Slot;
  readonly value: Shown;
  /** No line wrote it: a global begins with it, it is an argument, or the variable has no value yet. */
  readonly isGiven: boolean;
}

export interface BadIndex {
  readonly step: number;
  readonly expression: string;
  readonly index: string;
  readonly length: number;
}

/** How many of these, which are in the order of their steps, come at or before a step. */
export function countUpTo(items: readonly { readonly step: number }[], step: number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (items[middle].step <= step) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A variable or a part of one, with every value that it has had. */
export class Slot {
  readonly writes: Write[] = [];
  private known?: Map<Key, Slot>;

  constructor(
    readonly key: Key,
    readonly parent?: Slot,
  ) {}

  /** As a program would name it, such as `dist[0][1]`. */
  get name(): string {
    const { key, parent } = this;
    return !parent ? String(key) : /^\d/.test(String(key)) ? `${parent.name}[${key}]` : `${parent.name}.${key}`;
  }

  get root(): Slot {
    return this.parent?.root ?? this;
  }

  get parts(): Slot[] {
    return [...(this.known?.values() ?? [])];
  }

  part(key: Key): Slot | undefined {
    return this.known?.get(key);
  }

  openPart(key: Key): Slot {
    const part = this.part(key) ?? new Slot(key, this);
    this.known = (this.known ?? new Map()).set(key, part);
    return part;
  }

  writeAt(step: number): Write | undefined {
    return this.writes[countUpTo(this.writes, step) - 1];
  }

  /** Its value in one line, or nothing for an array or a list, whose parts speak for it. */
  textAt(step: number): string | undefined {
    const value = this.writeAt(step)?.value;
    if (typeof value !== 'object' || value.is !== 'record') return value === undefined ? value : textOf(value);
    return `(${this.parts.map((part) => part.textAt(step) ?? '…').join(', ')})`;
  }
}

export function textOf(value: Shown): string | undefined {
  if (typeof value === 'string') return value;
  if (!('items' in value)) return value.is === 'unset' || value.is === 'hidden' ? '?' : undefined;
  const items = [...value.items, ...(value.size > value.items.length ? ['…'] : [])].join(', ');
  return value.is === 'set' || value.is === 'map' ? `{${items}}` : `[${items}]`;
}

export const callText = (call: Call): string => `${call.name}(${call.arguments.join(', ')})`;

/** A recording, indexed so that any step can be shown at once. The state at a step is that after its line has run. */
export class Timeline {
  /** By step. Step 0 is the time before the first line. */
  readonly lines: number[] = [0];
  readonly callAt: (Call | undefined)[] = [undefined];
  readonly calls: Call[] = [];
  readonly globals: Variable[] = [];
  readonly writes: Write[] = [];
  readonly badIndexes: BadIndex[] = [];
  /** In bytes, at each step that read or printed. */
  readonly positions: { readonly step: number; readonly read: number; readonly printed: number }[] = [];
  private readonly variables: Variable[] = [];
  private call?: Call;

  constructor(recording: string) {
    for (const event of eventsIn(recording)) this.add(event, this.lastStep);
  }

  get lastStep(): number {
    return this.lines.length - 1;
  }

  /** What the step's line wrote. */
  writesIn(step: number): Write[] {
    const all = this.writes.slice(countUpTo(this.writes, step - 1), countUpTo(this.writes, step));
    return all.filter(({ isGiven }) => !isGiven);
  }

  positionAt(step: number): { readonly read: number; readonly printed: number } {
    return this.positions[countUpTo(this.positions, step) - 1] ?? { read: 0, printed: 0 };
  }

  private add(event: TraceEvent, step: number): void {
    const { call } = this;
    switch (event[0]) {
      case 'step':
        this.lines.push(event[1]);
        this.callAt.push(call);
        break;
      case 'io':
        this.positions.push({ step, read: event[1], printed: event[2] });
        break;
      case 'call':
        this.enter(event[1], step);
        break;
      case 'argument':
        call?.arguments.push(event[1]);
        break;
      case 'result':
        if (call) call.result = event[1];
        break;
      case 'return':
      case 'unwind':
        if (call && event[0] === 'return') call.lastStep = step;
        this.call = call?.parent;
        break;
      case 'global':
      case 'local': {
        const variable = { name: event[1], value: new Slot(event[1]), firstStep: step, lastStep: Infinity };
        this.variables.push(variable);
        (event[0] === 'local' && call ? call.variables : this.globals).push(variable);
        break;
      }
      case 'end':
        if (event[1] < this.variables.length) this.variables[event[1]].lastStep = step;
        break;
      case 'set':
        this.write(this.variables.at(event[1]), event[2], event[3], step);
        break;
      case 'index':
        this.badIndexes.push({ step, expression: event[1], index: event[2], length: event[3] });
    }
  }

  private enter(name: string, step: number): void {
    const parent = this.call;
    const depth = parent ? parent.depth + 1 : 0;
    const call = { name, arguments: [], step, depth, parent, children: [], variables: [], lastStep: Infinity };
    parent?.children.push(call);
    this.calls.push(call);
    [this.call, this.callAt[step]] = [call, call];
  }

  private write(variable: Variable | undefined, path: readonly Key[], value: Shown, step: number): void {
    if (!variable) return;
    const slot = path.reduce((whole, key) => whole.openPart(key), variable.value);
    const isArgument = variable.firstStep === step && this.callAt[step]?.step === step && slot.writes.length === 0;
    const isEmpty = typeof value === 'object' && (value.is === 'unset' || value.is === 'hidden');
    const write = { step, slot, value, isGiven: step === 0 || isArgument || isEmpty };
    slot.writes.push(write);
    this.writes.push(write);
  }
}

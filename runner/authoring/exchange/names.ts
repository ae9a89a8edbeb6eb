const RESERVED = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

export const naturally = new Intl.Collator('en', { numeric: true }).compare;

/** A relative path that every system can hold, and that stays inside its folder. */
export function safePath(path: string): string {
  return path
    .split('/')
    .map((part) => [...part.replace(/[\p{C}\\:*?"<>|]|^[.\s]|[.\s]$/gu, '_')].slice(-60).join('') || '_')
    .map((part) => (RESERVED.test(part) ? `_${part}` : part))
    .join('/');
}

/** Hands out each name once. By default letter case makes no difference, as on many disks. */
export class UniqueNames {
  private readonly taken = new Set<string>();
  private readonly counts = new Map<string, number>();

  constructor(private readonly keyOf = (name: string): string => name.toLowerCase()) {}

  /** The first that is free, or else the last with a number. */
  take(...wishes: readonly string[]): string {
    const last = wishes[wishes.length - 1];
    let name = wishes.find((each) => !this.taken.has(this.keyOf(each)));
    while (name === undefined || this.taken.has(this.keyOf(name))) {
      this.counts.set(last, (this.counts.get(last) ?? 1) + 1);
      name = `${last}-${this.counts.get(last)}`;
    }
    this.taken.add(this.keyOf(name));
    return name;
  }
}

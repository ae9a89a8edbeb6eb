/** Reads a text one whitespace-separated token at a time, as `cin >>` does. */
export class Scanner {
  private position = 0;

  constructor(private readonly text: string) {}

  hasNext(): boolean {
    while (this.text.charCodeAt(this.position) <= 32) this.position++;
    return this.position < this.text.length;
  }

  word(): string {
    if (!this.hasNext()) throw new RangeError('the text ended where another token was expected');
    const start = this.position;
    while (this.text.charCodeAt(this.position) > 32) this.position++;
    return this.text.slice(start, this.position);
  }

  number(): number {
    const word = this.word();
    const value = Number(word);
    if (Number.isNaN(value)) throw new RangeError(`expected a number, but found "${word}"`);
    return value;
  }

  numbers(count: number): number[] {
    return Array.from({ length: count }, () => this.number());
  }

  grid(rows: number, columns: number): number[][] {
    return Array.from({ length: rows }, () => this.numbers(columns));
  }
}

import { eastAsianWidth } from 'get-east-asian-width';

const COLOUR_CODES = new RegExp(`${String.fromCharCode(27)}\\[[0-9;]*m`, 'g');
/** A line may break after a space, or between Chinese characters unless punctuation would start the next one; never in a `command`. */
const UNBREAKABLE =
  /`[^`]{1,60}`[.,;:，。；：]? *|[（“]*[\u2e80-\u9fff][，。；：、！？）”]* *|[^ \u2e80-\u9fff]+[。、]* *| +/g;

function characterWidth(character: string): number {
  const code = character.codePointAt(0) ?? 0;
  if (code < 0x300) return 1;
  return /[\p{M}\p{Cf}]/u.test(character) ? 0 : eastAsianWidth(code);
}

/** In terminal columns. */
export function widthOf(text: string): number {
  let width = 0;
  for (const character of text.replace(COLOUR_CODES, '')) width += characterWidth(character);
  return width;
}

export function padded(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}

/** For text without colour. */
export function fitted(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  let kept = '';
  let used = 1;
  for (const character of text) {
    used += characterWidth(character);
    if (used > width) break;
    kept += character;
  }
  return `${kept}…`;
}

export function wrapped(text: string, width: number): string[] {
  return text.split('\n').flatMap((paragraph) => {
    const lines = [''];
    for (const piece of paragraph.match(UNBREAKABLE) ?? []) {
      const last = lines[lines.length - 1];
      if (last.trim() !== '' && widthOf(last + piece.trimEnd()) > width) lines.push(piece);
      else lines[lines.length - 1] += piece;
    }
    return lines.map((line) => line.trimEnd());
  });
}

export function table(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0]?.map((_, column) => rows.reduce((most, row) => Math.max(most, widthOf(row[column])), 0));
  return rows.map((row) =>
    row
      .map((cell, column) => padded(cell, widths[column]))
      .join('  ')
      .trimEnd(),
  );
}

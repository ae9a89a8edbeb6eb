import { GB, KB, MB } from '../model/units.js';

function rounded(value: number, digits: number): string {
  return String(Number(value.toFixed(digits)));
}

export function duration(milliseconds: number): string {
  return milliseconds < 1000 ? `${Math.round(milliseconds)} ms` : `${rounded(milliseconds / 1000, 2)} s`;
}

export function size(bytes: number): string {
  if (bytes < KB) return `${bytes} B`;
  if (bytes < MB) return `${rounded(bytes / KB, 1)} KB`;
  return bytes < GB ? `${rounded(bytes / MB, 1)} MB` : `${rounded(bytes / GB, 1)} GB`;
}

/** For English nouns with a regular plural. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

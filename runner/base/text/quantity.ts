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

/** `1:05:09`. */
export function clock(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const two = (value: number): string => String(Math.floor(value) % 60).padStart(2, '0');
  return `${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
}

/** A contest's problems are lettered. */
export function letter(index: number): string {
  return index < 26 ? String.fromCharCode(65 + index) : String(index + 1);
}

/** A name that the format allows. */
export const icpcName = (name: string): string =>
  name
    .replace(/[^\w.-]+/g, '_')
    .slice(0, 80)
    .replace(/^[.-]|[.-]$/g, '_');

/** Tests and groups run in the order of their names, so each starts with its number. */
export const numbered = (index: number, count: number, name: string): string =>
  `${String(index + 1).padStart(String(count).length, '0')}-${icpcName(name)}`;

/** The format allows a package's own folder only small letters and digits. */
export const shortName = (name: string): string => name.toLowerCase().replace(/[^a-z0-9]/g, '') || 'problem';

import { useState } from 'preact/hooks';

// A browser may refuse storage, or have no room. What was to be kept then lasts only for this visit.

type Shelf = 'localStorage' | 'sessionStorage';

/** Another workspace may have been served at this address before. */
const PREFIX = `${document.documentElement.dataset.workspace} `;

function ifAllowed<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** A choice that holds in every workspace. */
export function preference(key: string, value?: string): string | undefined {
  if (value !== undefined) ifAllowed(() => localStorage.setItem(key, value));
  return ifAllowed(() => localStorage.getItem(key)) ?? undefined;
}

export function kept<Value>(shelf: Shelf, key: string): Value | undefined {
  return ifAllowed(() => JSON.parse(window[shelf].getItem(PREFIX + key) ?? 'null')) ?? undefined;
}

export function keep(shelf: Shelf, key: string, value: unknown): void {
  ifAllowed(() =>
    value === undefined
      ? window[shelf].removeItem(PREFIX + key)
      : window[shelf].setItem(PREFIX + key, JSON.stringify(value)),
  );
}

export function keptKeys(shelf: Shelf): string[] {
  const keys = ifAllowed(() => Object.keys(window[shelf])) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

/** State that outlasts Back and a reload, in this tab. The key must stay the same while the component lives. */
export function useKept<Value>(key: string, first: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState<Value>(() => kept('sessionStorage', key) ?? first);
  return [
    value,
    (next) => {
      keep('sessionStorage', key, next);
      setValue(next);
    },
  ];
}

export type Locale = 'en' | 'zh';

/** A message in every language, so that results can be stored and shown in either. */
export type Text = Readonly<Record<Locale, string>>;

export function verbatim(text: string): Text {
  return { en: text, zh: text };
}

export function sentences(...parts: readonly Text[]): Text {
  return { en: parts.map((part) => part.en).join(' '), zh: parts.map((part) => part.zh).join('') };
}

/** `label: text`, as for a file's name. */
export function labelled(label: string, text: Text): Text {
  return { en: `${label}: ${text.en}`, zh: `${label}：${text.zh}` };
}

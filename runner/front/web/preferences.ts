import type { Locale, Text } from '../../base/model/text.js';
import { preference } from './storage.js';

export type Theme = 'light' | 'dark';

const root = document.documentElement;
const prefersChinese = root.lang === 'zh' || navigator.language.startsWith('zh');

export const preferences: { locale: Locale; theme: Theme } = {
  locale: (preference('locale') ?? (prefersChinese ? 'zh' : 'en')) === 'zh' ? 'zh' : 'en',
  theme:
    (preference('theme') ?? (matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light')) === 'dark'
      ? 'dark'
      : 'light',
};

export function prefer(changes: Partial<typeof preferences>): void {
  Object.assign(preferences, changes);
  for (const [key, value] of Object.entries(changes)) preference(key, value);
  root.lang = preferences.locale === 'zh' ? 'zh-Hans' : 'en';
  root.dataset.theme = preferences.theme;
}

export const say = (text: Text): string => text[preferences.locale];

export function moment(at: string | number): string {
  return new Date(at).toLocaleString(preferences.locale, {
    month: 'short',
    day: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
  });
}

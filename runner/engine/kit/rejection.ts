export type Message = string | { readonly en: string; readonly zh: string };

/** Ends a checker or an interactor with WA. */
export class Rejection extends Error {
  readonly text: { readonly en: string; readonly zh: string };

  constructor(message: Message) {
    const text = typeof message === 'string' ? { en: message, zh: message } : message;
    super(text.en);
    this.text = text;
  }
}

export function reject(message: Message): never {
  throw new Rejection(message);
}

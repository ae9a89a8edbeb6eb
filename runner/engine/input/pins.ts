import type { Text } from '../../base/model/text.js';
import { descriptionText } from '../../base/text/description.js';
import { parseRange, scaled } from './expression.js';
import { type Item, parseAlphabet } from './item.js';
import { decimalsAt } from './print.js';
import { type Description, itemsOf } from './statement.js';
import { type Bounds, boundsOf } from './walk.js';
import { Words } from './words.js';

/** Narrower ranges for some names; for characters, an alphabet in which a repeat makes one likelier. */
export type Pins = ReadonlyMap<string, Bounds | readonly string[]>;

function parsePin(words: Words, item: Item): Bounds | string[] {
  const { name, alphabet } = item;
  if (alphabet) {
    const characters = parseAlphabet(words);
    const foreign = characters.find((character) => !alphabet.includes(character));
    return foreign ? words.fail(descriptionText.foreignCharacter(name, foreign, alphabet.join(''))) : characters;
  }
  const { low, high } = parseRange(words, new Map());
  const decimals = decimalsAt(item, 2);
  if (low.decimals > decimals) words.fail(descriptionText.notWhole);
  return boundsOf({ low: scaled(low, decimals), high: scaled(high, decimals) }, () => []);
}

/** Reads `n=1000, a=1..5, map="...#"`. */
export function parsePins(description: Description, text: string, fail: (text: Text) => never): Pins {
  const words = new Words(text, fail);
  const items = itemsOf(description);
  const pins = new Map<string, Bounds | string[]>();
  while (words.peek() !== '') {
    const name = words.take();
    const item =
      items.find((each) => each.name === name) ??
      fail(
        descriptionText.unknownName(
          name,
          items.map((each) => each.name),
        ),
      );
    words.expect('=');
    pins.set(name, parsePin(words, item));
    words.accept(',');
  }
  return pins;
}

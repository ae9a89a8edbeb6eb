import { join } from 'node:path';
import { SaxesParser } from 'saxes';
import { Fault } from '../../base/model/fault.js';
import type { Text } from '../../base/model/text.js';
import { MB } from '../../base/model/units.js';
import { exchangeText } from '../../base/text/exchange.js';
import type { Tree } from './tree.js';

const LARGEST_XML = 256 * MB;
const MOST_ELEMENTS = 1_000_000;

export class XmlElement {
  readonly children: XmlElement[] = [];
  text = '';

  constructor(
    readonly name: string,
    readonly attributes: Readonly<Record<string, string | undefined>>,
  ) {}

  /** The elements at a path of names, such as `assets/solutions/solution`. */
  all(path: string): XmlElement[] {
    return path
      .split('/')
      .reduce<XmlElement[]>(
        (found, name) => found.flatMap(({ children }) => children.filter((each) => each.name === name)),
        [this],
      );
  }

  first(path: string): XmlElement | undefined {
    return this.all(path).at(0);
  }

  /** Trimmed, and empty if there is no such element. */
  value(path: string): string {
    return this.first(path)?.text.trim() ?? '';
  }
}

/** The document, whose one child is the root. Nothing that a DOCTYPE names is ever read. */
export function readXml(tree: Tree, name: string): XmlElement {
  const parser = new SaxesParser();
  const fail = (text: Text): never => {
    throw new Fault(text, { file: join(tree.shownAs, name), line: parser.line });
  };
  const open = [new XmlElement('', {})];
  const addText = (text: string): void => {
    open[open.length - 1].text += text;
  };
  let count = 0;
  parser.on('doctype', (doctype) => /<!ENTITY/i.test(doctype) && fail(exchangeText.entities));
  // Judges write control characters of test data into CDATA as they are.
  parser.on(
    'error',
    ({ message }) =>
      message.includes('disallowed character.') || fail(exchangeText.badXml(message.replace(/^\d+:\d+: /, ''))),
  );
  parser.on('opentag', (tag) => {
    if (++count > MOST_ELEMENTS) fail(exchangeText.tooManyFiles(MOST_ELEMENTS));
    const element = new XmlElement(tag.name, tag.attributes);
    open[open.length - 1].children.push(element);
    open.push(element);
  });
  parser.on('closetag', () => open.pop());
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.write(tree.text(name, LARGEST_XML).trimStart()).close();
  return open[0];
}

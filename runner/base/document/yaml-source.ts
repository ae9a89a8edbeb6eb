import { MB } from '../model/units.js';
import { yamlText } from '../text/yaml.js';
import { readText } from './text-file.js';

const LARGEST_YAML = 8 * MB;

/** Apart from the parser, so that a file whose meaning is cached does not load it. */
export function readYamlSource(file: string): string {
  return readText(file, LARGEST_YAML, (bytes) => yamlText.tooLarge(bytes, LARGEST_YAML));
}

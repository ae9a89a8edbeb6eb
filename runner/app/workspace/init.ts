import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { findYaml } from '../../base/files/read.js';
import { writeNewFile } from '../../base/files/whole-file.js';
import type { Locale } from '../../base/model/text.js';
import { workspaceText } from '../../base/text/workspace.js';

/** Adds what a workspace lacks and changes nothing that is there. */
export function initWorkspace(root: string, locale: Locale): void {
  mkdirSync(join(root, 'problems'), { recursive: true });
  mkdirSync(join(root, 'solutions'), { recursive: true });
  if (!findYaml(root, 'judge')) writeNewFile(join(root, 'judge.yaml'), workspaceText.settingsTemplate[locale]);
}

import { extname } from 'node:path';
import { readText } from '../../base/document/text-file.js';
import { sourcesNamed } from '../../base/files/names.js';
import type { Language } from '../../base/model/language.js';
import type { Problem } from '../../base/model/problem.js';
import { MB } from '../../base/model/units.js';
import { fileText } from '../../base/text/file.js';

const SCRIPT = "const tokens = readFileSync(0, 'utf8').split(/\\s+/).filter(Boolean);\n";

const TEMPLATES: Readonly<Record<string, string>> = {
  '.cpp': '#include <bits/stdc++.h>\nusing namespace std;\n\nint main() {\n    \n    return 0;\n}\n',
  '.c': '#include <stdio.h>\n\nint main(void) {\n    \n    return 0;\n}\n',
  '.py': 'def main():\n    pass\n\n\nmain()\n',
  '.java':
    'import java.io.*;\nimport java.util.*;\n\npublic class Main {\n    public static void main(String[] args) throws IOException {\n        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));\n    }\n}\n',
  '.js': `const { readFileSync } = require('node:fs');\n\n${SCRIPT}`,
  '.ts': `import { readFileSync } from 'node:fs';\n\n${SCRIPT}`,
  '.rs': 'fn main() {\n    \n}\n',
  '.go': 'package main\n\nfunc main() {\n\t\n}\n',
};

/** In a language with these extensions: the learner's template in `root`, the problem's starter, or an empty program. */
export function starterFor(
  problem: Problem,
  extensions: Language['extensions'],
  root?: string,
): { extension: string; source: string } {
  const [own] = [
    ...(root ? sourcesNamed(root, 'template', extensions) : []),
    ...sourcesNamed(problem.folder, 'starter', extensions),
  ];
  if (own) return { extension: extname(own), source: readText(own, MB, (bytes) => fileText.sourceTooLarge(bytes, MB)) };
  return { extension: extensions[0], source: TEMPLATES[extensions[0]] ?? '' };
}

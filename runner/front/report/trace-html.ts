import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { packaged } from '../../base/files/installation.js';
import type { TracePage } from '../../base/model/page.js';
import type { SubmissionInfo } from '../../base/model/submission.js';
import type { Locale } from '../../base/model/text.js';
import type { Trace } from '../../base/model/trace.js';

/** One file that needs nothing else. It names no folder of this machine, as it is made to be sent. */
export function traceHtml({ title, file, language }: SubmissionInfo, trace: Trace, locale: Locale): string {
  const asset = (name: string): string => readFileSync(packaged('dist', 'web', name), 'utf8');
  const page: TracePage = { title, file: basename(file), language: language.id, trace };
  return `<!doctype html>
<html lang="${locale}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="content-security-policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'">
<title>Pocket Judge</title>
<style>${asset('trace-style.css')}</style>
<script type="application/json" id="trace">${JSON.stringify(page).replaceAll('<', '\\u003c')}</script>
<script type="module">${asset('trace.js')}</script>
<body></body>
</html>
`;
}

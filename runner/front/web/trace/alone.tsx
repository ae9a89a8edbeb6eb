// The entry point of the file that `judge trace --html` writes.

import { render, type VNode } from 'preact';
import type { TracePage } from '../../../base/model/page.js';
import { PreferenceButtons, usePreferences } from '../preference-buttons.js';
import { prefer, say } from '../preferences.js';
import { Player } from './player.js';

const page: TracePage = JSON.parse(document.getElementById('trace')?.textContent ?? '');

function App(): VNode {
  const choose = usePreferences();
  document.title = `${say(page.title)} · ${page.file}`;
  return (
    <Player page={page}>
      <PreferenceButtons choose={choose} />
    </Player>
  );
}

prefer({});
render(<App />, document.body);

import { chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { which } from '../../runner/engine/process/which.js';
import { needs } from './judge.js';
import { serving } from './server.js';

const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** Opens `judge web` in Chromium. The test fails on any script error, and on any request that leaves the server. */
export async function browsing(context, space, route = '', options = {}) {
  needs(context, 'chromium');
  const server = await serving(space, ['web', '--port', '0', '--no-open']);
  const browser = await chromium.launch({ executablePath: which('chromium'), args: QUIET });
  const page = await browser.newPage({
    viewport: { width: 1024, height: 720 },
    locale: 'en',
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  const faults = [];
  page.setDefaultTimeout(90_000);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('request', (request) => request.url().startsWith(server.address.origin) || faults.push(request.url()));
  onTestFinished(async () => {
    await browser.close();
    expect(faults).toEqual([]);
  });
  await page.goto(server.address.href + route);
  const editor = page.locator('.cm-content');
  return {
    page,
    editor,
    server,
    press: (name) => page.getByRole('button', { name }).first().click(),
    sees: (text) => page.getByText(text).first().waitFor(),
    async type(source) {
      await editor.click();
      await page.keyboard.press('Control+a');
      await page.keyboard.insertText(source);
    },
  };
}

export const eventually = (read) => expect.poll(read, { timeout: 60_000 });

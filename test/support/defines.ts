import { fileURLToPath } from 'node:url';

/** What the bundler defines, for tests that run the source without it. */
export const BUNDLE_DEFINES = {
  BUILD_ID: JSON.stringify(`unbundled ${Date.now()}`),
  BUNDLE_FOLDER: JSON.stringify(fileURLToPath(new URL('../../dist', import.meta.url))),
};

import { tmpdir } from 'node:os';
import { startDetached } from '../engine/process/command.js';
import { which } from '../engine/process/which.js';

const WINDOWS = ['rundll32.exe', 'url.dll,FileProtocolHandler'];
/** Under WSL, Windows's own way is on the PATH, and reaches the browser that the user really has. */
const OPENERS = process.platform === 'darwin' ? [['open']] : [WINDOWS, ['xdg-open']];

/** Does nothing where no way is known. */
export function openInBrowser(address: string): void {
  const opener = OPENERS.find(([name]) => which(name));
  if (opener) startDetached([...opener, address], tmpdir());
}

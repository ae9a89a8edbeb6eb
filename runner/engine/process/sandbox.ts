import { randomInt } from 'node:crypto';
import { chmodSync, existsSync, lstatSync, readdirSync, readlinkSync, realpathSync } from 'node:fs';
import { availableParallelism, homedir, tmpdir } from 'node:os';
import { dirname, join, sep } from 'node:path';
import { packaged } from '../../base/files/installation.js';
import { holds } from '../../base/files/paths.js';
import { isFolder, namesIn } from '../../base/files/read.js';
import { Fault } from '../../base/model/fault.js';
import { MB } from '../../base/model/units.js';
import { sandboxText } from '../../base/text/sandbox.js';
import type { Environment } from './environment.js';
import { which } from './which.js';

/** What a sandboxed process may reach beyond the system's own folders. */
export interface Access {
  /** The compiler or runtime, whose installation is made readable. */
  readonly tool: string;
  readonly readable: readonly string[];
  /** A compiler's build folder, which is then also where it runs. */
  readonly buildFolder?: string;
  /** A checker's folder, which it runs in and may write to. */
  readonly workFolder?: string;
  /** Files of this machine that appear in the scratch folder, by name. */
  readonly files?: Readonly<Record<string, string>>;
}

export const SCRATCH = '/scratch';
const RUN = { scratchBytes: 64 * MB, processes: 64 };
const COMPILE = { scratchBytes: 1024 * MB, processes: 256 };
const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64'];
const IS_ROOT = process.getuid?.() === 0;

/** When the judge is root, a sandboxed program runs as another user. This lets that user reach `path`. */
export function share(path: string, writable: boolean): void {
  const status = lstatSync(path);
  if (!IS_ROOT || status.isSymbolicLink()) return;
  chmodSync(path, (status.isDirectory() || status.mode & 0o100 ? 0o755 : 0o644) | (writable ? 0o022 : 0));
  if (status.isDirectory()) for (const name of readdirSync(path)) share(join(path, name), writable);
}

/** Builds bubblewrap command lines. Only what is named is visible inside: never `/` as a whole. */
export class Sandbox {
  private readonly bubblewrap: string;
  private readonly system: string[];
  private readonly secrets: string[];

  /** `secrets` are folders that stay hidden even when they lie inside a system folder or a toolchain. */
  constructor(
    private readonly launcher: string,
    secrets: readonly string[],
  ) {
    const found = which('bwrap');
    if (!found) throw new Fault(sandboxText.notInstalled);
    this.bubblewrap = found;
    const configuration = [
      'alternatives',
      'ld.so.cache',
      ...namesIn('/etc').filter((name) => name.startsWith('java')),
    ].map((name) => join('/etc', name));
    this.system = [...SYSTEM, ...configuration].filter(existsSync);
    const always = [homedir(), tmpdir(), packaged('problems'), packaged('solutions'), packaged('test')];
    this.secrets = [...new Set([...always, ...secrets].filter(isFolder).map((path) => realpathSync(path)))];
  }

  /** None of the judge's own variables. */
  environment(tool: string): Environment {
    const PATH = [dirname(tool), '/usr/local/bin', '/usr/bin', '/bin'].join(':');
    return {
      PATH,
      HOME: SCRATCH,
      TMPDIR: SCRATCH,
      LANG: 'C.UTF-8',
      ONLINE_JUDGE: '1',
      PYTHONHASHSEED: '0',
      CCACHE_DISABLE: '1',
    };
  }

  command(program: readonly string[], { tool, readable, buildFolder, workFolder, files = {} }: Access): string[] {
    const writable = buildFolder ?? workFolder;
    const { scratchBytes, processes } = buildFolder ? COMPILE : RUN;
    const shown = [...this.system, ...this.installationOf(tool)];
    const hidden = this.secrets
      .filter((secret) => shown.some((folder) => holds(folder, secret) && folder !== secret))
      .filter((secret, _index, all) => !all.some((other) => other !== secret && holds(other, secret)));
    const privileges = IS_ROOT
      ? ['--cap-drop', 'ALL', ...['SETUID', 'SETGID', 'KILL'].flatMap((name) => ['--cap-add', `CAP_${name}`])]
      : ['--unshare-user'];
    return [
      this.bubblewrap,
      ...[
        '--unshare-pid',
        '--unshare-net',
        '--unshare-ipc',
        '--unshare-uts',
        '--as-pid-1',
        '--die-with-parent',
        '--new-session',
        ...privileges,
      ],
      ...shown.flatMap((path) =>
        SYSTEM.includes(path) && lstatSync(path).isSymbolicLink()
          ? ['--symlink', readlinkSync(path), path]
          : bound('--ro-bind', path),
      ),
      ...hidden.flatMap((path) => ['--tmpfs', path]),
      ...readable.flatMap((path) => bound('--ro-bind', path)),
      ...(writable ? bound('--bind', writable) : []),
      ...[
        '--ro-bind',
        this.launcher,
        '/launcher',
        '--proc',
        '/proc',
        '--dir',
        '/dev',
        '--symlink',
        '/proc/self/fd',
        '/dev/fd',
      ],
      ...['null', 'zero', 'urandom', 'random'].flatMap((name) => ['--dev-bind', `/dev/${name}`, `/dev/${name}`]),
      ...['stdin', 'stdout', 'stderr'].flatMap((name, descriptor) => [
        '--symlink',
        `/proc/self/fd/${descriptor}`,
        `/dev/${name}`,
      ]),
      ...['--size', String(scratchBytes), '--perms', '0777', '--tmpfs', SCRATCH],
      // Python's multiprocessing keeps its locks here.
      ...['--symlink', SCRATCH, '/dev/shm'],
      ...Object.entries(files).flatMap(([name, path]) => ['--bind', path, join(SCRATCH, name)]),
      ...[...hidden, '/'].flatMap((path) => ['--remount-ro', path]),
      ...[
        '--chdir',
        writable ?? SCRATCH,
        '/launcher',
        '--inside',
        String(processes + 2 * availableParallelism()),
        String(randomInt(2 ** 30, 2 ** 31 - 1)),
      ],
      ...program,
    ];
  }

  /** The folder above the tool's `bin`; but only the tool itself if that would show anything private. */
  private installationOf(tool: string): string[] {
    const real = realpathSync(tool);
    const prefix = dirname(dirname(real));
    const isPrivate =
      !dirname(real).endsWith(`${sep}bin`) ||
      prefix.endsWith('.local') ||
      this.secrets.some((secret) => holds(prefix, secret));
    return [...new Set([isPrivate ? real : prefix, tool])].filter(
      (path, _index, all) =>
        ![...SYSTEM, ...all.filter((other) => other !== path)].some((folder) => holds(folder, path)),
    );
  }
}

/** bubblewrap would make the missing parents private. */
function bound(how: string, path: string): string[] {
  return ['--dir', dirname(path), how, path, path];
}

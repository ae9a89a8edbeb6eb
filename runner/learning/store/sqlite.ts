import { createRequire } from 'node:module';
import type Database from 'libsql';
import { packaged } from '../../base/files/installation.js';
import { namesIn } from '../../base/files/read.js';

export type Connection = Database.Database;

/**
 * libsql finds out which C library this is from two whole diagnostic reports, which cost 14 ms of every verdict.
 * Where there is no musl loader the answer is known, so the report is answered for it while it loads.
 */
export function connect(file: string): Connection {
  const { report } = process;
  const { getReport } = report;
  const isGlibc = process.platform === 'linux' && !namesIn('/lib').some((name) => name.startsWith('ld-musl'));
  try {
    if (isGlibc) report.getReport = () => ({ header: { glibcVersionRuntime: '2' } });
    const Sqlite: typeof Database = createRequire(packaged('package.json'))('libsql');
    return new Sqlite(file);
  } finally {
    report.getReport = getReport;
  }
}

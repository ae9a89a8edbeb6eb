import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isFile } from '../document/read.js';
import { errorCode, Fault } from '../model/fault.js';
import { stampOf } from '../process/which.js';
import { historyText } from '../text/history.js';
import { stateFolder } from '../workspace/own-cases.js';
import type { Workspace } from '../workspace/workspace.js';
import { MIGRATIONS } from './schema.js';
import { type Connection, connect } from './sqlite.js';

type Parameter = string | number | null;

/** The history cannot be used. Judging goes on without it. */
export class StoreFault extends Fault {}

const LONGEST_WAIT_MS = 30_000;
const stores = new WeakMap<Workspace, Store>();

/**
 * The workspace's database. It keeps SQLite's rollback journal: unlike a write-ahead log, that is one file at rest,
 * and works in a read-only folder and on a network or WSL drive.
 */
export class Store {
  private connection?: Connection;

  private constructor(readonly file: string) {}

  static of(workspace: Workspace): Store {
    const store = stores.get(workspace) ?? new Store(join(stateFolder(workspace), 'history.db'));
    stores.set(workspace, store);
    return store;
  }

  /** The rows of a query that selects one JSON value, `item`, from each. Reading creates no database. */
  rows<Row>(query: string, ...parameters: Parameter[]): Row[] {
    if (!this.connection && !isFile(this.file)) return [];
    return this.guarded(() =>
      JSON.parse(String(firstValue(this.open(), `SELECT json_group_array(json(item)) FROM (${query})`, parameters))),
    );
  }

  /** One transaction. `run` gives the id of the row that its statement inserted. */
  write<Result>(work: (run: (statement: string, ...parameters: Parameter[]) => number) => Result): Result {
    return this.guarded(() => {
      const connection = this.open();
      return this.transaction(connection, () =>
        work((statement, ...parameters) => Number(connection.prepare(statement).run(parameters).lastInsertRowid)),
      );
    });
  }

  private open(): Connection {
    if (this.connection) return this.connection;
    mkdirSync(dirname(this.file), { recursive: true });
    const connection = connect(this.file);
    connection.exec(`PRAGMA busy_timeout = ${LONGEST_WAIT_MS}; PRAGMA synchronous = NORMAL`);
    const version = (): number => Number(firstValue(connection, 'SELECT user_version FROM pragma_user_version'));
    const found = version();
    if (found > MIGRATIONS.length) throw new StoreFault(historyText.newer, { file: this.file });
    if (found < MIGRATIONS.length) {
      this.transaction(connection, () => {
        // Asked again under the lock, as another judge may have just done this.
        if (version() === 0 && firstValue(connection, 'SELECT count(*) FROM sqlite_schema') !== 0)
          throw new StoreFault(historyText.damaged, { file: this.file });
        for (const step of MIGRATIONS.slice(version())) connection.exec(step);
        connection.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
      });
    }
    this.connection = connection;
    return connection;
  }

  /** Nothing is written to a damaged file. Checking all of it is slow, so that waits until something else has changed it. */
  private transaction<Result>(connection: Connection, work: () => Result): Result {
    const checked = `${this.file}.checked`;
    connection.exec('BEGIN IMMEDIATE');
    try {
      const isKnown = isFile(checked) && readFileSync(checked, 'utf8').trim() === stampOf(this.file);
      if (!isKnown && firstValue(connection, 'SELECT quick_check FROM pragma_quick_check') !== 'ok')
        throw new StoreFault(historyText.damaged, { file: this.file });
      const result = work();
      connection.exec('COMMIT');
      remember(checked, stampOf(this.file));
      return result;
    } finally {
      if (connection.inTransaction) connection.exec('ROLLBACK');
    }
  }

  private guarded<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (error instanceof Fault) throw error;
      const detail = error instanceof Error ? error.message : String(error);
      const isDamage =
        /CORRUPT|NOTADB/.test(errorCode(error) ?? '') || /malformed|not a database|no such (table|column)/.test(detail);
      throw new StoreFault(isDamage ? historyText.damaged : historyText.unusable(detail), { file: this.file });
    }
  }
}

function firstValue(connection: Connection, query: string, parameters: readonly Parameter[] = []): unknown {
  // All rows, because libsql's `get` swallows an error met while stepping.
  const [row] = connection
    .prepare(query)
    .raw()
    .all([...parameters]);
  return Array.isArray(row) ? row[0] : undefined;
}

function remember(file: string, stamp: string): void {
  try {
    // Overwritten in place: truncating a file makes ext4 flush it.
    writeFileSync(file, stamp.padEnd(1024), { flag: isFile(file) ? 'r+' : 'w' });
  } catch {
    // The next write checks the database again, and that is all.
  }
}

/** For what is only a convenience: without a usable history it gives nothing. */
export function unlessUnusable<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof StoreFault) return undefined;
    throw error;
  }
}

/** Step n takes the schema from version n to n + 1. A released step never changes; add another. */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE sources (hash TEXT PRIMARY KEY, text TEXT NOT NULL);
   CREATE TABLE contests (
     number INTEGER PRIMARY KEY,
     problem_set TEXT NOT NULL,
     started_at INTEGER NOT NULL,
     ends_at INTEGER NOT NULL,
     closed INTEGER NOT NULL DEFAULT 0
   );
   CREATE TABLE attempts (
     id INTEGER PRIMARY KEY,
     problem TEXT NOT NULL,
     at TEXT NOT NULL,
     day TEXT NOT NULL,
     language TEXT NOT NULL,
     verdict TEXT NOT NULL,
     score REAL NOT NULL,
     max_score REAL NOT NULL,
     source_hash TEXT NOT NULL REFERENCES sources,
     contest INTEGER REFERENCES contests,
     mistake TEXT
   );
   -- The bulky part is apart, so that counting attempts reads few pages.
   CREATE TABLE details (
     attempt INTEGER PRIMARY KEY REFERENCES attempts,
     file TEXT NOT NULL,
     cases TEXT NOT NULL,
     score_groups TEXT NOT NULL,
     lesson TEXT NOT NULL
   );
   CREATE INDEX attempts_by_problem ON attempts (problem);
   CREATE INDEX attempts_by_contest ON attempts (contest) WHERE contest IS NOT NULL;
   CREATE TABLE hints (problem TEXT PRIMARY KEY, shown INTEGER NOT NULL);`,

  // Problems get keys. Until `keys.ts` finds an old problem's key, "?" and its id stand in for it.
  `CREATE TABLE unplaced (id TEXT PRIMARY KEY);
   INSERT INTO unplaced SELECT problem FROM attempts UNION SELECT problem FROM hints
     UNION SELECT value FROM contests, json_each(problem_set, '$.problems');
   ALTER TABLE attempts ADD COLUMN problem_key TEXT;
   UPDATE attempts SET problem_key = '?' || problem;
   DROP INDEX attempts_by_problem;
   CREATE INDEX attempts_by_problem ON attempts (problem_key);
   ALTER TABLE hints RENAME COLUMN problem TO problem_key;
   UPDATE hints SET problem_key = '?' || problem_key;
   ALTER TABLE contests ADD COLUMN problem_keys TEXT;
   UPDATE contests SET problem_keys = (SELECT json_group_array('?' || value) FROM json_each(problem_set, '$.problems'));
   -- The job's settings, with each file's hash in place of its text. Null for an attempt of schema 1.
   ALTER TABLE details ADD COLUMN job TEXT;
   -- A source's own bytes, where they are not just its text in UTF-8.
   CREATE TABLE originals (hash TEXT PRIMARY KEY, bytes BLOB NOT NULL);
   ALTER TABLE details ADD COLUMN original TEXT REFERENCES originals;
   -- Zero for a contest's attempt until a report has looked for its cause.
   ALTER TABLE details ADD COLUMN explained INTEGER NOT NULL DEFAULT 1;
   UPDATE details SET explained = 0
     WHERE attempt IN (SELECT id FROM attempts JOIN contests ON number = contest WHERE NOT closed);
   ALTER TABLE contests ADD COLUMN clock_mark TEXT;`,
];

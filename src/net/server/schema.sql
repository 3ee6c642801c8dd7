-- Format 1. Times are milliseconds since 1970, and seats count from 0.

CREATE TABLE server (key BLOB NOT NULL) STRICT;

CREATE TABLE tables (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  -- JSON: the game, the seats, and whose turn it is.
  record TEXT NOT NULL,
  -- When it must next be woken: for a bot, a turn limit, or to be deleted.
  due INTEGER NOT NULL
) STRICT;
CREATE INDEX tables_by_due ON tables (due);

CREATE TABLE steps (
  table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
  number INTEGER NOT NULL,
  -- JSON: a deal, a move or a resignation.
  entry TEXT NOT NULL,
  PRIMARY KEY (table_id, number)
) STRICT, WITHOUT ROWID;

-- Links and devices' keys are kept only as the first half of their SHA-256.
CREATE TABLE links (
  hash BLOB PRIMARY KEY,
  table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
  -- NULL for watchers.
  seat INTEGER,
  -- NULL until it is taken.
  device BLOB,
  -- Only for the link of another device, until it is taken.
  expires INTEGER
) STRICT, WITHOUT ROWID;
CREATE INDEX links_by_table ON links (table_id);

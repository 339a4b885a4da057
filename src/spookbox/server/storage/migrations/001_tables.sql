CREATE TABLE tables (
    id           TEXT PRIMARY KEY,
    game         TEXT NOT NULL,
    options      TEXT NOT NULL,    -- JSON
    bot_seed     BIGINT NOT NULL,
    maker_digest TEXT NOT NULL,
    revision     INTEGER NOT NULL,
    version      INTEGER NOT NULL,
    seats        TEXT NOT NULL,    -- JSON
    code         TEXT,
    next_id      TEXT,
    bot_due      INTEGER NOT NULL,
    changed_at   DOUBLE PRECISION NOT NULL  -- seconds since 1970, by the database's clock
);

CREATE INDEX tables_by_code ON tables (code) WHERE code IS NOT NULL;

CREATE INDEX tables_with_bot_due ON tables (id) WHERE bot_due = 1;

CREATE TABLE moves (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number   INTEGER NOT NULL,     -- from 1
    move     TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) {clustered};

CREATE TABLE leases (
    table_id TEXT NOT NULL,
    seat     INTEGER NOT NULL,
    server   TEXT NOT NULL,
    ends_at  DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (table_id, seat, server)
) {clustered};

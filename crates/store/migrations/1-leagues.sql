-- {id} and {bytes} are the only two things that SQLite and PostgreSQL spell differently.
-- Columns that end in _json hold the types of evenmatch-league, as its export does.

CREATE TABLE leagues (
    id {id},
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,
    created_at BIGINT NOT NULL,
    settings_json TEXT NOT NULL,
    evening_json TEXT NOT NULL,
    webhook TEXT
);

CREATE TABLE players (
    league BIGINT NOT NULL REFERENCES leagues (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    player_json TEXT NOT NULL,
    PRIMARY KEY (league, number)
);

CREATE TABLE matches (
    league BIGINT NOT NULL REFERENCES leagues (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    played_at BIGINT NOT NULL,
    void BIGINT NOT NULL,
    last_step BIGINT NOT NULL,
    record_json TEXT NOT NULL,
    PRIMARY KEY (league, number)
);
CREATE INDEX matches_by_time ON matches (league, played_at, number);
CREATE INDEX matches_by_step ON matches (league, last_step);

CREATE TABLE votes (
    league BIGINT NOT NULL REFERENCES leagues (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    voter TEXT NOT NULL,
    fair BIGINT NOT NULL,
    PRIMARY KEY (league, number, voter)
);

CREATE TABLE links (
    league BIGINT NOT NULL REFERENCES leagues (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    token_hash TEXT NOT NULL UNIQUE,
    organiser BIGINT NOT NULL,
    label TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    revoked_at BIGINT,
    PRIMARY KEY (league, number)
);

-- Indexes into matches, written with them. They have no foreign keys, which would be checked for
-- each of the million rows of a large import.

CREATE TABLE match_keys (
    league BIGINT NOT NULL,
    match_key TEXT NOT NULL,
    number BIGINT NOT NULL,
    PRIMARY KEY (league, match_key)
);

CREATE TABLE match_players (
    league BIGINT NOT NULL,
    player BIGINT NOT NULL,
    number BIGINT NOT NULL,
    PRIMARY KEY (league, player, number)
);

-- What a replay of the matches gives. Emptying caches loses nothing: both tables are then rebuilt.

CREATE TABLE caches (
    league BIGINT NOT NULL REFERENCES leagues (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    state {bytes} NOT NULL,
    PRIMARY KEY (league, name)
);

CREATE TABLE rating_changes (
    league BIGINT NOT NULL,
    number BIGINT NOT NULL,
    changes {bytes} NOT NULL,
    PRIMARY KEY (league, number)
);

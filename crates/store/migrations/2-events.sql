-- Columns that end in _json hold the types of src/stored, as an export does. A key may be added to
-- one of those without a migration, if its absence means what the old rows meant.

-- An event's number, and those of its teams and fixtures, are never used again.
CREATE TABLE events (
    league BIGINT NOT NULL REFERENCES leagues (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    kind TEXT NOT NULL,
    event_json TEXT NOT NULL,
    PRIMARY KEY (league, number)
);

CREATE TABLE teams (
    league BIGINT NOT NULL,
    event BIGINT NOT NULL,
    number BIGINT NOT NULL,
    team_json TEXT NOT NULL,
    PRIMARY KEY (league, event, number),
    FOREIGN KEY (league, event) REFERENCES events (league, number) ON DELETE CASCADE
);

CREATE TABLE fixtures (
    league BIGINT NOT NULL,
    event BIGINT NOT NULL,
    number BIGINT NOT NULL,
    fixture_json TEXT NOT NULL,
    PRIMARY KEY (league, event, number),
    FOREIGN KEY (league, event) REFERENCES events (league, number) ON DELETE CASCADE
);

-- An index into players, written with them. No two people can share an identity of one kind.
CREATE TABLE identities (
    league BIGINT NOT NULL REFERENCES leagues (id) ON DELETE CASCADE,
    kind TEXT NOT NULL,
    identity_key TEXT NOT NULL,
    player BIGINT NOT NULL,
    PRIMARY KEY (league, kind, identity_key)
);
CREATE INDEX identities_by_player ON identities (league, player);

-- A voter has one choice on each topic of a match.
CREATE TABLE ballots (
    league BIGINT NOT NULL REFERENCES leagues (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    voter TEXT NOT NULL,
    topic TEXT NOT NULL,
    choice BIGINT NOT NULL,
    PRIMARY KEY (league, number, voter, topic)
);
INSERT INTO ballots SELECT league, number, voter, 'fair', fair FROM votes;
DROP TABLE votes;

-- A cache is a checkpoint: the matches with higher numbers are replayed on top of it.
ALTER TABLE caches ADD COLUMN through BIGINT NOT NULL DEFAULT 0;
UPDATE caches SET through = (SELECT COALESCE(MAX(number), 0) FROM matches WHERE matches.league = caches.league);

-- A captain's link names their player.
ALTER TABLE links ADD COLUMN player BIGINT;

CREATE TABLE steps (
    league BIGINT NOT NULL REFERENCES leagues (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    step_json TEXT NOT NULL,
    PRIMARY KEY (league, number)
);

-- The chat channel that a league is bound to, and the outboxes of that and of its webhook.
CREATE TABLE channels (
    channel TEXT PRIMARY KEY,
    league BIGINT NOT NULL REFERENCES leagues (id) ON DELETE CASCADE,
    channel_json TEXT NOT NULL
);

-- Instants are milliseconds since 1970. A `player` is an account's id, or the hash of a guest's pass.

-- One for each running server. An id that has expired is never used again.
CREATE TABLE holders (id BYTEA PRIMARY KEY, server BYTEA NOT NULL, expires_at BIGINT NOT NULL);

CREATE TABLE rooms (
    key BYTEA PRIMARY KEY,
    watch BYTEA NOT NULL UNIQUE,
    changed_at BIGINT NOT NULL,
    -- Who alone may write it, for as long as that row of `holders` has not expired.
    holder BYTEA,
    -- From when it needs a holder even with no visitor.
    due_at BIGINT,
    state TEXT NOT NULL
);
CREATE INDEX rooms_due ON rooms (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE accounts (
    id BYTEA PRIMARY KEY,
    name TEXT NOT NULL,
    folded TEXT NOT NULL UNIQUE,
    -- Argon2id, as a PHC string. It is empty after a reset.
    password TEXT NOT NULL,
    -- This, a pass and an invitation are stored as hashes.
    recovery BYTEA NOT NULL,
    bot BIGINT NOT NULL,
    banned BIGINT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE TABLE sessions (pass BYTEA PRIMARY KEY, account BYTEA NOT NULL, used_at BIGINT NOT NULL);
CREATE INDEX sessions_of_account ON sessions (account);
CREATE TABLE invitations (code BYTEA PRIMARY KEY);
CREATE TABLE attempts (subject BYTEA PRIMARY KEY, failures BIGINT NOT NULL, next_at BIGINT NOT NULL);

CREATE TABLE ratings (
    account BYTEA NOT NULL,
    pool TEXT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    games BIGINT NOT NULL,
    played_at BIGINT NOT NULL,
    PRIMARY KEY (account, pool)
);
CREATE INDEX ratings_in_order ON ratings (pool, rating);

-- Those that the server has arranged. The id is the room's key for watching.
CREATE TABLE games (
    id BYTEA PRIMARY KEY,
    room BYTEA NOT NULL,
    terms TEXT NOT NULL,
    pool TEXT,
    rated BIGINT NOT NULL,
    slow BIGINT NOT NULL,
    tournament BYTEA,
    began_at BIGINT NOT NULL,
    ended_at BIGINT,
    -- The room at the end, without its names. There is none if nobody played.
    record TEXT
);
CREATE INDEX games_running ON games (began_at) WHERE ended_at IS NULL;
CREATE INDEX games_of_tournament ON games (tournament, ended_at) WHERE tournament IS NOT NULL;

CREATE TABLE seats (
    game BYTEA NOT NULL,
    seat BIGINT NOT NULL,
    player BYTEA NOT NULL,
    began_at BIGINT NOT NULL,
    competitor TEXT NOT NULL,
    -- 2 for a win and 1 for a draw.
    score BIGINT,
    new_rating BIGINT,
    replay TEXT,
    PRIMARY KEY (game, seat)
);
CREATE INDEX seats_of_player ON seats (player, began_at);
CREATE INDEX seats_running ON seats (player) WHERE score IS NULL;

-- A seek waits to be paired, and a challenge to be accepted.
CREATE TABLE seeks (
    id BYTEA PRIMARY KEY,
    player BYTEA NOT NULL,
    challenge BIGINT NOT NULL,
    slow BIGINT NOT NULL,
    made_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    offer TEXT NOT NULL
);
CREATE INDEX seeks_of_player ON seeks (player);
CREATE INDEX seeks_in_order ON seeks (challenge, made_at);

CREATE TABLE deals (account BYTEA PRIMARY KEY, course TEXT NOT NULL, seed BIGINT NOT NULL, dealt_at BIGINT NOT NULL);
-- Each account's best. The greater `merit` is the better.
CREATE TABLE runs (
    account BYTEA NOT NULL,
    course TEXT NOT NULL,
    merit BIGINT NOT NULL,
    ran_at BIGINT NOT NULL,
    replay TEXT NOT NULL,
    PRIMARY KEY (account, course)
);
CREATE INDEX runs_in_order ON runs (course, merit);

CREATE TABLE tournaments (
    key BYTEA PRIMARY KEY,
    organiser BYTEA NOT NULL,
    created_at BIGINT NOT NULL,
    changed_at BIGINT NOT NULL,
    due_at BIGINT,
    card TEXT NOT NULL,
    state TEXT NOT NULL
);
CREATE INDEX tournaments_of_organiser ON tournaments (organiser);
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE entrants (
    tournament BYTEA NOT NULL,
    number BIGINT NOT NULL,
    player BYTEA NOT NULL,
    competitor TEXT NOT NULL,
    PRIMARY KEY (tournament, number)
);
CREATE INDEX entrants_of_player ON entrants (player);

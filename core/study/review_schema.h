#pragma once

namespace immunoslide {

/// The tables for raters' work. Raters are referred to by key, and times are ISO 8601 in UTC.
inline constexpr const char* reviewSchema = R"sql(
CREATE TABLE rater (
    key TEXT PRIMARY KEY CHECK (key <> ''),
    name TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE shape_class (
    position INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE CHECK (key <> ''),
    name TEXT NOT NULL
) STRICT;

-- `history` gains a random token with each edit, so one version descends from another if it starts with it.
-- A removed shape keeps its row, with no geometry, so that a merge can pass the removal on.
-- `importer` is the key of who brought it in from a file, until it is next changed.
CREATE TABLE shape (
    position INTEGER PRIMARY KEY,
    slide INTEGER NOT NULL REFERENCES slide (id),
    adjudication INTEGER NOT NULL CHECK (adjudication IN (0, 1)),
    author TEXT NOT NULL REFERENCES rater (key),
    id TEXT NOT NULL CHECK (id <> ''),
    history TEXT NOT NULL CHECK (history <> ''),
    importer TEXT,
    class TEXT NOT NULL,
    note TEXT NOT NULL,
    geometry BLOB,
    UNIQUE (slide, adjudication, id, author)
) STRICT;

CREATE TABLE round (
    id INTEGER PRIMARY KEY,
    uid TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL CHECK (name <> ''),
    seed INTEGER,
    created TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%fZ', 'now'))
) STRICT;

CREATE TABLE round_slide (
    round INTEGER NOT NULL REFERENCES round (id),
    position INTEGER NOT NULL,
    slide INTEGER NOT NULL REFERENCES slide (id),
    alias TEXT NOT NULL,
    PRIMARY KEY (round, position),
    UNIQUE (round, slide)
) STRICT, WITHOUT ROWID;

CREATE TABLE round_rater (
    position INTEGER PRIMARY KEY,
    round INTEGER NOT NULL REFERENCES round (id),
    rater TEXT NOT NULL REFERENCES rater (key),
    unblinded TEXT,
    unblinded_by TEXT,
    unblinded_because TEXT,
    UNIQUE (rater, round),
    CHECK ((unblinded IS NULL) = (unblinded_by IS NULL) AND (unblinded IS NULL) = (unblinded_because IS NULL))
) STRICT;

-- A read is of a slide, or on glass of a patient. It holds a number, a category or why there is neither.
CREATE TABLE read (
    position INTEGER PRIMARY KEY,
    slide INTEGER REFERENCES slide (id),
    patient TEXT REFERENCES patient (id) ON UPDATE CASCADE,
    rater TEXT NOT NULL REFERENCES rater (key),
    round INTEGER REFERENCES round (id),
    glass INTEGER NOT NULL CHECK (glass IN (0, 1)),
    blinded INTEGER NOT NULL CHECK (blinded IN (0, 1)),
    tps REAL CHECK (tps BETWEEN 0 AND 100),
    category TEXT CHECK (category <> ''),
    not_evaluable TEXT CHECK (not_evaluable <> ''),
    submitted TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%fZ', 'now')),
    CHECK ((slide IS NULL) <> (patient IS NULL)),
    CHECK ((tps IS NOT NULL) + (category IS NOT NULL) + (not_evaluable IS NOT NULL) = 1)
) STRICT;
CREATE INDEX read_by_case ON read (rater, slide, patient);

-- Only a reader's package has this row.
CREATE TABLE package (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    round INTEGER NOT NULL REFERENCES round (id),
    reader TEXT NOT NULL REFERENCES rater (key)
) STRICT;

CREATE TRIGGER read_is_not_changed
BEFORE UPDATE OF position, slide, rater, round, glass, blinded, tps, category, not_evaluable, submitted ON read
BEGIN SELECT RAISE(ABORT, 'a submitted read is locked'); END;
CREATE TRIGGER read_is_not_deleted BEFORE DELETE ON read BEGIN SELECT RAISE(ABORT, 'a submitted read is locked'); END;
CREATE TRIGGER read_is_not_repeated BEFORE INSERT ON read
WHEN EXISTS (SELECT 1 FROM read WHERE position = NEW.position) OR EXISTS (
    SELECT 1 FROM read WHERE rater = NEW.rater AND slide IS NEW.slide AND patient IS NEW.patient
                         AND round IS NEW.round AND glass = NEW.glass)
BEGIN SELECT RAISE(ABORT, 'a submitted read is locked'); END;
CREATE TRIGGER unblinding_is_final BEFORE UPDATE ON round_rater WHEN OLD.unblinded IS NOT NULL
BEGIN SELECT RAISE(ABORT, 'an unblinding cannot be undone'); END;
)sql";

}  // namespace immunoslide

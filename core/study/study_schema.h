#pragma once

#include <cstdint>

namespace immunoslide {

/// "ImSl", in the header of every study file.
inline constexpr std::uint32_t studyApplicationId = 0x496D536C;
/// Any change to the schema raises this, and comes with a step that upgrades older files.
inline constexpr std::uint32_t studyFormatVersion = 3;

/// Frozen: a new study is this and then every upgrade step, so that old and new files cannot differ.
/// Paths are relative to the study's folder, times are ISO 8601 in UTC, and NULL means unknown.
inline constexpr const char* format1Schema = R"sql(
CREATE TABLE study (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    title TEXT NOT NULL,
    synthetic INTEGER NOT NULL CHECK (synthetic IN (0, 1))
) STRICT;

CREATE TABLE patient (
    position INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE CHECK (id <> ''),
    role TEXT CHECK (role IN ('train', 'cutoff', 'test')),
    arm TEXT,
    response TEXT CHECK (response IN ('CR', 'PR', 'SD', 'PD', 'NE')),
    os_months REAL CHECK (os_months >= 0),
    os_event INTEGER CHECK (os_event IN (0, 1)),
    pfs_months REAL CHECK (pfs_months >= 0),
    pfs_event INTEGER CHECK (pfs_event IN (0, 1)),
    CHECK ((os_months IS NULL) = (os_event IS NULL)),
    CHECK ((pfs_months IS NULL) = (pfs_event IS NULL))
) STRICT;

CREATE TABLE slide (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    fingerprint TEXT NOT NULL UNIQUE CHECK (fingerprint <> ''),
    path TEXT NOT NULL,
    patient TEXT REFERENCES patient (id),
    stain TEXT,
    file_mpp REAL CHECK (file_mpp > 0),
    user_mpp REAL CHECK (user_mpp > 0),
    synthetic INTEGER NOT NULL CHECK (synthetic IN (0, 1))
) STRICT;
CREATE INDEX slide_by_patient ON slide (patient);

CREATE TABLE model (
    position INTEGER PRIMARY KEY,
    hash TEXT NOT NULL UNIQUE,
    task TEXT NOT NULL,
    path TEXT NOT NULL,
    name TEXT NOT NULL,
    demo INTEGER NOT NULL CHECK (demo IN (0, 1)),
    trained_on TEXT NOT NULL,
    stain TEXT NOT NULL,
    cutoff REAL NOT NULL,
    all_tissue INTEGER NOT NULL CHECK (all_tissue IN (0, 1))
) STRICT;

CREATE TABLE training_slide (
    model TEXT NOT NULL REFERENCES model (hash),
    fingerprint TEXT NOT NULL,
    PRIMARY KEY (model, fingerprint)
) STRICT, WITHOUT ROWID;

CREATE TABLE result (
    position INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE CHECK (id <> ''),
    slide INTEGER NOT NULL REFERENCES slide (id),
    created TEXT NOT NULL,
    json TEXT NOT NULL
) STRICT;
CREATE INDEX result_by_slide ON result (slide);

CREATE TABLE layer (
    result TEXT NOT NULL REFERENCES result (id),
    position INTEGER NOT NULL,
    packed BLOB NOT NULL,
    PRIMARY KEY (result, position)
) STRICT;

CREATE TABLE audit (
    position INTEGER PRIMARY KEY,
    time TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now')),
    actor TEXT NOT NULL,
    action TEXT NOT NULL,
    detail TEXT NOT NULL
) STRICT;

CREATE TRIGGER result_is_immutable BEFORE UPDATE ON result BEGIN SELECT RAISE(ABORT, 'results are immutable'); END;
CREATE TRIGGER layer_is_immutable BEFORE UPDATE ON layer BEGIN SELECT RAISE(ABORT, 'results are immutable'); END;
)sql";

/// Between a patient's values in `patient.covariates`.
inline constexpr char covariateSeparator = '\x1F';

/// Followed by `reviewSchema`. A patient's covariates are one text, in the order of the covariates' positions: a row
/// for each value would make a large study many times larger and slower to open.
inline constexpr const char* stepToFormat2 = R"sql(
ALTER TABLE study ADD COLUMN patient_revision INTEGER NOT NULL DEFAULT 0;

ALTER TABLE patient ADD COLUMN trial TEXT;
ALTER TABLE patient ADD COLUMN pd_l1_percent REAL CHECK (pd_l1_percent BETWEEN 0 AND 100);
ALTER TABLE patient ADD COLUMN pd_l1_category TEXT;
ALTER TABLE patient ADD COLUMN covariates TEXT NOT NULL DEFAULT '';

CREATE TABLE covariate (
    position INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE COLLATE NOCASE CHECK (name <> '')
) STRICT;

-- A slide that a table names, and whose file has not been found yet.
CREATE TABLE awaited_slide (
    name TEXT PRIMARY KEY CHECK (name <> ''),
    patient TEXT NOT NULL REFERENCES patient (id) ON DELETE CASCADE,
    stain TEXT NOT NULL,
    user_mpp REAL CHECK (user_mpp > 0)
) STRICT;
CREATE INDEX awaited_slide_by_patient ON awaited_slide (patient);

CREATE TRIGGER patient_added AFTER INSERT ON patient BEGIN UPDATE study SET patient_revision = patient_revision + 1; END;
CREATE TRIGGER patient_changed AFTER UPDATE ON patient BEGIN UPDATE study SET patient_revision = patient_revision + 1; END;
CREATE TRIGGER patient_removed AFTER DELETE ON patient BEGIN UPDATE study SET patient_revision = patient_revision + 1; END;
)sql";

/// A digest stands for the shapes that a rater's run would get: their own, or else all that the consensus rests on.
inline constexpr const char* stepToFormat3 = R"sql(
-- Each rater's latest corrections to a result, and every signature. `json` is the result with the corrected figures.
CREATE TABLE score (
    position INTEGER PRIMARY KEY AUTOINCREMENT,
    result TEXT NOT NULL REFERENCES result (id),
    rater TEXT NOT NULL CHECK (rater <> ''),
    rater_key TEXT NOT NULL,
    signed INTEGER NOT NULL CHECK (signed IN (0, 1)),
    time TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now')),
    corrections TEXT NOT NULL,
    json TEXT NOT NULL
) STRICT;
CREATE INDEX score_by_result ON score (result);

CREATE TRIGGER score_is_not_changed BEFORE UPDATE ON score BEGIN SELECT RAISE(ABORT, 'a stored score is locked'); END;
CREATE TRIGGER signature_is_not_deleted BEFORE DELETE ON score WHEN OLD.signed
BEGIN SELECT RAISE(ABORT, 'a signed score is locked'); END;

-- The outlines that were handed to a job, by the hash of their file, which is empty if there were none.
CREATE TABLE issued_outlines (
    slide INTEGER NOT NULL REFERENCES slide (id) ON DELETE CASCADE,
    task TEXT NOT NULL,
    sha256 TEXT NOT NULL,
    rater_key TEXT NOT NULL,
    digest TEXT NOT NULL,
    UNIQUE (slide, task, sha256, rater_key)
) STRICT;

-- A result from the user's own regions file has no row.
CREATE TABLE result_outlines (
    result TEXT PRIMARY KEY REFERENCES result (id) ON DELETE CASCADE,
    rater_key TEXT NOT NULL,
    digest TEXT NOT NULL
) STRICT, WITHOUT ROWID;
)sql";

}  // namespace immunoslide

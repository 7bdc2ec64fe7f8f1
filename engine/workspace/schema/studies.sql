CREATE TABLE studies (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    created TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    design TEXT NOT NULL,
    -- How many units the sample was drawn from, and how many that were drawn had too few labels.
    population INTEGER NOT NULL,
    passed_over INTEGER NOT NULL,
    -- When each round was closed, as a JSON list.
    closings TEXT NOT NULL DEFAULT '[]',
    -- Why the study ended; empty while a round is open.
    ending TEXT NOT NULL DEFAULT '',
    -- Which of the runs' hierarchies it is about.
    map TEXT NOT NULL DEFAULT 'subjects'
);

CREATE TABLE study_methods (
    study INTEGER NOT NULL REFERENCES studies ON DELETE CASCADE,
    number INTEGER NOT NULL,
    name TEXT NOT NULL,
    run INTEGER NOT NULL REFERENCES runs (id),
    labeller TEXT NOT NULL,
    provenance TEXT NOT NULL,
    PRIMARY KEY (study, number)
) WITHOUT ROWID;

CREATE TABLE study_items (
    study INTEGER NOT NULL REFERENCES studies ON DELETE CASCADE,
    number INTEGER NOT NULL,
    -- Whether the open round asks it.
    asked INTEGER NOT NULL,
    content TEXT NOT NULL,
    PRIMARY KEY (study, number)
);

-- Those who were given a private link. An evaluator has a study, a number in its panel and a secret that
-- shuffles what they see.
CREATE TABLE guests (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    study INTEGER REFERENCES studies ON DELETE CASCADE,
    number INTEGER NOT NULL,
    secret TEXT NOT NULL,
    -- The SHA-256 of the link's token; NULL once it is revoked.
    digest TEXT UNIQUE
);

CREATE TABLE study_answers (
    evaluator INTEGER NOT NULL REFERENCES guests ON DELETE CASCADE,
    round INTEGER NOT NULL,
    item INTEGER NOT NULL,
    done INTEGER NOT NULL,
    saved TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    content TEXT NOT NULL,
    PRIMARY KEY (evaluator, round, item)
);

-- What people wrote. A remark is about a unit (hierarchy, path, anchor) or about a range of a document.
CREATE TABLE remarks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    person TEXT NOT NULL,
    text TEXT NOT NULL,
    created TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    hierarchy TEXT,
    path TEXT,
    anchor TEXT,
    document TEXT,
    start INTEGER,
    end INTEGER,
    -- Which of a run's hierarchies the unit is in.
    map TEXT NOT NULL DEFAULT 'subjects',
    -- Its place in a list that the person has put in order. NULL comes last.
    position REAL,
    -- JSON: the unit's computed title and first labels when the remark was made.
    about TEXT NOT NULL DEFAULT '[]',
    -- For a name or adopted labels, the remark that took their place.
    replaced_by INTEGER REFERENCES remarks ON DELETE SET NULL
);

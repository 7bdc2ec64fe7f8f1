CREATE TABLE ontologies (
    version INTEGER PRIMARY KEY AUTOINCREMENT,
    digest TEXT NOT NULL UNIQUE,
    created TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    content TEXT NOT NULL
);

CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    created TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    ontology INTEGER REFERENCES ontologies,
    -- A digest of the documents' ids.
    collection TEXT NOT NULL
);

-- A run's hierarchies, of which it has at most one for each value of `map`.
CREATE TABLE run_maps (
    run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    map TEXT NOT NULL,
    mode TEXT NOT NULL,
    parent INTEGER,
    settings TEXT NOT NULL,
    -- Two folders under arrays/.
    space TEXT NOT NULL,
    hierarchy TEXT NOT NULL,
    size TEXT NOT NULL,
    PRIMARY KEY (run, map)
);

-- One row for each map under each labeller and its settings.
CREATE TABLE labels (
    hierarchy TEXT NOT NULL,
    labelling TEXT NOT NULL,
    path TEXT NOT NULL,
    units TEXT NOT NULL,
    PRIMARY KEY (hierarchy, labelling, path)
);

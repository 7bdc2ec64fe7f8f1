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
    mode TEXT NOT NULL,
    parent INTEGER,
    ontology INTEGER REFERENCES ontologies,
    settings TEXT NOT NULL,
    -- A digest of the documents' ids, and two folders under arrays/.
    collection TEXT NOT NULL,
    space TEXT NOT NULL,
    hierarchy TEXT NOT NULL,
    size TEXT NOT NULL
);

-- One row for each map under each labeller and its settings.
CREATE TABLE labels (
    hierarchy TEXT NOT NULL,
    labelling TEXT NOT NULL,
    path TEXT NOT NULL,
    units TEXT NOT NULL,
    PRIMARY KEY (hierarchy, labelling, path)
);

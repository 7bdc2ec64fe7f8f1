CREATE TABLE state (name TEXT PRIMARY KEY, value) WITHOUT ROWID;

-- A document's key is where its text would start if all texts stood in a row, so that key + offset
-- names a place in the collection with one number.
CREATE TABLE documents (
    key INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    length INTEGER NOT NULL,
    file TEXT NOT NULL,
    title TEXT NOT NULL,
    language TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    metadata TEXT NOT NULL,
    added_metadata TEXT NOT NULL DEFAULT '{}'
);

CREATE TABLE texts (
    document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
    blocks TEXT NOT NULL,
    text TEXT NOT NULL,
    xml BLOB
);

-- The key's columns come first, or the integrity check of SQLite 3.40 reports NULLs that are not there.
CREATE TABLE citations (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    start INTEGER NOT NULL,
    celex TEXT NOT NULL,
    end INTEGER NOT NULL,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (document, start, celex)
) WITHOUT ROWID;
CREATE INDEX citations_by_target ON citations (celex);

-- Every file that was read, and what came of it.
CREATE TABLE files (
    id INTEGER PRIMARY KEY,
    source TEXT NOT NULL,
    file TEXT NOT NULL,
    stamp TEXT NOT NULL,
    skipped TEXT NOT NULL,
    UNIQUE (source, file)
);

CREATE TABLE origins (
    file INTEGER NOT NULL REFERENCES files ON DELETE CASCADE,
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    PRIMARY KEY (file, document)
) WITHOUT ROWID;
CREATE INDEX origins_by_document ON origins (document);

-- Which documents the search table of each segment size holds.
CREATE TABLE indexed (size INTEGER NOT NULL, document INTEGER NOT NULL, PRIMARY KEY (size, document)) WITHOUT ROWID;

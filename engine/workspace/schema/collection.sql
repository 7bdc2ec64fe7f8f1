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
    -- The version of the readers that last analysed it.
    reader INTEGER NOT NULL DEFAULT 1,
    -- How often its blocks or its language have changed while its text stayed the same.
    recut INTEGER NOT NULL DEFAULT 0,
    -- The id of the first version of this document, which all its later versions share.
    identity TEXT NOT NULL DEFAULT '',
    -- JSON: what its file said of itself, so that it can be analysed again without the file.
    stated TEXT NOT NULL DEFAULT '{}',
    -- The key of the first version, by which documents are ordered as they joined the collection.
    joined INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX documents_by_identity ON documents (identity);

-- What people decided about a document, which holds for all its versions.
CREATE TABLE identities (
    identity TEXT PRIMARY KEY,
    -- JSON: the metadata that tables gave it, and a person's corrections, which lie over that.
    added TEXT NOT NULL DEFAULT '{}',
    corrected TEXT NOT NULL DEFAULT '{}',
    -- JSON: as keys, the digests of those rows of metadata tables that named it by its row number.
    table_rows TEXT NOT NULL DEFAULT '{}',
    is_removed INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;

-- The ids of the erased earlier versions of stored documents.
CREATE TABLE former_ids (id TEXT PRIMARY KEY, identity TEXT NOT NULL) WITHOUT ROWID;

-- The documents that were erased and must stay out. The columns are the fields of `versions.traces.Trace`.
CREATE TABLE traces (
    id TEXT PRIMARY KEY,
    identity TEXT NOT NULL,
    name TEXT NOT NULL,
    wording TEXT NOT NULL DEFAULT '',
    signature TEXT NOT NULL DEFAULT '',
    numbers TEXT NOT NULL DEFAULT '{}',
    rival REAL NOT NULL DEFAULT 0,
    file TEXT NOT NULL DEFAULT '',
    is_lifted INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;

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
    target TEXT NOT NULL,
    end INTEGER NOT NULL,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    pin TEXT NOT NULL DEFAULT '',
    date TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (document, start, target)
) WITHOUT ROWID;
CREATE INDEX citations_by_target ON citations (target);

-- A language model's vectors for ranges of a document. The model is named with its version.
CREATE TABLE embeddings (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    model TEXT NOT NULL,
    ranges BLOB NOT NULL,
    vectors BLOB NOT NULL,
    PRIMARY KEY (document, model)
);

-- Every file that was read, and what came of it.
CREATE TABLE files (
    id INTEGER PRIMARY KEY,
    source TEXT NOT NULL,
    file TEXT NOT NULL,
    stamp TEXT NOT NULL,
    skipped TEXT NOT NULL,
    reader INTEGER NOT NULL DEFAULT 1,
    is_gone INTEGER NOT NULL DEFAULT 0,
    UNIQUE (source, file)
);

CREATE TABLE origins (
    file INTEGER NOT NULL REFERENCES files ON DELETE CASCADE,
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    -- NULL while the file gives the document. `origins.Missing` explains the number.
    missing_since INTEGER,
    PRIMARY KEY (file, document)
) WITHOUT ROWID;
CREATE INDEX origins_by_document ON origins (document);

-- The cuttings of each document that the search table of each segment size holds.
CREATE TABLE indexed (
    size INTEGER NOT NULL,
    document INTEGER NOT NULL,
    cutting INTEGER NOT NULL,
    boundaries TEXT NOT NULL,
    PRIMARY KEY (size, document, cutting)
) WITHOUT ROWID;

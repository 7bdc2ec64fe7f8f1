-- The ontology's working copy. A removed row keeps its id, with no content, so that undo can put it back.
CREATE TABLE draft_rows (id INTEGER PRIMARY KEY, content TEXT);

-- The latest edits, each a list of [row, before, after]. One with no editor cannot be undone.
CREATE TABLE draft_edits (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    editor TEXT,
    title TEXT NOT NULL,
    changes TEXT NOT NULL
);

CREATE TABLE rejected_synonyms (
    term TEXT NOT NULL,
    concept TEXT NOT NULL,
    -- The edit whose undoing takes the rejection back.
    edit INTEGER,
    PRIMARY KEY (term, concept)
) WITHOUT ROWID;

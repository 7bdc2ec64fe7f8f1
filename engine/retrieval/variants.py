"""The spellings and inflections under which the index has a word."""

import re
from itertools import islice, product

from engine.retrieval.query_tree import Phrase
from engine.vectors.tokens import stemmer
from engine.workspace.search_index import PLACE_MASK, search_table
from engine.workspace.workspace import Run

MOST_INFLECTIONS = 30
_UNMARKED = {"ß": "ss"} | dict(zip("άέήίόύώ", "αεηιουω", strict=True))

Words = tuple[str, ...]


def variants(run: Run, phrase: Phrase) -> list[Words]:
    """The word sequences that count as this phrase: its spellings if it is exact, and else its inflections."""
    if phrase.exact:
        return list(islice(product(*(_indexed_spellings(run, word) for word in phrase.words)), MOST_INFLECTIONS))
    return [(word,) for word in run.recent(("inflections", phrase), lambda: _inflections(run, phrase.words[0]))]


def quoted(words: Words) -> str:
    """A phrase in FTS5's syntax. The words are folded and quoted, so none is read as an operator."""
    return f'"{" ".join(words).rstrip("*")}"' + "*" * words[-1].endswith("*")


def is_indexed(run: Run, word: str) -> bool:
    table = search_table(run.settings.segment_size)
    return bool(run.workspace.database.value(f"SELECT 1 FROM {table} WHERE {table} MATCH ? LIMIT 1", quoted((word,))))


def _indexed_spellings(run: Run, word: str) -> list[str]:
    own, *others = _spellings(word)
    return [own, *(other for other in others if is_indexed(run, other))]


def _spellings(word: str) -> list[str]:
    """The spellings that a folded word may have in the index, the word itself first.

    Text in capitals has SS for ß and no Greek accents, so "strasse" also gives "straße", and the other way round.
    """
    bare, found = word, [word]
    for marked, plain in _UNMARKED.items():
        bare = bare.replace(marked, plain)
    found.append(bare)
    for marked, plain in _UNMARKED.items() if len(word) < 60 else ():
        places = (match.start() for match in re.finditer(f"(?={plain})", bare))
        found += [bare[:at] + marked + bare[at + len(plain) :] for at in places]
    return list(dict.fromkeys(found))


def _inflections(run: Run, word: str) -> list[str]:
    """The words in the index that have the same stem as `word`.

    The stemmer is that of the language in which the word mostly occurs. If it does not occur, each language of the
    collection is tried.
    """
    found = set(_indexed_spellings(run, word))
    if len(word) < 3 or not word.isalpha():
        return sorted(found)
    database, table = run.workspace.database, search_table(run.settings.segment_size)
    usual = database.value(
        f"SELECT (SELECT language FROM documents WHERE key <= place ORDER BY key DESC LIMIT 1) AS language FROM "
        f"(SELECT rowid & {PLACE_MASK} AS place FROM {table} WHERE {table} MATCH ? LIMIT 50) "
        "GROUP BY 1 ORDER BY count(*) DESC",
        f'"{word}"',
    )
    for language in [usual] if usual else run.workspace.documents.languages():
        stem = stemmer(language)(word)
        # A stem's last letter may differ from the word's, as in "duti" for "duty".
        start = stem[:-1] if len(stem) > 3 and stem[-1] in "ie" else stem
        for prefix in _spellings(start):
            near = database.column(f"SELECT term FROM {table}_words WHERE term >= ?1 AND term < ?1 || x'f4'", prefix)
            found.update([other for other in near if stemmer(language)(other) == stem][:MOST_INFLECTIONS])
    return sorted(found)

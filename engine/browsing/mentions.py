"""The stored citations of some documents, and which of them mean the same authority."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.browsing.holders import holders_of
from engine.corpus.document import PARALLEL, Citation
from engine.workspace.database import LISTED
from engine.workspace.documents import DocumentInfo
from engine.workspace.workspace import Run

_COLUMNS = "document, start, end, kind, name, target, pin, date"
# "$" is the character after "#", so the range holds the target itself and all its sections.
TARGETED = (
    "json_each(?) AS wanted JOIN citations ON target >= value AND target < value || '$' "
    "WHERE target = value OR target > value || '#'"
)
"""SQL for the citations whose target is `value`, or a section of it, for each `value` in a JSON list."""


class Mention(NamedTuple):
    """One citation in one document."""

    document: int
    """The key of the citing document."""
    citation: Citation

    @property
    def place(self) -> int:
        """Its place in the collection, since a document's key is the place at which its text starts."""
        return self.document + self.citation.start


def mentions_in(run: Run, entries: Iterable[DocumentInfo]) -> list[Mention]:
    """All citations in these documents, by document and then by offset. An alias comes right after its citation."""
    rows = run.workspace.database.rows(
        f"SELECT {_COLUMNS} FROM citations WHERE document IN {LISTED} ORDER BY document, start, end",
        json.dumps([entry.key for entry in entries]),
    )
    return [Mention(row[0], Citation(*row[1:])) for row in rows]


def mentions_of(run: Run, targets: Sequence[str]) -> list[Mention]:
    """All citations in the whole workspace whose target is one of `targets`, or a section of one."""
    rows = run.workspace.database.rows(f"SELECT {_COLUMNS} FROM {TARGETED}", json.dumps(targets))
    return [Mention(row[0], Citation(*row[1:])) for row in rows]


def pinned_mentions_of(run: Run, targets: Sequence[str]) -> list[Mention]:
    """The same as `mentions_of`, in order of place. A second identifier that has no pin gets that of the first."""
    pin_of_first = (
        "SELECT first.pin FROM citations AS first WHERE first.document = citations.document "
        f"AND first.start <= citations.start AND first.kind != '{PARALLEL}' ORDER BY first.start DESC LIMIT 1"
    )
    pin = f"CASE WHEN kind = '{PARALLEL}' AND pin = '' THEN coalesce(({pin_of_first}), '') ELSE pin END"
    sql = f"SELECT {_COLUMNS.replace('pin', pin)} FROM {TARGETED} ORDER BY document, start"
    return [Mention(row[0], Citation(*row[1:])) for row in run.workspace.database.rows(sql, json.dumps(targets))]


class Linker:
    """Links the citations in some documents to the run's documents.

    Two identifiers mean the same if a document of the run has both, or if a text gives them side by side, as in
    "C-131/12, EU:C:2014:317". The first of such a pair then names the authority wherever the second stands alone.
    """

    def __init__(self, run: Run, citing: Sequence[DocumentInfo], language: str) -> None:
        self._holders, self._language = holders_of(run), language
        self._citing = {entry.key: entry for entry in citing}
        self._first_of: dict[tuple[str, str], Citation] = {}
        self._seconds_of: dict[str, dict[str, Citation]] = defaultdict(dict)
        self._found: dict[tuple[str, str], DocumentInfo | None] = {}
        self.all = mentions_in(run, citing)
        self.mentions = [mention for mention in self.all if mention.citation.kind != PARALLEL]
        """The same as `all`, without the second identifiers (the citations of the kind `PARALLEL`)."""
        first = None
        for _, citation in self.all:
            if citation.kind != PARALLEL:
                first = citation
            elif first:
                self._first_of[citation.target, citation.date] = first
                self._seconds_of[first.target][citation.target] = citation

    def first_of(self, citation: Citation) -> Citation:
        """If some text gives this citation as a second identifier, returns the first one. Else returns `citation`."""
        return self._first_of.get((citation.target, citation.date), citation)

    def document(self, citation: Citation) -> DocumentInfo | None:
        """The run's document that is cited, looked up under every identifier known to mean the same; or None."""
        key = citation.target, citation.date
        if key not in self._found:
            first = self.first_of(citation)
            spellings = (citation, first, *self._seconds_of.get(first.target, {}).values())
            self._found[key] = next(
                filter(None, (self._holders.find(each, self._language) for each in spellings)), None
            )
        return self._found[key]

    def is_own(self, mention: Mention) -> bool:
        """Whether the citing document cites itself here, or another version or translation of itself."""
        entry, cited = self._citing[mention.document], self.document(mention.citation)
        return self._holders.means(mention.citation, entry) or bool(cited and self._holders.are_versions(entry, cited))

    def by_authority(self, mentions: Iterable[Mention]) -> list[list[Mention]]:
        """Groups the mentions, keeping their order, and leaves out those by which a document names itself."""
        groups = defaultdict(list)
        for mention in mentions:
            if not self.is_own(mention):
                groups[self._key(mention.citation)].append(mention)
        return list(groups.values())

    def _key(self, citation: Citation) -> str | int:
        """A value that is equal for all citations of one authority. Each section of a code is its own authority."""
        document = self.document(citation) if citation.work == citation.target else None
        return document.key if document else self.first_of(citation).target

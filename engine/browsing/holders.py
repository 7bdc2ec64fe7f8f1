"""Finds the document of a run that a citation means."""

from collections import defaultdict
from collections.abc import Sequence

from engine.corpus.document import Citation
from engine.corpus.jurisdictions import table as jurisdictions
from engine.workspace.documents import DocumentInfo
from engine.workspace.workspace import Run


class Holders:
    """Looks up a run's documents by identifier. A document *holds* its identifiers, such as "celex:61996CJ0274"."""

    def __init__(self, entries: Sequence[DocumentInfo]) -> None:
        self.identifiers = {entry.key: jurisdictions.identifiers(entry.metadata, entry.title) for entry in entries}
        """Each document's identifiers, the most exact first, by the document's key."""
        self._holders: dict[str, list[tuple[int, DocumentInfo]]] = defaultdict(list)
        for entry in entries:
            for rank, identifier in enumerate(self.identifiers[entry.key]):
                self._holders[identifier].append((rank, entry))

    def find(self, citation: Citation, language: str = "") -> DocumentInfo | None:
        """Returns the cited document, or None if the run lacks it.

        If several documents have the identifier, one in `language` is preferred, and then one for which the identifier
        is the most exact, such as the original act before a consolidated version. If they are decisions of different
        dates, the citation is ambiguous and the result is None.
        """
        holders = [held for held in self._holders.get(citation.work, ()) if dates_agree(citation.date, held[1])]
        if not holders:
            return None
        dates = {entry.metadata.get("date") for _, entry in holders} - {None}
        if citation.kind != "legislation" and len(dates) > 1:
            return None
        return min(holders, key=lambda held: (held[1].language != language, held[0]))[1]

    def means(self, citation: Citation, entry: DocumentInfo) -> bool:
        """Whether the citation fits this document, or another version or translation of it."""
        return citation.work in self.identifiers[entry.key] and dates_agree(citation.date, entry)

    def are_versions(self, one: DocumentInfo, other: DocumentInfo) -> bool:
        """Whether they are one act or one decision. Two rulings in one case share a number, but not a date."""
        share_identifier = not set(self.identifiers[one.key]).isdisjoint(self.identifiers[other.key])
        are_decisions = "court" in one.metadata
        return share_identifier and (not are_decisions or dates_agree(one.metadata.get("date", ""), other))


def holders_of(run: Run) -> Holders:
    return run.memo("holders of identifiers", lambda: Holders(run.entries))


def dates_agree(date: str, entry: DocumentInfo) -> bool:
    """Whether `date` may be the document's date. Each of the two may be an ISO date, a year, or "" for unknown."""
    own = entry.metadata.get("date") or entry.metadata.get("year", "")
    return own.startswith(date) or date.startswith(own)

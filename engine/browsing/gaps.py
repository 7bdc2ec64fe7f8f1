"""What lexmap could not find out about a run's documents, so that users are told."""

import numpy as np

from engine.browsing.filters import Mask, years
from engine.browsing.translations import count_works
from engine.browsing.units import unit_rows
from engine.workspace.documents import DocumentInfo
from engine.workspace.workspace import Run


def is_decision(entry: DocumentInfo) -> bool:
    """Whether it comes from a court. The type "opinion" alone does not show that: agencies give them too."""
    is_eu_case = entry.celex.startswith("6")
    return is_eu_case or "court" in entry.metadata or entry.metadata.get("type") in ("judgment", "order")


def what_is_lacking(run: Run) -> str:
    """For example "Of 130 documents, 6 have no date and 1 has no case number." It is "" if nothing is lacking."""
    if run.workspace.holds_vectors:
        return ""
    segments = run.space.segments
    numbered = np.unique(segments.documents[np.array(list(map(bool, segments.numbers)), bool)])
    decisions = [entry.metadata for entry in run.entries if is_decision(entry)]
    counts = {
        "date": int(np.sum(years(run) == 0)),
        "case number": sum("number" not in metadata for metadata in decisions),
        "numbered paragraphs or clauses": len(run.entries) - len(numbered),
    }
    lacks = [f"{count:,} {'has' if count == 1 else 'have'} no {what}" for what, count in counts.items() if count]
    listed = " and ".join(filter(None, (", ".join(lacks[:-1]), *lacks[-1:])))
    return f"Of {len(run.entries):,} document{'s' * (len(run.entries) != 1)}, {listed}." if lacks else ""


def undated(run: Run, path: str = "", mask: Mask = None) -> int:
    """How many documents with chosen segments in this unit have no year, and so fail every year filter."""
    documents = np.unique(run.space.segments.documents[unit_rows(run, path, mask)])
    return count_works(run, documents) - count_works(run, documents[years(run)[documents] > 0])

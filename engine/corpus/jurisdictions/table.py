"""The jurisdictions that lexmap knows. The rest of lexmap asks this table, and treats identifiers as opaque.

An identifier is a scheme and a number, such as "celex:61996CJ0274" or "ecli:EU:C:1998:563". A citation links to a
document if its `target` is one of that document's identifiers.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from engine.corpus.document import Citation
from engine.corpus.jurisdictions.courts import Courts, head_text
from engine.corpus.jurisdictions.echr import jurisdiction as echr
from engine.corpus.jurisdictions.eu import jurisdiction as eu
from engine.corpus.jurisdictions.forms import without_overlaps
from engine.corpus.jurisdictions.france import jurisdiction as france
from engine.corpus.jurisdictions.germany import jurisdiction as germany
from engine.corpus.jurisdictions.uk import jurisdiction as uk
from engine.corpus.jurisdictions.us import jurisdiction as us
from engine.corpus.structure.marked_text import MarkedText
from engine.corpus.structure.parts import mark_by_wording


class Jurisdiction(NamedTuple):
    courts: Courts
    find_citations: Callable[[str], Sequence[Citation]] = lambda text: ()
    """The citations of this jurisdiction's cases and legislation in a text from anywhere, in order."""
    identifiers: Callable[[Mapping[str, str]], Sequence[str]] = lambda metadata: ()
    """The identifiers in a document's metadata, the most exact first."""
    url: Callable[[str, str], str] = lambda identifier, language: ""
    """The public page for an identifier, in a language if there is a choice. "" if the identifier is not one of its."""
    mark_parts: Callable[[MarkedText], bool] = lambda marked: False
    """Marks the parts of a document in one of its layouts and returns True. It leaves any other text as it is."""


JURISDICTIONS = {
    "eu": Jurisdiction(eu.COURTS, eu.find_citations, eu.identifiers, eu.url, eu.mark_parts),
    "echr": Jurisdiction(
        echr.COURTS,
    ),
    "us": Jurisdiction(
        us.COURTS,
    ),
    "uk": Jurisdiction(
        uk.COURTS,
    ),
    "germany": Jurisdiction(
        germany.COURTS,
    ),
    "france": Jurisdiction(
        france.COURTS,
    ),
}


def jurisdiction_of_text(lines: Sequence[str]) -> str:
    """The key in `JURISDICTIONS` of the court that the first lines of a decision name. "" for any other text."""
    head = head_text(lines)
    starts = {key: start for key, each in JURISDICTIONS.items() if (start := each.courts.named_at(head)) is not None}
    # A court that is named later is the court below, or one that is cited.
    return min(starts, key=starts.__getitem__, default="")


def jurisdiction_of(metadata: Mapping[str, str]) -> str:
    """The same for a document that has been read, by its court and number. It so follows a person's corrections."""
    if metadata.get("celex"):
        return "eu"
    return jurisdiction_of_text([metadata.get("court", ""), metadata.get("number", "")])


def find_citations(text: str) -> tuple[Citation, ...]:
    """The citations of all jurisdictions, in order and not overlapping."""
    return tuple(without_overlaps(found for each in JURISDICTIONS.values() for found in each.find_citations(text)))


def identifiers(metadata: Mapping[str, str]) -> list[str]:
    return [identifier for each in JURISDICTIONS.values() for identifier in each.identifiers(metadata)]


def url(identifier: str, language: str = "") -> str:
    """The public page for an identifier, or "" if there is none."""
    return next(filter(None, (each.url(identifier, language) for each in JURISDICTIONS.values())), "")


def mark_parts(marked: MarkedText) -> None:
    """The first jurisdiction that knows the layout marks the parts. Other texts are left to the general rules."""
    if not any(each.mark_parts(marked) for each in JURISDICTIONS.values()):
        mark_by_wording(marked)

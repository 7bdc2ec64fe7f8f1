"""The jurisdictions that lexmap knows. The rest of lexmap asks this table, and treats identifiers as opaque.

An identifier is a scheme and a number, such as "celex:61996CJ0274" or "ecli:EU:C:1998:563". A citation links to a
document if its `target` is one of that document's identifiers.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from engine.corpus.document import Citation
from engine.corpus.jurisdictions.courts import Courts, line_starts
from engine.corpus.jurisdictions.echr import naming as echr_naming
from engine.corpus.jurisdictions.eu import jurisdiction as eu
from engine.corpus.jurisdictions.eu import naming as eu_naming
from engine.corpus.jurisdictions.forms import without_overlaps
from engine.corpus.jurisdictions.france import naming as france_naming
from engine.corpus.jurisdictions.germany import naming as germany_naming
from engine.corpus.jurisdictions.uk import naming as uk_naming
from engine.corpus.jurisdictions.us import naming as us_naming
from engine.corpus.naming.head import Facts, Head, first_lines
from engine.corpus.structure.marked_text import MarkedText
from engine.corpus.structure.parts import mark_by_wording


class Jurisdiction(NamedTuple):
    courts: Courts
    describe: Callable[[Head], Facts]
    """The title and the metadata of one of its documents."""
    find_citations: Callable[[str], Sequence[Citation]] = lambda text: ()
    """The citations of this jurisdiction's cases and legislation in a text from anywhere, in order."""
    identifiers: Callable[[Mapping[str, str]], Sequence[str]] = lambda metadata: ()
    """The identifiers in a document's metadata, the most exact first."""
    url: Callable[[str, str], str] = lambda identifier, language: ""
    """The public page for an identifier, in a language if there is a choice. "" if the identifier is not one of its."""
    mark_parts: Callable[[MarkedText], bool] = lambda marked: False
    """Marks the parts of a document in one of its layouts and returns True. It leaves any other text as it is."""


JURISDICTIONS = {
    "eu": Jurisdiction(eu_naming.COURTS, eu_naming.describe, eu.find_citations, eu.identifiers, eu.url, eu.mark_parts),
    "echr": Jurisdiction(
        echr_naming.COURTS,
        echr_naming.describe,
    ),
    "us": Jurisdiction(
        us_naming.COURTS,
        us_naming.describe,
    ),
    "uk": Jurisdiction(
        uk_naming.COURTS,
        uk_naming.describe,
    ),
    "germany": Jurisdiction(
        germany_naming.COURTS,
        germany_naming.describe,
    ),
    "france": Jurisdiction(
        france_naming.COURTS,
        france_naming.describe,
    ),
}


def jurisdiction_of_text(lines: Sequence[str]) -> str:
    """The key in `JURISDICTIONS` of the court that the first lines of a decision name. "" for any other text."""
    head = "\n".join(first_lines(lines))
    # A court that is named later is the court below, or one that is cited.
    starts = line_starts(head)
    return next(
        (key for start in starts for key, each in JURISDICTIONS.items() if each.courts.decided(head, start)), ""
    )


def jurisdiction_of(metadata: Mapping[str, str]) -> str:
    """The same for a document that has been read, by its court and number. It so follows a person's corrections."""
    if metadata.get("celex"):
        return "eu"
    return jurisdiction_of_text([metadata.get("court", ""), metadata.get("number", "")])


def describe_by_jurisdiction(head: Head) -> Facts:
    """Empty for a document that belongs to none of them."""
    key = "eu" if eu_naming.has_own_number(head) else jurisdiction_of_text(head.lines)
    return JURISDICTIONS[key].describe(head) if key else {}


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

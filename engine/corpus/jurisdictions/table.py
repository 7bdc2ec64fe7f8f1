"""The jurisdictions that lexmap knows. The rest of lexmap asks this table, and treats identifiers as opaque.

An identifier is a scheme and a number, such as "celex:61996CJ0274" or "ecli:EU:C:1998:563". A citation links to a
document if its `target`, without any #section, is one of that document's identifiers.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from engine.corpus.citing.forms import Form, find_forms
from engine.corpus.citing.short_forms import find_ibids, find_short_forms
from engine.corpus.citing.text import CitingText, without_overlaps
from engine.corpus.document import Citation
from engine.corpus.jurisdictions.common_law import jurisdiction as common_law
from engine.corpus.jurisdictions.courts import Courts, line_starts
from engine.corpus.jurisdictions.echr import citations as echr
from engine.corpus.jurisdictions.echr import naming as echr_naming
from engine.corpus.jurisdictions.eu import jurisdiction as eu
from engine.corpus.jurisdictions.eu import naming as eu_naming
from engine.corpus.jurisdictions.france import citations as france
from engine.corpus.jurisdictions.france import naming as france_naming
from engine.corpus.jurisdictions.germany import cases as germany_cases
from engine.corpus.jurisdictions.germany import naming as germany_naming
from engine.corpus.jurisdictions.germany import statutes as germany_statutes
from engine.corpus.jurisdictions.uk import citations as uk
from engine.corpus.jurisdictions.uk import naming as uk_naming
from engine.corpus.jurisdictions.us import citations as us
from engine.corpus.jurisdictions.us import naming as us_naming
from engine.corpus.naming import decisions
from engine.corpus.naming.head import Facts, Head, first_lines
from engine.corpus.structure.marked_text import MarkedText
from engine.corpus.structure.parts import mark_by_wording


class Jurisdiction(NamedTuple):
    courts: Courts
    describe: Callable[[Head], Facts]
    """The title and the metadata of one of its documents."""
    forms: Sequence[Form] = ()
    """The forms of citation that are data."""
    finders: Sequence[Callable[[CitingText], Iterable[Citation]]] = ()
    """They find its other citations in a text from anywhere."""
    case_identifiers: Callable[[Mapping[str, str]], Sequence[str]] = lambda metadata: ()
    """The identifiers in the title and metadata of one of its courts' decisions, the most exact first."""
    identifiers: Callable[[Mapping[str, str]], Sequence[str]] = lambda metadata: ()
    """Those that any document may have, such as the abbreviation of one of its statutes."""
    url: Callable[[str, str], str] = lambda identifier, language: ""
    """The public page for an identifier, in a language if there is a choice. "" if the identifier is not one of its."""
    mark_parts: Callable[[MarkedText], bool] = lambda marked: False
    """Marks the parts of a document in one of its layouts and returns True. It leaves any other text as it is."""
    uses_latin: bool = True
    """Whether its documents cite with "supra" and "ibid.". If not, they are spared the search."""
    title_from: Callable[[Facts], str] = decisions.title_from
    """The title that court, date and number give a decision whose parties are not named."""


JURISDICTIONS = {
    "eu": Jurisdiction(
        eu_naming.COURTS,
        eu_naming.describe,
        eu.FORMS,
        [eu.find_citations],
        identifiers=eu.identifiers,
        url=eu.url,
        mark_parts=eu.mark_parts,
        uses_latin=False,
    ),
    "echr": Jurisdiction(echr_naming.COURTS, echr_naming.describe, echr.FORMS, [echr.find_citations], echr.identifiers),
    "us": Jurisdiction(us_naming.COURTS, us_naming.describe, us.FORMS, [us.find_citations], us.identifiers, url=us.url),
    "uk": Jurisdiction(uk_naming.COURTS, uk_naming.describe, uk.FORMS, [], uk.identifiers, url=uk.url),
    "common_law": Jurisdiction(common_law.COURTS, common_law.describe, common_law.FORMS, [], common_law.identifiers),
    "germany": Jurisdiction(
        germany_naming.COURTS,
        germany_naming.describe,
        germany_statutes.FORMS,
        [germany_cases.find_cases, germany_statutes.find_statutes],
        germany_cases.identifiers,
        germany_statutes.identifiers,
        title_from=germany_naming.title_from,
    ),
    "france": Jurisdiction(
        france_naming.COURTS,
        france_naming.describe,
        france.FORMS,
        [france.find_citations],
        france.identifiers,
        title_from=france_naming.title_from,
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


def court_spellings(typed: str) -> set[str]:
    """The words as they are, and what they stand for if they abbreviate a court or a kind of court, as "BGH" does."""
    found = {typed}
    for courts in (each.courts for each in JURISDICTIONS.values()):
        found.add(courts.spellings.get(typed.lower(), typed))
        found.update(name for name, short in courts.abbreviations.items() if short.lower() == typed.lower())
    return found


def describe_by_jurisdiction(head: Head) -> Facts:
    """Empty for a document that belongs to none of them."""
    key = "eu" if eu_naming.has_own_number(head) else jurisdiction_of_text(head.lines)
    return JURISDICTIONS[key].describe(head) if key else {}


def retitled(title: str, read: Facts, corrected: Facts) -> str:
    """Brings a title that holds a court, date or number, as it was `read`, into line with a person's corrections."""
    home = JURISDICTIONS.get(jurisdiction_of(read))
    title_from = home.title_from if home else decisions.title_from
    if title == title_from(read):
        return title_from(corrected) or title
    # The title of an EU case ends in its number.
    name, old, new = title.rpartition(" (")[0], read.get("number"), corrected.get("number")
    if title == f"{name} ({old})":
        return f"{name} ({new})" if new else name
    return title


def find_citations(text: str, language: str = "", home: str = "") -> tuple[Citation, ...]:
    """The citations of all jurisdictions, in order and not overlapping. The arguments are those of `CitingText`."""
    citing, rows = CitingText(text, language, home), JURISDICTIONS.values()
    known = [citation for each in rows for finder in each.finders for citation in finder(citing)]
    found = find_forms((form for each in rows for form in each.forms), citing, known)
    uses_latin = home not in JURISDICTIONS or JURISDICTIONS[home].uses_latin
    if short := list(find_short_forms(citing, found, uses_latin)):
        found = without_overlaps([*found, *short])
    if uses_latin and (ibids := list(find_ibids(citing, found))):
        found = without_overlaps([*found, *ibids])
    return tuple(found)


def typed_citations(text: str) -> tuple[Citation, ...]:
    """The citations in a few words that a user typed. They may be in any jurisdiction's short form."""
    return next(filter(None, (find_citations(text, home=home) for home in ("", *JURISDICTIONS))), ())


def identifiers(metadata: Mapping[str, str], title: str = "") -> list[str]:
    """All that a document answers to, the most exact first."""
    facts = {**metadata, "title": title}
    home = JURISDICTIONS.get(jurisdiction_of(metadata))
    of_any = (identifier for each in JURISDICTIONS.values() for identifier in each.identifiers(facts))
    return [*(home.case_identifiers(facts) if home else ()), *of_any]


def url(identifier: str, language: str = "") -> str:
    """The public page for an identifier, or "" if there is none."""
    return next(filter(None, (each.url(identifier, language) for each in JURISDICTIONS.values())), "")


def mark_parts(marked: MarkedText) -> None:
    """The first jurisdiction that knows the layout marks the parts. Other texts are left to the general rules."""
    if not any(each.mark_parts(marked) for each in JURISDICTIONS.values()):
        mark_by_wording(marked)

"""The European Union, for the table of jurisdictions."""

from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote

from engine.corpus.citing.forms import load_forms
from engine.corpus.citing.text import CitingText
from engine.corpus.document import Citation
from engine.corpus.jurisdictions.eu.celex import SCHEME, eurlex_url, original_act
from engine.corpus.jurisdictions.eu.citations import find_numbers
from engine.corpus.jurisdictions.eu.first_regulations import find_first_regulations
from engine.corpus.jurisdictions.eu.lookalikes import without_lookalikes
from engine.corpus.structure.marked_text import MarkedText
from engine.corpus.structure.parts import mark_by_wording
from engine.languages.language import any_pattern, gather
from engine.languages.patterns import lazy_pattern

FORMS = load_forms(Path(__file__).with_name("forms.toml")).forms
# A page that was saved from EUR-Lex begins with a legal notice, a bar, its window title or its file's name.
_PAGE_HEAD = lazy_pattern(
    rf"(?i){any_pattern('pages.head')}\W*|\||EUR-Lex - \S+ - [A-Z]{{2}}(?: - EUR-Lex)?|\S+\.xml"
    r"|\d{5}[A-Z]{1,2}\d{4}_[A-Z]{2}"
)
_PAGE_HEAD_LINES = 5
_PAGE_FOOT = gather("pages.foot")


def find_citations(citing: CitingText) -> list[Citation]:
    return [*without_lookalikes(citing, find_numbers(citing.text)), *find_first_regulations(citing)]


def identifiers(metadata: Mapping[str, str]) -> list[str]:
    """The CELEX number and the ECLI. A consolidated text also answers to the number of its original act."""
    found: list[str] = []
    if celex := metadata.get("celex"):
        found += dict.fromkeys([SCHEME + celex, SCHEME + original_act(celex)])
    if ecli := metadata.get("ecli"):
        found.append("ecli:" + ecli.strip().upper().removeprefix("ECLI:"))
    return found


def url(identifier: str, language: str) -> str:
    """On EUR-Lex, or for the ECLI of a national court on the European e-Justice Portal."""
    scheme, _, number = identifier.partition(":")
    if scheme == "celex":
        return eurlex_url(f"CELEX:{number}", language)
    if scheme == "ecli" and number.startswith("EU:"):
        return eurlex_url(f"ecli:ECLI:{number}", language)
    return f"https://e-justice.europa.eu/ecli/ECLI:{quote(number, safe=':')}" if scheme == "ecli" else ""


def mark_parts(marked: MarkedText) -> bool:
    """Takes a page from EUR-Lex, and removes the lines that the site puts around the document."""
    lines = marked.lines
    furniture = {index for index, line in enumerate(lines[:_PAGE_HEAD_LINES]) if _PAGE_HEAD.fullmatch(line)}
    if lines and lines[-1] in _PAGE_FOOT:
        furniture.add(len(lines) - 1)
    if furniture:
        marked.drop(furniture)
        mark_by_wording(marked)
    return bool(furniture)

"""Finds citations of appeals to the Cour de cassation, and of the articles of French codes."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from engine.corpus.citing.forms import compiled, load_forms
from engine.corpus.citing.provisions import Grammar
from engine.corpus.citing.text import CitingText, tidy
from engine.corpus.document import Citation
from engine.formats.dates import read_date
from engine.languages.words import fold

FORMS, _TABLES = load_forms(Path(__file__).with_name("forms.toml"))
_GRAMMAR = Grammar(_TABLES["provisions"])
_CODES = {f"code {name}": f"code {name}" for name in _TABLES["codes"]["names"]} | _TABLES["codes"]["abbreviations"]
# Websites drop the accents of their summaries.
_CODE_OF = {fold(spelling): _CODES[spelling] for spelling in sorted(_CODES, key=len, reverse=True)}
_LONGEST_CODE = max(map(len, _CODES)) + 10
_BEFORE_CODE = compiled(
    r",? (?:du |de l.)?(?:(?P<same>(?:même|dit|présent) code|de ce code|dudit code)\b|ancien |nouveau )?"
)

_APPEAL = re.compile(r"(?<![\d-])(\d\d)\s?[-‑]\s?(\d\d)(\.?)(\d{3})(?!\d|[-.]\d)")
_CIVIL = r"(?:[123](?:re|ère|e|ème) )?[Cc]iv\.(?: [123](?:re|ère|e|ème)?)?"
_CHAMBER = rf"(?:Cass\.,? )?(?:{_CIVIL}|[Cc]om\.|[Ss]oc\.|[Cc]rim\.|[Aa]ss\. plén\.|[Cc]h\. mixte)"
_BEFORE_APPEAL = compiled(
    rf"(?:(?P<chamber>{_CHAMBER}),? ?)?(?:(?P<day><date>)[ ,(]+(?:Bull\.[^;()]{{0,40}}?, )?)?"
    r"(?:(?P<word>[Pp]ourvois?) )?(?:(?:[Nn][°ºo]s?|numéro) ?:? ?)?(?:[A-Z] ?)?$"
)
_IN_LIST = compiled(r"(?:, (?:publié|inédit))?(?:,| et) (?:n[°ºo] ?)?(?:[A-Z] )?")


def find_citations(citing: CitingText) -> list[Citation]:
    return [*_appeals(citing.text), *_articles(citing.text)] if citing.may_be_in("fr") else []


def identifiers(metadata: Mapping[str, str]) -> list[str]:
    return [f"fr:{metadata['number']}"] if metadata.get("number") else []


def _appeals(text: str) -> Iterator[Citation]:
    """An appeal's number counts after a chamber or the word "pourvoi". One appeal may have several decisions."""
    last, opening = None, ""
    for match in _APPEAL.finditer(text):
        if last and _IN_LIST.fullmatch(text, last.end, match.start()):
            date = last.date
        else:
            before = _BEFORE_APPEAL.search(text, max(0, match.start() - 110), match.start())
            if not before or not (before["chamber"] or before["word"] or (before["day"] and match[3])):
                continue
            date = read_date(before["day"] or "", "fr")
            opening = ", ".join(tidy(words) for words in (before["chamber"] or "Cass.", before["day"]) if words)
        number = f"{match[1]}-{match[2]}.{match[4]}"
        last = Citation(match.start(), match.end(), "case", f"{opening}, n° {number}", f"fr:{number}", "", date)
        yield last


def _articles(text: str) -> Iterator[Citation]:
    code = ""
    for members, is_plural in _GRAMMAR.series(text):
        while members and (named := _code_at(text, members[-1].end, code)):
            code, members[-1].end = named
            for member in members:
                number = re.sub(r"^([A-Z]+)[.* ]*", r"\1. ", re.sub(" ?- ?", "-", member.number)).replace("1er", "1")
                name, target = f"art. {number} du {code}", f"fr-law:{code}#{number}"
                yield Citation(member.start, member.end, "legislation", name, target, member.pin)
            members = _GRAMMAR.continued(text, members[-1].end, members[-1].sign) if is_plural else []


def _code_at(text: str, place: int, last_code: str) -> tuple[str, int] | None:
    """The code that is named at this offset, and the end of its mention. "Du même code" means the last one named."""
    before = _BEFORE_CODE.match(text, place)
    if before and before["same"]:
        return (last_code, before.end()) if last_code else None
    start = before.end() if before else place
    words = fold(re.sub(r"\s", " ", text[start : start + _LONGEST_CODE]).replace("’", "'"))
    spelling = next((one for one in _CODE_OF if words.startswith(one) and not re.match(r"\w", words[len(one) :])), "")
    return (_CODE_OF[spelling], start + len(spelling)) if spelling else None

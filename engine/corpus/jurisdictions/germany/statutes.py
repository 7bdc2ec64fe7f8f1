"""Finds citations of German statutes: "§ 6 S. 2 IFG" has the target "de-law:IFG#6" and the pin "Satz 2"."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from engine.corpus.citing.forms import compiled, load_forms
from engine.corpus.citing.provisions import Grammar, Provision
from engine.corpus.citing.text import CitingText, tidy
from engine.corpus.document import Citation
from engine.languages.language import any_word

FORMS, _TABLES = load_forms(Path(__file__).with_name("forms.toml"))
_GRAMMAR, _LAWS = Grammar(_TABLES["provisions"]), _TABLES["laws"]
_ROMAN = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII", "XIII", "XIV"]

_LAND = rf"(?:[ -](?P<land>{any_word(list(_LAWS['lands']))})(?![\w-]))?"
_SHORT = rf"(?P<short>{_LAWS['abbreviation']}){_LAND}"
_WORD = r"[A-ZÄÖÜ][\w-]*(?:gesetz(?:buch)?|ordnung)|Bürgerliche[ns] Gesetzbuch"
_ABBREVIATED = compiled(rf"\)? (?:de[sr] )?{_SHORT}")
# A long name counts by the abbreviation that the text adds, as in "des Gesetzes über Fähren (FährG)".
_DEFINED = compiled(
    rf" (?:de[sr] )?(?:[A-ZÄÖÜ]\w+ )?(?:(?:{_WORD})(?:e?s)?(?: des Landes| für das Land)?(?: [A-Z][\w-]+)?"
    r"|(?:Gesetz(?:es)?|Verordnung) (?:über|zu[mr]|für)[^()§;.]{0,140}?)"
    rf" ?(?:\((?:[^()§]{{0,60}}? ?[–:-] ?|im Folgenden:? )?|[–-] ?){_SHORT} ?[)–-]"
)
_IN_FULL = compiled(rf" (?:de[sr] )?(?P<word>{_WORD})(?:e?s)?\b{_LAND}(?! (?:des|der|für) (?:Land|das|Frei))")
_LEADING = compiled(rf"{_SHORT} ")
_WITH_ARTICLES = re.compile(_LAWS["with_articles"])


def find_statutes(citing: CitingText) -> Iterator[Citation]:
    text = citing.text if citing.may_be_in("de") else ""
    for members, is_plural in _GRAMMAR.series(text):
        # The list of norms above a headnote has the law first: "IFG § 6 Satz 2".
        line = text.rfind("\n", 0, members[0].start) + 1
        leading = _LEADING.fullmatch(text, line, members[0].start) and _law_at(" " + text[line : members[0].start], 0)
        if leading and not _law_at(text, members[-1].end):
            yield from (_citation(member, leading[0]) for member in members)
        while members and (law := _law_at(text, members[-1].end)):
            name, members[-1].end = law
            for member in members:
                if "§" in member.sign or citing.home == "germany" or _WITH_ARTICLES.fullmatch(name):
                    yield _citation(member, name)
            members = _GRAMMAR.continued(text, members[-1].end, members[-1].sign) if is_plural else []


def identifiers(metadata: Mapping[str, str]) -> list[str]:
    """By the abbreviation that the file states or that ends the title, or else by the title's one word."""
    title = metadata.get("title", "")
    if metadata.get("type") not in ("statute", "regulation"):
        return []
    stated = re.search(r"(?:\(|[–-] )([^()–]+)\)$", title)
    law = _law_at(" " + (metadata.get("abbreviation") or (stated[1] if stated else title)), 0)
    return [f"de-law:{law[0]}"] if law else []


def _law_at(text: str, place: int) -> tuple[str, int] | None:
    """The one name of the law that is named at this offset, and the end of its mention."""
    if match := _ABBREVIATED.match(text, place) or _DEFINED.match(text, place):
        name = tidy(match["short"])
        if book := re.fullmatch(r"SGB[ -]?(\w+)", name):
            is_arabic = book[1].isdecimal() and 0 < int(book[1]) <= len(_ROMAN)
            name = f"SGB {_ROMAN[int(book[1]) - 1] if is_arabic else book[1]}"
    elif (match := _IN_FULL.match(text, place)) and match["word"] not in _LAWS["unspecific"]:
        name = tidy(match["word"]).replace("Bürgerlichen", "Bürgerliches")
    else:
        return None
    name = _LAWS["abbreviations"].get(name, name)
    return f"{name} {_LAWS['lands'].get(match['land'], '')}".strip(), match.end()


def _citation(member: Provision, law: str) -> Citation:
    number = member.number.replace(" ", "")
    name = f"{'§' if '§' in member.sign else 'Art.'} {number} {law}"
    # Textbooks write "§ 99 I 2" for "§ 99 Abs. 1 Satz 2".
    pin = re.sub(r"(?<=Abs\. )([IVX]+)(\d?)", _in_words, member.pin)
    return Citation(member.start, member.end, "legislation", name, f"de-law:{law}#{number}", pin)


def _in_words(match: re.Match[str]) -> str:
    paragraph = _ROMAN.index(match[1]) + 1 if match[1] in _ROMAN else match[1]
    return f"{paragraph} Satz {match[2]}" if match[2] else str(paragraph)

"""Finds citations of German statutes: "§ 6 S. 2 IFG" has the target "de-law:IFG#6" and the pin "Satz 2"."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from engine.corpus.citing.forms import compiled, load_forms
from engine.corpus.citing.provisions import Grammar, Provision
from engine.corpus.citing.text import CitingText, tidy
from engine.corpus.document import Citation
from engine.languages.language import any_word
from engine.languages.patterns import lazy_pattern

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
_LEADING = compiled(rf"(?P<opens>(?:\A|\n|\bNorm\w*: ))?(?<![\w-])(?P<law>{_SHORT}) $")
# The collection "Buchholz" files decisions under a provision, which is then not cited itself.
_SHELF_MARK = compiled(r"Buchholz,? [\d.]+ $")
_LONGEST_LAW = 40
_WITH_ARTICLES = lazy_pattern(_LAWS["with_articles"])


def find_statutes(citing: CitingText) -> Iterator[Citation]:
    text = citing.text if citing.may_be_in("de") else ""
    listed_until = None
    for members, is_plural in _GRAMMAR.series(text):
        start = members[0].start
        if _SHELF_MARK.search(text, max(0, start - _LONGEST_LAW), start):
            continue
        if listed := _listed_law(text, members, listed_until):
            listed_until = members[-1].end
            yield from (_citation(member, listed) for member in members)
            continue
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


def _listed_law(text: str, members: list[Provision], listed_until: int | None) -> str:
    """The law of a series in the list of norms above a headnote, which has each law first: "IFG § 6 BGB § 242".

    `listed_until` is the offset at which the last such series ended.
    """
    start = members[0].start
    leading = _LEADING.search(text, max(0, start - _LONGEST_LAW), start)
    if not leading or not (leading["opens"] is not None or (listed_until and leading.start() - listed_until <= 2)):
        return ""
    following = _law_at(text, members[-1].end)
    if following and not _GRAMMAR.sign.match(text, following[1] + 1):
        return ""
    law = _law_at(" " + leading["law"], 0)
    return law[0] if law else ""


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

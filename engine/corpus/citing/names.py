"""Reads the name of a cited case from the running text beside its citation."""

import re

from engine.languages.language import gather
from engine.languages.patterns import lazy_pattern
from engine.languages.words import WORD, fold

_REACH = 170
_VERSUS = ("v.", "v", "c.", "vs.")
_JOINING = frozenset([*gather("citations.in_names"), *gather("particles"), "&"])
_SIGNALS = frozenset(gather("citations.signals"))
_NOT_TELLING = _JOINING | frozenset(gather("citations.after_names"))
_TOKEN = lazy_pattern(r"\([^()]{1,30}\)\S*|\S+")
_ABBREVIATION = lazy_pattern(r"(?:[A-ZÀ-Þ]\w{0,6}\.|\S*\.\w{1,2}\.|rel\.|al\.)")
_NAME_AFTER = lazy_pattern(r"(?:\s(?:P|R|PPU))?,?\s([^\W\d][^\[\],;()\n]{0,100})")


def name_before(text: str, end: int, floor: int = 0) -> tuple[int, str]:
    """The start and the words of one party's name that ends at `end`, as in "(see Alder and Others". It may be empty.

    A capitalised word in front of a name cannot always be told from the name, so its last words are the surest.
    """
    floor = max(floor, end - _REACH, text.rfind("\n", 0, max(0, end - 3)) + 1)
    start = end
    for token in reversed(list(_TOKEN.finditer(text, floor, end))):
        word = token[0]
        bare = word if word.count("(") == word.count(")") else word.lstrip("(")
        bare = bare.lstrip('[“"')
        if not _belongs(bare, is_last=start == end):
            break
        if bare.rstrip(",") not in _JOINING:
            start = token.end() - len(bare)
        if bare != word:
            break
    # In "Alder v. Norway and Birch", the other case's second party is no part of this name.
    if re.search(r"\s[vc]\.?\s(?:the\s)?$", text[max(0, start - 8) : start]):
        joint = re.search(r"(?:,|\sand|\set)\s+(?:and\s)?", text[start:end])
        start += joint.end() if joint else 0
    return start, " ".join(text[start:end].split()).rstrip(",")


def case_name_before(text: str, end: int) -> str:
    """A name with two sides, such as "Alder v. Birch", or one such as "In re Alder", that ends at `end`. Else ""."""
    before = text[max(0, end - _REACH) : end].replace("\n", " ").rstrip(" ,(\xa0")
    if one_party := re.search(r"\b(?:In re|Re|Ex parte)\s[A-Z][^;:()\d]{0,50}(?:\([A-Z][^()]{1,50}\)\s?)*$", before):
        return one_party[0]
    versus = max(re.finditer(r"\sv\.?\s", before), key=re.Match.start, default=None)
    if not versus:
        return ""
    second = before[versus.end() :]
    if not second or not all(
        _belongs(word, is_last=False) or word[-1] == "." or word.isdecimal() for word in _TOKEN.findall(second)
    ):
        return ""
    first = name_before(before, versus.start())[1]
    return " ".join(f"{first}{versus[0]}{second}".split()) if first else ""


def name_after(text: str, start: int) -> str:
    """The words that follow a number, as "Alder v Birch" does in "Case C-901/19 Alder v Birch [2021] ECR"."""
    match = _NAME_AFTER.match(text, start)
    return match[1] if match and match[1][0].isupper() else ""


def telling_words(name: str) -> list[str]:
    """The words by which two spellings of a name are compared: "The Ålder and Others" gives ["alder"]."""
    words = WORD.findall(fold(re.sub(r"\(.*?\)|\[.*?\]", "", name)))
    return [word for word in words if word not in _NOT_TELLING or len(word) == 1] or words


def sides(name: str) -> tuple[str, str]:
    """The two sides of a case's name. The second is "" if it has only one."""
    first, *second = re.split(r"\s(?:v|vs|c)\s?\.?\s|/(?=[A-Z])", name, maxsplit=1)
    return first, "".join(second)


def _belongs(word: str, is_last: bool) -> bool:
    bare = word.rstrip(",")
    if not bare or bare in _VERSUS or bare.lower().rstrip(".") in _SIGNALS or bare[-1] in ";:":
        return False
    if bare[-1] in '”"' and not is_last:
        return False
    if bare.endswith(".") and not is_last and not _ABBREVIATION.fullmatch(bare):
        return False
    if bare.startswith("("):
        return bare.endswith(")") and not re.search(r"\d\d|\b(?:see|cited)\b", bare)
    has_capital = bare[0].isupper() or bool(re.match(r"[a-z]{1,3}[-’'][A-ZÀ-Þ]|rel\.|al\.|[’‘][A-Z]", bare))
    return (has_capital and ")" not in bare and not re.search(r"\d\d", bare)) or word in _JOINING

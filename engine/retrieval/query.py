"""Parses what people type into the search box. No input is a syntax error."""

import re
import unicodedata
from dataclasses import dataclass

from engine.errors import LexmapError
from engine.languages.language import any_pattern
from engine.languages.words import WORD, fold
from engine.limits import QUERY_CHARACTERS

_QUOTES = '"“”„«»'
_TOKEN = re.compile(rf"(?P<minus>(?<!\S)-)?(?:[{_QUOTES}](?P<quoted>[^{_QUOTES}]*)[{_QUOTES}]?|[^\s{_QUOTES}]+)")
_PROVISION = re.compile(rf"\b({any_pattern('pinpoints.provisions')}\s+\d[\w()/]*)", re.IGNORECASE)
_UNMARKED = {"ß": "ss"} | dict(zip("άέήίόύώ", "αεηιουω", strict=True))
DEEPEST = 10
"""Brackets that are nested deeper than this are ignored."""


@dataclass(frozen=True)
class Phrase:
    words: tuple[str, ...]
    """The words after `fold`. The last may end in *, which makes it a prefix."""
    exact: bool
    """False for a bare word, which also finds its inflections."""


@dataclass(frozen=True)
class Group:
    """An AND of `clauses`, each of which is an OR of its members. A segment must also match nothing in `excluded`.

    The query `a b OR c -d` has the clauses ((a,), (b, c)) and excludes (d,).
    """

    clauses: tuple[tuple["Phrase | Group", ...], ...]
    excluded: tuple["Phrase | Group", ...]

    def phrases(self) -> list[Phrase]:
        """All phrases in the group and its subgroups, except those that are excluded."""
        members = [member for clause in self.clauses for member in clause]
        return [p for member in members for p in (member.phrases() if isinstance(member, Group) else [member])]


def spellings(word: str) -> list[str]:
    """The spellings that a folded word may have in the index, the word itself first.

    Text in capitals has SS for ß and no Greek accents, so "strasse" also gives "straße", and the other way round.
    """
    bare, found = word, [word]
    for marked, plain in _UNMARKED.items():
        bare = bare.replace(marked, plain)
    found.append(bare)
    for marked, plain in _UNMARKED.items() if len(word) < 60 else ():
        places = (match.start() for match in re.finditer(f"(?={plain})", bare))
        found += [bare[:at] + marked + bare[at + len(plain) :] for at in places]
    return list(dict.fromkeys(found))


def parse_query(text: str) -> Group:
    """Words must all occur. OR joins its two neighbours; NOT or a leading minus excludes; brackets group."""
    if len(text) > QUERY_CHARACTERS:
        raise LexmapError(f"The search has over {QUERY_CHARACTERS} characters. Shorten it, or place it on the map.")
    pieces = re.split(f"([{_QUOTES}][^{_QUOTES}]*[{_QUOTES}]?)", unicodedata.normalize("NFC", text))
    pieces[::2] = [_PROVISION.sub(_quote_provision, piece) for piece in pieces[::2]]
    tokens: list[str | Phrase] = []
    for match in _TOKEN.finditer("".join(pieces)):
        token, quoted = match[0].removeprefix(match["minus"] or ""), match["quoted"] is not None
        core = token if quoted else token.lstrip("(")
        tokens += ["NOT"] * bool(match["minus"]) + ["("] * (len(token) - len(core))
        words = [fold(word) for word in WORD.findall(core)]
        if not quoted and core.rstrip(")") in ("AND", "OR", "NOT"):
            tokens.append(core.rstrip(")"))
        elif words:
            prefix = core.rstrip(")" + _QUOTES).endswith("*")
            tokens.append(Phrase((*words[:-1], words[-1] + "*" * prefix), quoted or prefix or len(words) > 1))
        tokens += [")"] * (0 if quoted else max(core.count(")") - core.count("("), 0))
    return _group(tokens[::-1], 0)


def _quote_provision(match: re.Match[str]) -> str:
    extra = max(match[1].count(")") - match[1].count("("), 0)
    return f'"{match[1]}" ' + ")" * extra


def _group(tokens: list[str | Phrase], depth: int) -> Group:
    """Parses tokens up to the closing bracket. `tokens` is a stack with the next token last, and is consumed."""
    clauses: list[tuple[Phrase | Group, ...]] = []
    excluded: list[Phrase | Group] = []
    operator, last_excluded = "AND", False
    while tokens:
        token = tokens.pop()
        if token == ")" and depth:
            break
        member = _group(tokens, depth + 1) if token == "(" and depth < DEEPEST else token
        if isinstance(member, str):
            operator = member if member in ("OR", "NOT") else operator
        elif isinstance(member, Group) and not member.clauses:
            excluded += member.excluded if operator != "NOT" else ()
        else:
            last_excluded = operator == "NOT" or (operator == "OR" and last_excluded)
            if last_excluded:
                excluded.append(member)
            else:
                clauses.append((*clauses.pop(), member) if operator == "OR" and clauses else (member,))
            operator = "AND"
    # A repeat changes no result, but the time of a search grows with the square of its words.
    distinct = dict.fromkeys(tuple(dict.fromkeys(clause)) for clause in clauses)
    return Group(tuple(distinct), tuple(dict.fromkeys(excluded)))

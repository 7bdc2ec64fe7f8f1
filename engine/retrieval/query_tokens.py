"""Cuts a search into operators, fields, words and references, and names the syntax that lexmap does not have."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from engine.languages.language import languages
from engine.languages.words import WORD, folded_words
from engine.retrieval.by_citation import respelt
from engine.retrieval.query_tree import Node, Phrase, QueryError
from engine.retrieval.references import find_references

FIELDS = ("title", "court", "year", "voice", "cites")
QUOTES = '"“”„«»'

_BEFORE, _AFTER = rf"(?<![^\s(){QUOTES}])", rf"(?![^\s(){QUOTES}])"
_SIGN = re.compile(
    rf"""[{QUOTES}](?P<quoted>[^{QUOTES}]*)[{QUOTES}]?(?P<star>\*)?
    | {_BEFORE}(?:(?:BUT\s+(?=NOT))?(?P<operator>AND|OR|NOT)|(?P<near>(?i:near|w)?/(?:[0-9]+|[spSP]))){_AFTER}
    | (?P<minus>(?<![^\s(])-(?=[\w(§\[{QUOTES}]))
    | (?<![^\s(-])(?P<field>(?i:{"|".join(FIELDS)})):(?P<space>\s*)""",
    re.VERBOSE,
)
_VALUE = re.compile(rf"\[?\d+\s+(?i:to|-|–|\.\.)\s+\d+\]?|[<>]=?\s*\d+|[^\s(){QUOTES}]+")
_PIECE = re.compile(r"[()]|[^\s()]+(?:\([^\s()]*\)[^\s()]*)*")

_USE_NEAR = "For words near each other, write /5 for five words, /s for one sentence or /p for one paragraph."
_USE_STAR = "The only wildcard is a * at the end of a word, as in discrimin*."
_UNKNOWN = {
    r"[^\W\d_]{2,}:\S*": f"The fields are {', '.join(name + ':' for name in FIELDS)}.",
    r"(?:O?NEAR|ADJ|AROUND|WITHIN|SAME)(?:[/:]?\d*|\(\d+\))|[/+](?:\d+|[a-z]+)|\+[0-9]{1,2}|\S*~\d+": _USE_NEAR,
    r"(?i:o?near|pre|adj|not)/\S*|[wW]/(?:[a-z]{3,})?|[a-z]{3,}/[0-9]{1,2}|(?i:atleast)\d+\S*": _USE_NEAR,
    r"\W*\*\S*|\S*\*+\w\S*|\S*\w[?!]+\w\S*|\S*\w~": _USE_STAR,
    r"&&|\|\|?|XOR|ANDNOT|![^\W\d]\S*": "Join words with AND, OR or NOT.",
    r"\S*\^[\d.]+": "Words cannot be weighted.",
}
"""Patterns for the syntax of other search engines, each with what to write here."""
_ENDS_IN_MARK = re.compile(r"\w+!")
_SENTENCE_WORDS = 4


class Token(NamedTuple):
    kind: str
    """One of "AND", "OR", "NOT", "(", ")", "near", "field" and "leaf"."""
    text: str
    node: Node | None = None
    """What a leaf searches for."""


class Tokens:
    """The tokens of one search.

    What looks like unknown syntax raises a `QueryError`. In a plain sentence it is more likely to be punctuation, so
    there it is read as words, and `notes` says so.
    """

    def __init__(self, typed: str) -> None:
        self._text = respelt(unicodedata.normalize("NFC", typed))
        self._is_sentence = _is_sentence(self._text)
        self.notes: list[str] = []
        self.all = list(self._cut())

    def _cut(self) -> Iterator[Token]:
        text, done, place = self._text, 0, 0
        while sign := _SIGN.search(text, place):
            place = sign.end()
            if sign["field"] and not self._is_field(sign):
                continue
            yield from self._plain(text[done : sign.start()])
            if sign["quoted"] is not None:
                yield from _quoted(sign["quoted"] + (sign["star"] or ""))
            elif sign["field"]:
                yield Token("field", name := sign["field"].lower())
                # A citation may have several words. Any other value ends at the first space.
                if name != "cites" and (value := _VALUE.match(text, place)):
                    yield Token("leaf", value[0].rstrip(",;?"), Phrase(folded_words(value[0]), exact=True))
                    place = value.end()
            else:
                yield Token("near" if sign["near"] else sign["operator"] or "NOT", sign[0])
            done = place
        yield from self._plain(text[done:])

    def _is_field(self, sign: re.Match[str]) -> bool:
        """With a space after its colon, it may be a word: "the question for the court: is it a tax?"."""
        name, before = sign["field"], self._text[: sign.start()].strip()
        if not sign["space"] and sign.end() < len(self._text):
            return True
        if self._is_sentence or (before and (name == "court" or not name.islower())):
            self.notes.append(f"“{name}:” was read as a word. For the field, put no space after the colon.")
            return False
        return True

    def _plain(self, stretch: str) -> Iterator[Token]:
        done = 0
        for start, end, node in find_references(stretch):
            yield from self._words(stretch[done:start])
            yield Token("leaf", stretch[start:end], node)
            done = end
        yield from self._words(stretch[done:])

    def _words(self, stretch: str) -> Iterator[Token]:
        for piece in _PIECE.findall(stretch):
            if piece in "()":
                yield Token(piece, piece)
                continue
            self._check(piece)
            if phrase := _phrase(piece, exact=False):
                yield Token("leaf", piece, phrase)

    def _check(self, piece: str) -> None:
        advice = next((advice for pattern, advice in _UNKNOWN.items() if re.fullmatch(pattern, piece)), "")
        if piece.endswith(":") or "://" in piece or (self._is_sentence and not advice):
            return
        if not advice and _ENDS_IN_MARK.fullmatch(piece):
            advice = _USE_STAR
        if advice and not self._is_sentence:
            raise QueryError(f"“{piece[:40]}” is not understood. {advice} Put it in quotes to search for its words.")
        if advice:
            self.notes.append(f"“{piece[:40]}” was read as plain words. {advice}")


def _quoted(text: str) -> Iterator[Token]:
    references = find_references(text)
    if len(references) == 1 and not WORD.search(text[: references[0].start] + text[references[0].end :]):
        yield Token("leaf", text, references[0].node)
    elif re.search(r"\*\W*\w", text):
        raise QueryError(f"The * within “{text[:40]}” is not understood. It can only end a phrase. {_USE_NEAR}")
    elif phrase := _phrase(text, exact=True):
        yield Token("leaf", text, phrase)


def _phrase(text: str, exact: bool) -> Phrase | None:
    if not (words := folded_words(text)):
        return None
    is_prefix = text.rstrip(" ,.;?").endswith("*")
    return Phrase((*words[:-1], words[-1] + "*" * is_prefix), exact or is_prefix or len(words) > 1)


def _is_sentence(text: str) -> bool:
    """Whether it reads as a question or a sentence, by its last mark or by its function words."""
    words = re.sub(f"[{QUOTES}][^{QUOTES}]*[{QUOTES}]?", " ", text).split()
    if len(words) > 1 and text.rstrip()[-1] in "?.":
        return True
    plain = [word.lower() for word in words if word not in ("AND", "OR", "NOT")]
    stops = max(sum(word in language.stop for word in plain) for language in languages().values())
    return len(plain) >= _SENTENCE_WORDS and stops >= 2

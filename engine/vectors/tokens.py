"""Texts as streams of word forms. Case, punctuation and stems are handled once per distinct token."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import compress, repeat

import numpy as np
import Stemmer

from engine.arrays import Array, Sparse, encode
from engine.formats.arrow import arrow_strings
from engine.languages.detection import evident_language
from engine.languages.language import languages
from engine.languages.patterns import lazy_pattern
from engine.languages.words import MARKS, with_words_apart

BREAK, STOP, LINK, NUMBER, WORD = range(5)
"""The kinds of form. Terms are made of words; a link may stand between two, and a number such as 95/46 alone."""
SEEN, SPELT, CLOSING, OPENED, NUMBERED, ALONE = range(6)
"""Columns of `Forms.usage`: all occurrences; those outside text in capitals; before a break; after a determiner;
before a number; after a determiner and before no word."""

LONGEST_WORD = 60
FEWEST_FUNCTION_WORDS = 0.18
QUOTATION_LEAD = 3
"""A passage is in another language than its document if it has this many more of that language's stop words."""
JOINERS = "-'"
_NUMBER_SIGNS = ("No", "Nos", "Nr")
_PIECE = lazy_pattern(rf"\n|\d+(?:/\d+)+|[^\W_][\w{MARKS}]*(?:(?:-|'(?!s\b))(?=[^\W\d_]))?|/(?<=\d/)[^\W\d]+|\S")
_NUMBER = re.compile(r"\d{1,4}/\d{2,4}")


@dataclass(frozen=True)
class Forms:
    """Distinct (spelling, language) pairs. A spelling keeps the hyphen or apostrophe that joins it to the next."""

    spellings: list[str]
    languages: list[str]
    stems: list[str]
    kinds: Array
    """For each form: `BREAK` (punctuation), `STOP`, `LINK` (a stop word such as "of"), `NUMBER` or `WORD`."""
    usage: Array
    """(forms, 6): how often each form occurs in each setting. The columns are `SEEN` to `ALONE`."""


@dataclass(frozen=True)
class Tokens:
    forms: Forms
    stream: Array
    """Indices of forms. Every text ends with a break."""
    offsets: Array
    """Text i is `stream[offsets[i]:offsets[i + 1]]`."""

    def texts_at(self, positions: Array) -> Array:
        """The number of the text in which each of these positions of the stream lies."""
        return np.repeat(np.arange(len(self.offsets) - 1, dtype=np.int32), np.diff(self.offsets))[positions]


def tokenise(texts: Sequence[str], text_languages: Sequence[str], stemming: bool) -> Tokens:
    """Tokenises texts, each in its stated language.

    A text with too few of that language's stop words, such as a foreign quotation, is read in the language that is
    detected for it.
    """
    # Capitals hide both acronyms and natural spelling, so such texts have no say in how a term is spelt.
    shouting = np.array([_in_capitals(text) for text in texts], bool)
    spellings, stream, offsets = _split([t.lower() if loud else t for t, loud in zip(texts, shouting, strict=True)])
    codes = _checked_languages(texts, text_languages, spellings, stream, offsets)
    names, of_text = np.unique(codes, return_inverse=True)
    lengths = np.diff(offsets)
    form_languages = [str(name) for name in names for _ in spellings]
    spellings *= len(names)
    if len(names) > 1:
        stream = stream + np.repeat((of_text * (len(spellings) // len(names))).astype(np.int32), lengths)
        used = np.bincount(stream, minlength=len(spellings)) > 0
        stream = (np.cumsum(used, dtype=np.int32) - 1)[stream]
        spellings, form_languages = list(compress(spellings, used)), list(compress(form_languages, used))
    stems, *traits = zip(*map(_analyse, spellings, form_languages, repeat(stemming)), strict=True)
    kinds, opens, numbers = np.array(traits[0], np.uint8), np.array(traits[1], bool), np.array(traits[2], bool)
    following, opened = kinds.take(stream[1:]), opens.take(stream[:-1])
    counted = (
        stream,
        stream[np.repeat(~shouting, lengths)],
        stream[:-1].compress(following == BREAK),
        stream[1:].compress(opened),
        stream[:-1].compress(numbers.take(stream[1:])),
        stream[1:-1].compress(opened[:-1] & (following[1:] != WORD)),
    )
    usage = np.stack([np.bincount(forms, minlength=len(stems)) for forms in counted], axis=1).astype(np.int32)
    forms = Forms(spellings, form_languages, list(stems), kinds, usage)
    return Tokens(forms, stream.astype(np.min_scalar_type(len(stems))), offsets)


def stem_patterns(entries: Sequence[str], language: str, stemming: bool) -> list[tuple[str, ...]]:
    """The stems that `tokenise` would give for each of these phrases in this language. Punctuation gives "" there."""
    stem = stemmer(language) if stemming else str
    patterns = []
    for entry in entries:
        words = [piece.rstrip(JOINERS) for piece in _PIECE.findall(_plain(entry).lower())]
        stems = " ".join(stem(word) if _is_token(word) else "" for word in words)
        patterns.append(tuple(stems.strip().split(" ")) if stems.strip() else ())
    return patterns


def spell(spellings: Sequence[str]) -> str:
    """Joins consecutive forms to text, with no space after a hyphen or an apostrophe."""
    return "".join(s if s[-1] in JOINERS else s + " " for s in spellings).rstrip(JOINERS + " ")


@cache
def stemmer(language: str) -> Callable[[str], str]:
    try:
        return Stemmer.Stemmer(language, 0).stemWord
    except KeyError:
        return str


def _in_capitals(text: str) -> bool:
    middle = max(len(text) // 2 - 100, 0)
    return len(text) > 30 and text[middle : middle + 200].isupper()


def _plain(text: str) -> str:
    return with_words_apart(text).replace("’", "'").replace("\u2011", "-").replace("\u2010", "-").replace("\u00ad", "")


def _split(texts: Sequence[str]) -> tuple[list[str], Array, Array]:
    """Distinct spellings, the stream of their indices, and where each text starts in it."""
    import pyarrow.compute as pc  # Late, since it is slow to import.

    encoded = [text.encode(errors="replace").replace(b"\n", b" . ") + b" ." for text in texts]
    split = pc.ascii_split_whitespace(arrow_strings(encoded))
    raw = split.values.dictionary_encode()
    distinct = _plain("\n".join([*raw.dictionary.to_pylist(), ""]))
    # A word cut off by a hyphen, as in "Justiz- und Polizeidepartement", gets a digit, which makes it a stop word.
    pieces = _PIECE.findall(distinct.replace("-\n", "0\n").replace("-,\n", "0\n"))
    spellings, piece_forms = encode(["\n", *pieces])
    piece_forms = piece_forms[1:]
    stops = np.flatnonzero(piece_forms == 0).astype(np.int32)
    sizes = np.diff(stops, prepend=np.int32(-1)) - 1
    tokens: Array = np.from_dlpack(raw.indices)
    counts = sizes.take(tokens)
    after = np.cumsum(counts, dtype=np.int32)
    stream = piece_forms.take(np.repeat(stops.take(tokens) - after, counts) + np.arange(counts.sum(), dtype=np.int32))
    firsts: Array = np.from_dlpack(split.offsets)
    return [".", *spellings[1:]], stream, np.concatenate([[0], after])[firsts]


def _checked_languages(
    texts: Sequence[str], stated: Sequence[str], spellings: list[str], stream: Array, offsets: Array
) -> list[str]:
    codes = [code if code in languages() else "" for code in stated]
    lowered = [spelling.rstrip(JOINERS).lower() for spelling in spellings]

    occurrences = Sparse((np.ones(len(stream), np.int32), stream, offsets.astype(np.int32)), (len(texts), len(lowered)))

    def count(test: Callable[[str], bool]) -> Array:
        flags = np.fromiter(map(test, lowered), bool, len(lowered))
        return occurrences @ flags.astype(np.int32)

    words = count(str.isalpha)
    for code in set(codes) - {""}:
        known = count(languages()[code].stop.__contains__)
        for text in np.flatnonzero((known < FEWEST_FUNCTION_WORDS * words) & (words > 20)).tolist():
            if stated[text] == code:
                codes[text] = evident_language(texts[text], lead=QUOTATION_LEAD) or code
    return codes


def _is_token(word: str) -> bool:
    return word[:1].isalnum() and len(word) <= LONGEST_WORD


@lru_cache(maxsize=150_000)
def _analyse(spelling: str, code: str, stemming: bool) -> tuple[str, int, bool, bool]:
    """A form's stem and kind, whether it is a determiner, and whether it begins a number."""
    word = spelling.rstrip(JOINERS).lower()
    kind = _kind(spelling, word, code)
    stem = "" if kind == BREAK else stemmer(code)(word) if stemming else word
    return stem, kind, word in languages()[code].determiners, spelling[0].isdigit() or spelling in _NUMBER_SIGNS


def _kind(spelling: str, word: str, code: str) -> int:
    if not _is_token(word):
        return BREAK
    if not word.isalpha() and any(map(str.isdigit, word)):
        return NUMBER if _NUMBER.fullmatch(word) else STOP
    language = languages()[code]
    if word in language.links:
        return LINK
    if word in language.stop or word in language.particles or (len(word) == 1 and spelling != "e-"):
        return STOP
    return WORD

"""Turns the bytes of a file into text."""

import codecs
import re
from contextlib import suppress
from functools import cache
from itertools import islice

from engine.languages.language import gather

WESTERN = "cp1252"
CODE_PAGES = [
    WESTERN, "cp1250", "cp1251", "cp1253", "cp1254", "cp1257", "iso8859_2", "mac_roman",
    "gb18030", "cp950", "cp932", "cp949",
]  # fmt: skip
"""What a file may be in if it is not Unicode. The last four are for Chinese, Japanese and Korean."""
SAMPLE_WORDS = 500
MIXED_WORD_COST = 0.1
"""A word in another language than most, such as a name, counts this much against a code page. A garbled one is 1."""

# The marks of UTF-32 come first, since one of them begins like UTF-16's.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_DECLARATION = re.compile(rb"(?i)<(?:\?xml[^<>]*?encoding|meta[^<>]*?charset)\s*=\s*[\"']?([\w-]+)")
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_BEYOND_ASCII = re.compile(rb"(?<!\S)[!-~]*+[\x80-\xff]\S{0,2000}")
_NEVER_TYPED = r"[\x80-\x9f\ufffd¨¯¸ˆˇ˘˙˚˛˜˝]"
"""Control characters and accents without a letter."""
# A sign between two letters belongs to the word, as in the garbled "S¹d", unless it is an apostrophe, dash or space.
_LETTER = r"[^\W\d_ªº¹²³µ¼½¾]"
_WORD = re.compile(rf"{_LETTER}+(?:[^\x00-\x7f\s‘’´“”–—…·\xad、。，：（）]+{_LETTER}+)*|{_NEVER_TYPED}")
# Catalan, Icelandic, Ukrainian and Serbian, and the East Asian scripts have no language file.
_OTHER_ALPHABETS = ["[a-zàçèéíïòóúü]", "[a-záæðéíóöúýþ]", "[а-яґєіїђјљњћџ]", r"[\u3000-\u9fff\uac00-\ud7af]"]


def decode(data: bytes, declared: str = "") -> str:
    """The text, with its line ends as they are. `declared` is the encoding to use for bytes that are not Unicode."""
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8-sig")
    return _utf8_with_stray_bytes(data) or data.decode(declared or _code_page(data), "replace")


def decode_markup(data: bytes) -> str:
    """`decode` for HTML and XML. UTF-8 overrules the declared encoding, which editors leave as it was."""
    match = _DECLARATION.search(data[:4096])
    return decode_declared(data, match[1].decode() if match else "")


def decode_declared(data: bytes, label: str) -> str:
    """`decode` for bytes whose markup or header names an encoding. The name may be unknown or wrong."""
    declared = ""
    with suppress(LookupError, ValueError):
        name = codecs.lookup(label).name
        # A declaration that could be read as ASCII is wrong if it names UTF-16 or EBCDIC, say.
        declared = name if b"<a b='c'>".decode(name, "replace") == "<a b='c'>" else ""
    if declared.startswith("iso2022"):
        # Such text has only bytes of ASCII, and so would pass for UTF-8.
        return data.decode(declared, "replace")
    # Browsers, too, read Latin-1 as Windows-1252.
    return decode(data, {"iso8859-1": WESTERN, "ascii": "", "utf-8": ""}.get(declared, declared))


def _utf8_with_stray_bytes(data: bytes) -> str:
    """The text if at least half of its non-ASCII is proper UTF-8, else "". The rest is read as Windows-1252."""
    text = data.decode("utf-8-sig", "surrogateescape")
    proper_and_ascii = len(data.decode("utf-8-sig", "ignore"))
    proper = proper_and_ascii - len(text.encode("ascii", "ignore"))
    if proper < len(text) - proper_and_ascii:
        return ""
    return _STRAY_BYTE.sub(lambda stray: stray[0].encode(errors="surrogateescape").decode(WESTERN, "replace"), text)


def _code_page(data: bytes) -> str:
    """charset-normalizer ranks the code pages, and the languages' alphabets correct it.

    By itself it confuses code pages that differ in a few letters, and reads "Peña" as "Peńa" even in a long text.
    Windows-1252 is by far the commonest, so another must fit clearly better.
    """
    sample = b" ".join(match[0] for match in islice(_BEYOND_ASCII.finditer(data), SAMPLE_WORDS))
    western = _misfit(sample, WESTERN)
    if western < 1:
        return WESTERN
    from charset_normalizer import from_bytes

    ranked = from_bytes(sample, cp_isolation=CODE_PAGES, threshold=1, preemptive_behaviour=False)
    best = min((match.encoding for match in ranked), key=lambda name: _misfit(sample, name), default=WESTERN)
    return best if _misfit(sample, best) < western / 2 else WESTERN


def _misfit(sample: bytes, code_page: str) -> float:
    """Counts the different words that no one alphabet spells, and those that the commonest alphabet does not."""
    words = {word for word in _WORD.findall(sample.decode(code_page, "replace")) if not word.isascii()}
    # A capital in the middle, as in "fŸr", shows a garbled word too.
    well_cased = [word for word in words if word[1:] == word[1:].lower() or word.isupper()]
    spelt = [set(filter(alphabet.fullmatch, well_cased)) for alphabet in _alphabets()]
    in_any = len(set().union(*spelt))
    return len(words) - in_any + MIXED_WORD_COST * (in_any - max(map(len, spelt)))


@cache
def _alphabets() -> list[re.Pattern[str]]:
    return [re.compile(f"{letter}+", re.IGNORECASE) for letter in gather("alphabet") + _OTHER_ALPHABETS]

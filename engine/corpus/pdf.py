"""PDF files with a text layer, without running heads, page numbers and line-end hyphens."""

import re
from collections import Counter

from engine.corpus.draft import Draft
from engine.corpus.plain import unwrap
from engine.errors import LexmapError

_EDGE = 4
"""The lines at the top and at the foot of a page among which running heads are looked for."""
_PAGE_NUMBER = re.compile(r"(?i)\W*(?:(?:page|seite|p\.|s\.)\s*)?(\d{1,4})(?:\s*(?:/|of|von|sur|de)\s*\d+)?\W*")
# PDFium joins a word that a hyphen broke at the end of a line, and leaves this sign in the hyphen's place.
_BROKEN_WORD = re.compile(r"(\w*)[\ufffe\x02]\s*(\w*)")
_LINE_END_HYPHEN = re.compile(r"(?<=[^\W\d])[-\xad] ?\n(?!(?:und|oder|and|or|bzw)\b)(?=[^\W\d])")


def read_pdf(data: bytes) -> Draft:
    pages = [[" ".join(line.split()) for line in page.splitlines() if line.strip()] for page in _page_texts(data)]
    if sum(len(line) for page in pages for line in page) < 5 * len(pages):
        raise LexmapError("no text layer: run OCR on it first")
    text = "\n".join(line for page in _without_running_heads(pages) for line in page)
    lengths = sorted(map(len, re.split(r"[\n\ufffe\x02]", text)))
    lines = _mend_words(_LINE_END_HYPHEN.sub("\ufffe", text)).split("\n")
    return Draft(unwrap([line.strip() for line in lines], lengths[len(lengths) * 3 // 4]))


def _page_texts(data: bytes) -> list[str]:
    import pypdfium2

    try:
        pdf = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        if "password" in str(error).lower():
            raise LexmapError("locked with a password: save a copy without it") from error
        raise LexmapError("a damaged PDF: download or save it again") from error
    try:
        texts = []
        for page in pdf:
            texts.append(page.get_textpage().get_text_range())
            page.close()
        return texts
    finally:
        pdf.close()


def _without_running_heads(pages: list[list[str]]) -> list[list[str]]:
    """Peel off the lines that recur at the edges of pages, and numbers that rise with the page."""

    def key(line: str, page: int) -> str:
        if number := _PAGE_NUMBER.fullmatch(line):
            return f"page {int(number[1]) - page}"
        # "Article 5" at the top of several pages is no running head, so only longer lines may differ in digits.
        return re.sub(r"\d+", "#", line) if len(line) > 14 else line

    edges = Counter(
        edge
        for number, page in enumerate(pages)
        for edge in {key(line, number) for line in page[:_EDGE] + page[-_EDGE:]}
    )
    # Odd and even pages, and the opinions within one judgment, each have their own head.
    least = 2 if len(pages) < 6 else 3
    running = {edge for edge, count in edges.items() if count >= least} | {"page 1"}
    kept = []
    for number, page in enumerate(pages):
        start, end = 0, len(page)
        while start < min(_EDGE, end) and key(page[start], number) in running:
            start += 1
        while end > max(start, len(page) - _EDGE) and key(page[end - 1], number) in running:
            end -= 1
        kept.append(page[start:end])
    return kept if any(kept) else pages


def _mend_words(text: str) -> str:
    """Drop the hyphen of a broken word, unless the document spells the word with one elsewhere."""
    compounds = set(re.findall(r"\b\w+-\w+", text.lower()))

    def mend(word: re.Match[str]) -> str:
        compound = f"{word[1]}-{word[2]}"
        named = word[2][:1].isupper() and not word[1].isupper()
        return compound if named or compound.lower() in compounds or word[2][:1].isdigit() else word[1] + word[2]

    return re.sub(r"\b" + _BROKEN_WORD.pattern, mend, text).replace("\ufffe", "").replace("\x02", "")

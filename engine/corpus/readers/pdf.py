"""Reads the text layer of PDF files, without running heads, page numbers and line-end hyphens."""

import re
from bisect import bisect_right
from collections import Counter
from itertools import accumulate

from engine.corpus.readers.plain import unwrap
from engine.corpus.structure.marked_text import MarkedText
from engine.errors import LexmapError
from engine.languages.language import any_pattern, any_word, gather

_EDGE = 4
"""The lines at the top and at the foot of a page among which running heads are looked for."""
_PAGE_NUMBER = re.compile(
    rf"(?i)\W*(?:{any_pattern('pages.page')}\s*)?(\d{{1,4}})(?:\s*(?:/|{any_pattern('pages.of')})\s*\d+)?\W*"
)
# PDFium joins a word that a hyphen broke at the end of a line, and leaves this sign in the hyphen's place.
_BROKEN_WORD = re.compile(r"(\w*)[\ufffe\x02]\s*(\w*)")
_LINE_END_HYPHEN = re.compile(rf"(?<=[^\W\d])[-\xad] ?\n(?!{any_word(gather('coordinators'))}\b)(?=[^\W\d])")
_SPACED_LINE = re.compile(r"(?m)^(?:[^\W\d] ){5}(?:\S{1,2} ){0,150}\S{1,2}$")


def read_pdf(data: bytes) -> MarkedText:
    pages = [[" ".join(line.split()) for line in page.splitlines() if line.strip()] for page in _page_texts(data)]
    if sum(len(line) for page in pages for line in page) < 5 * len(pages):
        raise LexmapError("no text layer: run OCR on it first")
    bodies = _without_running_heads(pages)
    text = "\n".join(line for page in bodies for line in page)
    lengths = sorted(map(len, re.split(r"[\n\ufffe\x02]", text)))
    lines = _close_up_letters(_mend_words(_LINE_END_HYPHEN.sub("\ufffe", text))).split("\n")
    marked = MarkedText(unwrap([line.strip() for line in lines], lengths))
    _mark_pages(marked, pages, bodies)
    return marked


def _mark_pages(marked: MarkedText, pages: list[list[str]], bodies: list[list[str]]) -> None:
    """Finds each paragraph's pages by counting letters and digits, which mending the lines leaves as they are."""
    page_ends = list(accumulate(sum(map(str.isalnum, "".join(body))) for body in bodies))
    start, before = 0, -1
    for index, line in enumerate(marked.lines):
        end = start + sum(map(str.isalnum, line))
        first, last = (min(bisect_right(page_ends, at), len(pages) - 1) for at in (start, max(start, end - 1)))
        head = pages[first][: pages[first].index(bodies[first][0])] if first != before and bodies[first] else []
        page = f"{first + 1}–{last + 1}" if last > first else str(first + 1)
        marked.mark(index, page=page, running_head="\n".join(head))
        start, before = end, first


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
    """Removes the lines that recur at the top or foot of pages, and numbers that rise with the page."""

    def key(line: str, page: int) -> str:
        """What stays the same from page to page in a running head or a page number."""
        if number := _PAGE_NUMBER.fullmatch(line):
            return f"page {int(number[1]) - page}"
        # "Article 5" at the top of several pages is no running head, so only longer lines may differ in digits.
        return re.sub(r"\d+", "#", line).strip("_") if len(line) > 14 else line

    edges = [{key(line, number) for line in page[:_EDGE] + page[-_EDGE:]} for number, page in enumerate(pages)]
    counts, least = Counter(edge for page in edges for edge in page), 2 if len(pages) < 6 else 3
    kept = []
    for number, page in enumerate(pages):
        # Odd and even pages, and the opinions within one judgment, each have their own head.
        nearby = set().union(*edges[max(0, number - 2) : number], *edges[number + 1 : number + 3])
        running = {edge for edge in nearby if counts[edge] >= least} | {"page 1", ""}
        start, end = 0, len(page)
        while start < min(_EDGE, end) and key(page[start], number) in running:
            start += 1
        while end > max(start, len(page) - _EDGE) and key(page[end - 1], number) in running:
            end -= 1
        kept.append(page[start:end])
    return kept if any(kept) else pages


def _close_up_letters(text: str) -> str:
    """Turns headings that are set with s p a c e d letters into words that the document uses elsewhere."""
    if not _SPACED_LINE.search(text):
        return text
    known = set(re.findall(r"\w\w+", text.lower())) | {"a"}

    def mend(line: re.Match[str]) -> str:
        letters = line[0].replace(" ", "")
        # best[n] is the cheapest split of the first n letters. A known word costs 1, and any other piece much more.
        best: list[tuple[int, list[str]]] = [(0, [])]
        for end in range(1, len(letters) + 1):
            pieces = ((best[start], letters[start:end]) for start in range(max(0, end - 30), end))
            best.append(
                min(
                    (cost + (1 if word.lower() in known else 4 + len(word)), [*words, word])
                    for (cost, words), word in pieces
                )
            )
        return re.sub(r" ([,.;:])", r"\1", " ".join(best[-1][1]))

    return _SPACED_LINE.sub(mend, text)


def _mend_words(text: str) -> str:
    """Drops the hyphen of a broken word, unless the document spells the word with one elsewhere."""
    compounds = set(re.findall(r"\b\w+-\w+", text.lower()))

    def mend(word: re.Match[str]) -> str:
        compound = f"{word[1]}-{word[2]}"
        named = word[2][:1].isupper() and not word[1].isupper()
        return compound if named or compound.lower() in compounds or word[2][:1].isdigit() else word[1] + word[2]

    return re.sub(r"\b" + _BROKEN_WORD.pattern, mend, text).replace("\ufffe", "").replace("\x02", "")

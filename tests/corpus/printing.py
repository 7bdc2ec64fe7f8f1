"""Writes small PDF files in which each piece of text has a given place and size."""

from textwrap import wrap
from typing import NamedTuple

TOP, LEFT, PITCH = 740, 90, 14


class Text(NamedTuple):
    """In Courier, whose characters are 0.6 times as wide as its size. `y` counts from the foot of the page."""

    x: float
    y: float
    words: str
    size: float = 10

    @property
    def end(self):
        return self.x + 0.6 * self.size * len(self.words)

    def raised(self, number):
        return Text(self.end, self.y + 0.4 * self.size, number, 0.6 * self.size)


def column(*paragraphs, x=LEFT, y=TOP, width=60, size=10, gap=0, indent=0):
    """The paragraphs, wrapped at `width` characters. One that has line breaks keeps them."""
    texts = []
    for paragraph in paragraphs:
        rows = paragraph.split("\n") if "\n" in paragraph else wrap(paragraph, width, initial_indent=" " * indent)
        for row in rows:
            texts.append(Text(x + 0.6 * size * (len(row) - len(row.lstrip())), y, row.lstrip(), size))
            y -= PITCH * size / 10
        y -= gap
    return texts


def pdf_of(pages, page_entries=b"", catalog_entries=b"", matrix=b"1 0 0 1 0 0"):
    """A page is a list of `Text`, and of bytes that go into its content as they are."""
    kids = b" ".join(b"%d 0 R" % (4 + 2 * number) for number in range(len(pages)))
    objects = [
        b"<</Type/Catalog/Pages 2 0 R%s>>" % catalog_entries,
        b"<</Type/Pages/Kids[%s]/Count %d>>" % (kids, len(pages)),
        b"<</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding/WinAnsiEncoding>>",
    ]
    for number, page in enumerate(pages):
        stream = b"\n".join([matrix + b" cm", *(item if isinstance(item, bytes) else _drawn(item) for item in page)])
        entries = b"/Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</F 3 0 R>>>>" + page_entries
        objects.append(b"<<%s/Contents %d 0 R>>" % (entries, 5 + 2 * number))
        objects.append(b"<</Length %d>>stream\n%s\nendstream" % (len(stream), stream))
    body = b"".join(b"%d 0 obj\n%s\nendobj\n" % item for item in enumerate(objects, start=1))
    return b"%PDF-1.4\n" + body + b"trailer<</Root 1 0 R>>\n%%EOF"


def _drawn(text):
    return b"BT /F %g Tf %g %g Td <%s> Tj ET" % (text.size, text.x, text.y, text.words.encode("cp1252").hex().encode())

"""Reads a Word file from its XML, without the code that wrote it."""

import io
import zipfile
from typing import NamedTuple

from lxml import etree

W = {"w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main"}
HOSTILE = '</w:t><w:fldSimple w:instr="DDEAUTO x"/> & { INCLUDETEXT "c:\\\\x" } \x13PAGE\x14\x15 \x00\x1b=1+1'
HOSTILE_AS_TEXT = '</w:t><w:fldSimple w:instr="DDEAUTO x"/> & { INCLUDETEXT "c:\\\\x" } PAGE =1+1'
"""With one space for each run of control characters and spaces."""


class Paragraph(NamedTuple):
    style: str
    text: str
    footnote: str


class Opened:
    def __init__(self, data):
        archive = zipfile.ZipFile(io.BytesIO(data))
        self.parts = {
            name: etree.fromstring(archive.read(name)) for name in archive.namelist() if name.endswith(".xml")
        }
        notes = {note.get(f"{{{W['w']}}}id"): _text(note).strip() for note in self.find("//w:footnotes/w:footnote")}
        self.paragraphs = [
            Paragraph(
                one.xpath("string(w:pPr/w:pStyle/@w:val)", namespaces=W),
                _text(one),
                "".join(notes[id] for id in one.xpath(".//w:footnoteReference/@w:id", namespaces=W)),
            )
            for one in self.find("//w:body/w:p")
        ]

    def find(self, path):
        return [found for part in self.parts.values() for found in part.xpath(path, namespaces=W)]

    def texts(self, *styles):
        return [paragraph.text for paragraph in self.paragraphs if paragraph.style in styles]

    def fields(self):
        """The names of all fields, such as PAGE."""
        return {code.split()[0] for code in self.find("//w:instrText/text() | //w:fldSimple/@w:instr")}

    def quotations(self):
        """A commentary's quotations, each without its marks and with its source."""
        pairs = zip(self.paragraphs, self.paragraphs[1:], strict=False)
        return [(quote.text[1:-1], source.text) for quote, source in pairs if source.style == "Source"]


def _text(element):
    return "".join(piece.text or "\t" for piece in element.xpath(".//w:r/w:t | .//w:r/w:tab", namespaces=W))

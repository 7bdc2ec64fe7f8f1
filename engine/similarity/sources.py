"""The tree of a file or document: from its XML, or from the structure that a reader recognised in it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path, PurePath

from engine.amendments.compared import Compared, read_bytes
from engine.corpus.document import Block, Document
from engine.errors import LexmapError
from engine.similarity.markup import TEXT, xml_tree
from engine.similarity.tags import Tags, load_tags
from engine.similarity.tree import Tree

HEADING = "heading"

_UNWRAPPED_PARTS = ("article", "body")
_NUMBERED = {"article": "article", "annex": "annex", "recitals": "recital"}
"""The label of a numbered block in each part. In other parts it is "paragraph"."""
_BELOW_HEADINGS = 1 << 30


def read_tree(path: Path, *, raw: bool = False, attributes: bool = False, tags: Tags | None = None) -> Tree:
    return file_tree(str(path), read_bytes(path), raw=raw, attributes=attributes, tags=tags)


def file_tree(name: str, data: bytes, *, raw: bool = False, attributes: bool = False, tags: Tags | None = None) -> Tree:
    """The tree of a file in any format. Any error names the file."""
    with _about(name):
        if _is_xml(name, data):
            return xml_tree(data, raw=raw, attributes=attributes, tags=tags)
    return document_tree(Compared.read(name, data).document, raw=raw, tags=tags)


def _is_xml(name: str, data: bytes) -> bool:
    """A file named ".xml" is taken at its word, even if it has no text or its tags are those of HTML."""
    if PurePath(name).suffix.lower() == ".xml":
        return True
    from engine.corpus.readers.source import Source  # Late, since the readers are slow to import.
    from engine.corpus.readers.table import reader_for

    return reader_for(Source(name, (data,))).name == "XML"


def document_tree(document: Document, *, raw: bool = False, tags: Tags | None = None) -> Tree:
    """The tree of a document: from its XML if it has any, else from the blocks that its reader recognised."""
    with _about(document.file):
        if document.xml:
            return xml_tree(document.xml, raw=raw, tags=tags)
        return block_tree(document.blocks, document.text)


@contextmanager
def _about(file: str) -> Iterator[None]:
    try:
        yield
    except LexmapError as error:
        raise LexmapError(f"{file}: {error}") from error


def block_tree(blocks: Sequence[Block], text: str = "") -> Tree:
    """Builds a tree from blocks: parts, then divisions, then articles or numbered paragraphs, then headings and text.

    The labels are those that the shipped tags give to XML, so that an act in HTML is near the same act in XML.
    """
    tree = Tree(text=text, has_structure=len({block.number for block in blocks if block.number}) > 1)
    path = [(tree.add("document", 0), -1)]
    """The open nodes, each with the heading level that closes it."""

    def close(level: int) -> None:
        while path[-1][1] >= level:
            tree.ends[path.pop()[0]] = end

    def begin(name: str, level: int) -> None:
        close(level)
        path.append((tree.add(_label(name), len(path), name, block.start), level))

    part, number, end = "", "", 0
    for block in blocks:
        if block.part != part:
            close(0)
            part, number = block.part, ""
            if part not in _UNWRAPPED_PARTS and not (part == "annex" and block.number):
                begin(part, 0)
        if block.number and block.number != number:
            begin(_NUMBERED.get(part, "paragraph"), 0 if part == "annex" else block.level or _BELOW_HEADINGS)
        elif block.level and not (block.number and tree.labels[-1] == HEADING):
            begin("division", block.level)
        elif not block.number:
            close(_BELOW_HEADINGS)
        number, end = block.number, block.end
        tree.add(HEADING if block.level else TEXT, len(path), start=block.start, end=end)
    close(0)
    tree.ends[0] = end
    return tree


@cache
def _label(name: str) -> str:
    return load_tags().role(name)

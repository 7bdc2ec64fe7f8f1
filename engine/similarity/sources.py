"""Trees from XML, raw or prepared, and from the structure that a reader recognised in any other document."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path, PurePath

from engine import limits
from engine.corpus.document import Block, Document
from engine.corpus.xml import Element, local_name, parse_xml
from engine.errors import LexmapError
from engine.similarity.tags import DROP, INLINE, UNWRAP, Tags, load_tags
from engine.similarity.tree import Tree

TEXT, HEADING = "text", "heading"

_NOT_XML = (".html", ".htm", ".xhtml", ".pdf", ".docx", ".txt", ".md")
_BESIDE_TEXT = frozenset({UNWRAP, "amendment", "item", "table"})
"""Some vocabularies put these inside the sentence that leads up to them, and others after it."""
_UNWRAPPED_PARTS = ("article", "body")
_NUMBERED = {"article": "article", "annex": "annex", "recitals": "recital"}
"""What a number stands for in each part. Elsewhere it is a paragraph's."""
_BELOW_HEADINGS = 1 << 30


def read_tree(path: Path, *, raw: bool = False, attributes: bool = False, tags: Tags | None = None) -> Tree:
    if path.stat().st_size > limits.FILE_BYTES:
        raise LexmapError(f"{path}: larger than {limits.FILE_BYTES // limits.MEGABYTE} MB: split the file")
    return file_tree(str(path), path.read_bytes(), raw=raw, attributes=attributes, tags=tags)


def file_tree(name: str, data: bytes, *, raw: bool = False, attributes: bool = False, tags: Tags | None = None) -> Tree:
    """A file is taken for XML unless its name says otherwise. A refusal names the file."""
    if PurePath(name).suffix.lower() in _NOT_XML:
        from engine.corpus.reading import read

        documents, skipped = read(name, (data,))
        if not documents:
            raise LexmapError(f"{name}: {skipped[0].reason}")
        return document_tree(documents[0], raw=raw, tags=tags)
    with _about(name):
        return xml_tree(data, raw=raw, attributes=attributes, tags=tags)


def document_tree(document: Document, *, raw: bool = False, tags: Tags | None = None) -> Tree:
    """From its XML if it has any, else from the structure that its reader recognised."""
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


def xml_tree(data: bytes, *, raw: bool = False, attributes: bool = False, tags: Tags | None = None) -> Tree:
    """With `raw`, every element under its own name, as in the paper. Otherwise prepared as `tags` says.

    With `attributes`, each is a leaf before the element's children, in the order of their names.
    """
    return _XmlWalk(None if raw else tags or load_tags(), attributes).read(parse_xml(data))


class _XmlWalk:
    def __init__(self, tags: Tags | None, attributes: bool) -> None:
        self.tags, self.attributes = tags, attributes
        self.role = cache(tags.role) if tags else lambda tag, parent: tag
        self.tree = Tree()
        self.pieces: list[str] = []
        self.length = 0

    def read(self, root: Element) -> Tree:
        # One wrapper too many would shift every depth, so the tree starts at the first element that is more.
        while self.role(local_name(root), "") == UNWRAP and not self._has_text(root):
            kept = [child for child in root if self.role(local_name(child), local_name(root)) != DROP]
            if len(kept) != 1:
                break
            root = kept[0]
        name = local_name(root)
        label = self.role(name, "")
        self._node(root, name, self.tags.noun(name) if self.tags and label in (DROP, INLINE, UNWRAP) else label, 0)
        self.tree.text = "".join(self.pieces)
        return self.tree

    def _node(self, element: Element, name: str, label: str, depth: int) -> None:
        node = self.tree.add(label, depth, name, self.length)
        if self.attributes:
            for key, value in sorted((key.rpartition("}")[2], value) for key, value in element.items()):
                start = self.length
                self._write(f"{value} ")
                self.tree.add(f"@{key}", depth + 1, start=start, end=self.length)
        self._inside(element, name, depth + 1)
        self.tree.ends[node] = self.length

    def _inside(self, element: Element, name: str, depth: int) -> None:
        self._write(element.text)
        if not len(element):
            return
        running = _has_own_text(element)
        for child in element:
            tag = local_name(child)
            role = self.role(tag, name)
            # Within running text a tag may fall inside a word. Anywhere else, or if empty like <br/>, it parts words.
            space = "" if child.text and (role == INLINE or (running and role != UNWRAP)) else " "
            self._write(space)
            if role == UNWRAP:
                self._set_text_apart(child, tag)
            if role == INLINE or (role == UNWRAP and not self._has_text(child)):
                self._inside(child, tag, depth)
            elif role != DROP:
                self._node(child, tag, TEXT if role == UNWRAP else role, depth)
            self._write(space + (child.tail or ""))

    def _set_text_apart(self, element: Element, name: str) -> None:
        """If text and blocks alternate in an element, put each stretch of text in an element of its own."""
        blocks = [self.role(local_name(child), name) in _BESIDE_TEXT for child in element]
        if not any(blocks) or not self._has_text(element):
            return
        children, stretch = list(element), element.makeelement(TEXT)
        stretch.text, element.text = element.text, None
        element.insert(0, stretch)
        for child, is_block in zip(children, blocks, strict=True):
            if is_block:
                stretch = element.makeelement(TEXT)
                stretch.text, child.tail = child.tail, None
                child.addnext(stretch)
            else:
                stretch.append(child)

    def _has_text(self, element: Element) -> bool:
        return _has_own_text(element) or any(
            self.role(local_name(child), local_name(element)) == INLINE and self._has_text(child) for child in element
        )

    def _write(self, text: str | None) -> None:
        if text:
            self.pieces.append(text)
            self.length += len(text)


def _has_own_text(element: Element) -> bool:
    if element.text and not element.text.isspace():
        return True
    return any(child.tail and not child.tail.isspace() for child in element)


def block_tree(blocks: Iterable[Block], text: str = "") -> Tree:
    """Parts hold divisions, which hold articles or numbered paragraphs, which hold headings and text.

    The labels are those that the shipped tags give to XML, so that an act in HTML is near the same act in XML.
    """
    label = cache(load_tags().role)
    tree = Tree(text=text)
    path = [(tree.add("document", 0), -1)]
    """The open nodes, each with the heading level that closes it."""

    def close(level: int) -> None:
        while path[-1][1] >= level:
            tree.ends[path.pop()[0]] = end

    def begin(name: str, level: int) -> None:
        close(level)
        path.append((tree.add(label(name), len(path), name, block.start), level))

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

"""The tree of an XML file: raw, or prepared so that vocabularies can be compared."""

from functools import cache

from engine.formats.xml import Element, parse_xml
from engine.similarity.tags import DROP, INLINE, UNWRAP, Tags, load_tags
from engine.similarity.tree import Tree

TEXT = "text"

_GENERIC = "hcontainer"
"""Akoma Ntoso's element for any other division, whose attribute `name` says which."""
_BESIDE_TEXT = frozenset({UNWRAP, "amendment", "item", "table"})
"""Roles that some vocabularies put inside the sentence that leads up to them, and others after it."""


def xml_tree(data: bytes, *, raw: bool = False, attributes: bool = False, tags: Tags | None = None) -> Tree:
    """Parses XML into a tree. With `raw`, every element keeps its own name, as in the paper; else `tags` applies.

    With `attributes`, each attribute becomes a leaf before the element's children, in the order of their names.
    """
    return _Walk(None if raw else tags or load_tags(), attributes).read(parse_xml(data))


class _Walk:
    """Builds a tree and its text in one pass over the elements."""

    def __init__(self, tags: Tags | None, attributes: bool) -> None:
        self.tags, self.attributes = tags, attributes
        self.tree = Tree()
        self.pieces: list[str] = []
        self.length = 0

        @cache
        def name_and_role(tag: str, parent: str) -> tuple[str, str]:
            name = _local(tag)
            return name, tags.role(name, parent) if tags else name

        self.name_and_role = name_and_role

    def read(self, root: Element) -> Tree:
        name, role = self.name_and_role(root.tag, "")
        # An extra wrapper would shift every depth, so the tree starts at the first element that is not a mere wrapper.
        while role == UNWRAP and not self._has_text(root, name):
            kept = [child for child in root if self.name_and_role(child.tag, name)[1] != DROP]
            if len(kept) != 1:
                break
            root = kept[0]
            name, role = self.name_and_role(root.tag, "")
        self._node(root, name, self.tags.noun(name) if self.tags and role in (DROP, INLINE, UNWRAP) else role, 0)
        self.tree.text = "".join(self.pieces)
        return self.tree

    def _node(self, element: Element, name: str, label: str, depth: int) -> None:
        node = self.tree.add(label, depth, name, self.length)
        if self.attributes:
            for key, value in sorted((_local(str(key)), str(value)) for key, value in element.items()):
                start = self.length
                self._write(f"{value} ")
                self.tree.add(f"@{key}", depth + 1, start=start, end=self.length)
        # An element may hold its words itself, or in a single paragraph: the tree is the same.
        while len(element) == 1 and not self._has_text(element, name):
            tag, role = self.name_and_role(element[0].tag, name)
            if role != UNWRAP:
                break
            element, name = element[0], tag
            if self._has_text(element, name):
                self._set_text_apart(element, name)
        self._inside(element, name, depth + 1)
        self.tree.ends[node] = self.length

    def _inside(self, element: Element, name: str, depth: int) -> None:
        running = False
        if text := element.text:
            self._write(text)
            running = not text.isspace()
        for child in element:
            tag, role = self.name_and_role(child.tag, name)
            if tag == _GENERIC and self.tags:
                role = self.tags.roles.get(child.get("name", "").lower(), role)
            tail = child.tail or ""
            running = running or bool(tail.strip())
            # Within running text a tag may fall inside a word. Anywhere else, or if empty like <br/>, it parts words.
            space = "" if (role == INLINE or (running and role != UNWRAP)) and child.text else " "
            self._write(space)
            if role == UNWRAP and self._has_text(child, tag) and not self._set_text_apart(child, tag):
                self._node(child, tag, TEXT, depth)
            elif role in (INLINE, UNWRAP):
                self._inside(child, tag, depth)
            elif role != DROP:
                self._node(child, tag, role, depth)
            self._write(space + tail)

    def _set_text_apart(self, element: Element, name: str) -> bool:
        """If text and blocks alternate in an element, wraps each stretch of text in a new child and returns True."""
        blocks = [self.name_and_role(child.tag, name)[1] in _BESIDE_TEXT for child in element]
        if not any(blocks):
            return False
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
        return True

    def _has_text(self, element: Element, name: str) -> bool:
        """Whether the element has text of its own, or in its inline children."""
        if (element.text or "").strip():
            return True
        for child in element:
            tag, role = self.name_and_role(child.tag, name)
            if (child.tail or "").strip() or (role == INLINE and self._has_text(child, tag)):
                return True
        return False

    def _write(self, text: str) -> None:
        self.pieces.append(text)
        self.length += len(text)


def _local(name: str) -> str:
    return name.rpartition("}")[2]

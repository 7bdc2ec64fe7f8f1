"""The one XML parser: it loads no DTD and no external entity, and keeps to the stated limits."""

import re
from html.entities import html5
from typing import Any

from lxml import etree

from engine import limits
from engine.errors import LexmapError
from engine.formats.encoding import decode_markup

Element = etree._Element


def parse_xml(data: bytes) -> Element:
    """The root element, free of comments, processing instructions and entity references."""
    refuse_too_many_elements(data)
    parser = etree.XMLParser(
        encoding="utf-8", resolve_entities=False, load_dtd=False, no_network=True, remove_comments=True, remove_pis=True
    )
    try:
        root = etree.fromstring(decode_markup(data).lstrip().encode(), parser)
    except etree.XMLSyntaxError as error:
        if "depth" in error.msg:
            raise LexmapError(f"XML nested more than {limits.XML_DEPTH} deep: flatten it") from error
        raise LexmapError(f"not well-formed XML ({' '.join(error.msg.split())}): export it again") from error
    _spell_out_entities(root)
    return root


def refuse_too_many_elements(markup: bytes) -> None:
    """Counts tags before a tree is built, since the tree is what takes the memory."""
    if len(markup) > limits.XML_ELEMENTS and markup.count(b"<") - markup.count(b"</") > limits.XML_ELEMENTS:
        raise LexmapError(f"more than {limits.XML_ELEMENTS:,} elements: split the file")


def local_name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _spell_out_entities(root: Element) -> None:
    """Replaces the entities that the file itself declares as plain text, and the standard ones such as `&mdash;`."""
    references: list[Any] = list(root.iter(etree.Entity))
    if not references:
        return
    dtd: Any = root.getroottree().docinfo.internalDTD
    declared = {entity.name: entity.content for entity in dtd.iterentities()} if dtd else {}
    for reference in references:
        text = declared.get(reference.name) or html5.get(f"{reference.name};", " ")
        # Expanding only short plain text keeps a small file from swelling.
        reference.tail = (text if re.fullmatch(r"[^<&]{1,200}", text) else " ") + (reference.tail or "")
    etree.strip_elements(root, etree.Entity, with_tail=False)

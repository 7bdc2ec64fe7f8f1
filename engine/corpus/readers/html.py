"""Reads web pages. On those of EUR-Lex and Curia, CSS classes show the parts. On others, only headings are marked."""

import re
from functools import lru_cache
from itertools import islice

from lxml import etree

from engine.corpus.readers.lists import write_number
from engine.corpus.readers.markup import BLOCK, INLINE, SKIP, Role, Span, flatten
from engine.corpus.readers.sites import without_site
from engine.corpus.structure.marked_text import ARTICLE_LEVEL, MarkedText
from engine.errors import LexmapError
from engine.formats.xml import Element, refuse_too_many_elements
from engine.languages.patterns import lazy_pattern

_INLINE_TAGS = (
    "a abbr acronym b bdi bdo big cite code data del dfn em font i img ins kbd label mark nobr q s samp small span "
    "strike strong sub time tt u var wbr"
)
_SKIPPED_TAGS = "title script style template svg iframe xml"
_CONTROL_TAGS = "nav select button noscript dialog"
_LONGEST_MENU_ITEM = 200
_TAGS = {
    **dict.fromkeys(_INLINE_TAGS.split(), INLINE),
    **dict.fromkeys(_SKIPPED_TAGS.split(), SKIP),
    **{f"h{level}": Role(level=level) for level in range(1, 7)},
    **dict.fromkeys(_CONTROL_TAGS.split(), Role(meaning="control")),
    "sup": Role("inline", meaning="raised"),
}
# The CSS classes of EUR-Lex and Curia, without their "oj-" or "coj-" prefix.
_CLASSES = {
    "index": Role(part="keywords"),
    "sum-title-1": Role(meaning="caption"),
    "signaturecase": Role(meaning="signatures"),
    **{f"title-grseq-{level}": Role(level=level) for level in range(1, 6)},
    "ti-art": Role(part="article", level=ARTICLE_LEVEL),
    "title-article-norm": Role(part="article", level=ARTICLE_LEVEL),
    "title-annex-1": Role(part="annex", level=1),
    "ti-grseq-1": Role(level=2),
    "ti-section-1": Role(level=3),
    "no-parag": Role("inline", meaning="label"),
    "C71Indicateur": Role(part="keywords"),
    "S71Indicateur": Role(part="keywords"),
    "C01Introduction": Role(part="keywords"),
    "S40Titre": Role(part="summary", level=1),
    "C03MotCle": Role(part="summary"),
    "C02MotClenumerote": Role(part="summary"),
    "C11ObjetIntroduction": Role(part="issue", level=1),
    "C75Debutdesmotifs": Role(part="grounds", level=1),
    **{f"C0{level + 3}Titre{level}": Role(level=level + 1) for level in range(1, 5)},
    "C41DispositifIntroduction": Role(part="operative"),
    "C09DispositifIntroduction": Role(part="operative", level=1),
    "bglang": SKIP,
    "bgtool": SKIP,
    "linkToTop": SKIP,
}
# The anchors of the old layout, and the ids that European Legislation Identifiers give to subdivisions.
_ANCHORS = {"SM": "summary", "MO": "grounds", "CO": "costs", "DI": "operative"}
_IDS = {"pbl_": Role(part="preamble"), "fnp_": Role(part="body"), "anx_": Role(part="annex")}
_LIST_STYLE = lazy_pattern(r"list-style(?:-type)?\s*:\s*([\w-]+)")
_LIST_STYLES = {
    "decimal": "decimal", "lower-roman": "i", "upper-roman": "I", "lower-alpha": "a", "upper-alpha": "A",
    "lower-latin": "a", "upper-latin": "A",
}  # fmt: skip
_POINT = Role(meaning="point")
# The parser would drop what follows the end of the body.
_PAGE_END = re.compile(rb"</(?:body|html|BODY|HTML)\s*>")
# The Court of Justice sets each paragraph in a table, with its number in a cell of its own. These tags are most of a
# page's elements and say nothing, so neighbouring cells and tables are made one before the page is parsed.
_LAYOUT = rb"""(?:\s++(?:width|border|cellspacing|cellpadding|valign)="[\w%]*+")*+\s*+/?>\s*+"""
_NEXT_CELL = re.compile(rb"</p>\s*+</td>\s*+<td%s(?=<p[ >])" % _LAYOUT)
_NEXT_TABLE = re.compile(rb"</tr>\s*+</table>\s*+<table%s(?:<col%s)++<tr>\s*+<td%s" % (_LAYOUT, _LAYOUT, _LAYOUT))
_NEXT_POINT = re.compile(rb"""</td>\s*+</tr><tr><td>(?=<p class="[\w -]*+" id="point)""")
# Indented markup has a link on a line of its own, which would put a space before the comma that follows it.
_INDENT_BEFORE_STOP = re.compile(rb"(</(?:a|span|i|em)>)\r?\n[ \t]++(?=[,;)]|\.(?![ .]?[.\d]))")
_INDENT_AFTER_BRACKET = re.compile(rb"\(\r?\n[ \t]++(?=<(?:a|span|i|em)[ >])")
_INLINE_TAG = re.compile(rf"(?i)</?(?:{_INLINE_TAGS.replace(' ', '|')})\b[^<>]*>".encode())
_BLOCK_TAG = re.compile(rf"(?i)</?(?!(?:{_SKIPPED_TAGS.replace(' ', '|')})\b)[a-z][^<>]*>".encode())


def read_html(text: str) -> MarkedText:
    root = _parse(text)
    if root is None:
        return MarkedText([])
    title = " ".join((root.findtext(".//title") or "").split())
    content = _content(root, text)
    _number_lists(content, text)
    etree.strip_tags(content, "col", "colgroup", "tbody")
    lines, spans = flatten(content, _role)
    marked = MarkedText(lines)
    for span in spans:
        if span.start < len(lines) and (span.role.part or span.end > span.start):
            marked.mark(span.start, span.role.part, level=span.role.level if span.end > span.start else 0)
    _mark_numbered_judgment(marked, spans)
    if title.startswith("EUR-Lex"):
        marked.metadata["celex"] = title
    elif " " in title and not re.search(r"\.\w{3,4}$", title):
        marked.title = title
    return marked


def _parse(text: str) -> Element | None:
    # EUR-Lex escapes "&" twice in places.
    data = _PAGE_END.sub(b"", text.encode()).replace(b"&amp;amp;", b"&amp;")
    data = _NEXT_TABLE.sub(b"</tr><tr><td>", _NEXT_CELL.sub(b"</p>", data))
    data = _NEXT_POINT.sub(b"", data)
    data = _INDENT_AFTER_BRACKET.sub(b"(", _INDENT_BEFORE_STOP.sub(rb"\1", data))
    refuse_too_many_elements(data)
    # The text is decoded already, so whatever charset the page declares is overruled.
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    root = etree.fromstring(data, parser)
    if any("depth" in error.message for error in parser.error_log):
        # Tags that are never closed nest until the parser gives up on the rest of the page.
        root = etree.fromstring(_BLOCK_TAG.sub(b"<br>", _INLINE_TAG.sub(b"", data)), parser)
    return root


def _content(root: Element, text: str) -> Element:
    """The element that holds the document, without the site around it."""
    if "ocumentView" in text:
        if (document := root.find(".//div[@id='document1']")) is not None:
            return document
        if root.find(".//div[@id='errorDocumentView']") is not None:
            raise LexmapError("a EUR-Lex error page with no document in it: download the document again")
    return without_site(root)


def _number_lists(root: Element, text: str) -> None:
    """Writes the numbers that a browser sets before the items of a list, unless a style sheet may change them."""
    lists = list(root.iter("ol"))
    is_unstyled = lists and "stylesheet" not in text and "list-style" not in text
    for items in lists:
        stated = _LIST_STYLE.search(items.get("style", ""))
        format = _LIST_STYLES.get(stated[1], "none") if stated else items.get("type", "")
        is_stated = format or items.get("start") or items.find("li[@value]") is not None
        if format == "none" or items.get("reversed") is not None or not (is_stated or is_unstyled):
            continue
        number = int(start) - 1 if (start := items.get("start", "").strip(". ")).isdecimal() else 0
        for item in items.iterchildren("li"):
            number = int(value) if (value := item.get("value", "").strip(". ")).isdecimal() else number + 1
            label = write_number(number, format)
            if not re.match(rf"\s*[(\[]?{label}[.)\]]", "".join(map(str, islice(item.itertext(), 4)))):
                item.text = f"{label}. {item.text or ''}"


def _role(element: Element) -> Role:
    tag = element.tag
    role = _role_by_class(tag, element.get("class"))
    if role is INLINE:
        if tag == "a" and (part := _ANCHORS.get(element.get("name", ""))):
            return Role(part=part)
    elif role is BLOCK and (name := element.get("id")):
        return _POINT if name.startswith("point") else _IDS.get(name[:4], role)
    elif role.meaning == "raised":
        # A footnote's number stands apart from its word, unlike the "er" of "1er".
        return Role("inline", text=" ") if "".join(map(str, element.itertext())).isdigit() else INLINE
    elif role.meaning == "control":
        if (parent := element.getparent()) is not None and _TAGS.get(parent.tag, BLOCK).level:
            return INLINE  # The heading of a section that can be folded is a button.
        # A menu or button with long text in it was never closed, and holds the document.
        return BLOCK if any(len(text.strip()) > _LONGEST_MENU_ITEM for text in element.itertext()) else SKIP
    elif role.meaning == "label":
        element.tail = f" {element.tail or ''}"
    return role


@lru_cache(maxsize=1024)
def _role_by_class(tag: str, classes: str | None) -> Role:
    for name in (classes or "").split():
        role = _CLASSES.get(name.removeprefix("coj-").removeprefix("oj-"))
        if role and (tag == "p" or not role.part):
            return role
    return _TAGS.get(tag, BLOCK)


def _lines_from(element: Element, row: Element) -> int:
    """How many lines a table's row has from this element on."""
    rest = [element]
    while element is not row:
        rest += element.itersiblings()
        element = next(element.iterancestors())
    return sum(len(flatten(each, _role)[0]) for each in rest)


def _mark_numbered_judgment(marked: MarkedText, spans: list[Span]) -> None:
    """Marks the parts that have no CSS class, by where they stand beside the numbered paragraphs and keywords."""
    points = [span for span in spans if span.role.meaning == "point"]
    for point in points:
        if point.end > point.start and (number := point.element.get("id", "").removeprefix("point")).isdecimal():
            # The ids may count a list's items too. A printed number that is higher than its id is a misprint.
            printed = (point.element.text or "").strip().removesuffix(".")
            is_behind = printed.isdecimal() and len(printed) <= len(number) and int(printed) < int(number)
            marked.mark(point.start, number=printed if is_behind else number)
    if points:
        first = points[0].start
        captions = [span.start for span in spans if span.role.meaning == "caption" and first - 4 < span.start < first]
        marked.mark(min(captions, default=first), "grounds", level=int(bool(captions)))
        for span in spans:
            if span.role.meaning == "caption" and span.start > first and span.end > span.start:
                marked.mark(span.start, level=1)
        row = next(points[-1].element.iterancestors("tr"), None)
        if row is not None and any(span.role.meaning == "signatures" for span in spans):
            marked.mark(points[-1].start + _lines_from(points[-1].element, row), "operative")
    grounds = marked.start_of("grounds")
    keywords = [span.end for span in spans if span.role.part == "keywords" and span.end < (grounds or 0)]
    if keywords:
        marked.mark(max(keywords), "parties")
    if grounds is not None:
        # Articles in a judgment are quoted ones.
        marked.marks = {line: mark for line, mark in marked.marks.items() if mark.part not in ("article", "annex")}

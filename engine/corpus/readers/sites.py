"""Finds the document in a page that was saved from a website, and takes the site's menus and footers out of it."""

import re
from collections import Counter
from functools import lru_cache

from lxml import etree

from engine.formats.xml import Element

_LANDMARKS = {
    "navigation", "banner", "contentinfo", "complementary", "search", "dialog", "alertdialog", "menu", "menubar",
    "toolbar",
}  # fmt: skip
"""The ARIA roles of what stands around a page's content."""
_AROUND = ("header", "footer", "aside")
_NAMED = re.compile(
    r"""(?: (?:site|page|main|global|top|left|right|pre)?[-_]?(?:footer|sidebar|nav|navbar|navigation|menu)
          | (?:site|global)[-_]?header | .*--sidebar | breadcrumbs? | pagination | skip-?links?
          | sr-only | visually-?hidden
          | cookies?[-_]?(?:banner|bar|consent|notice|popup).* | (?:social|share)[-_](?:links|buttons|icons|bar)
        )""",
    re.VERBOSE | re.IGNORECASE,
)
"""A whole class or id by which sites call the same things. A contract may well have a section "share-capital"."""
_CONTAINERS = ("div", "ul", "ol", "form", "section", "nav", "main", "article", *_AROUND)
_DIGIT = re.compile(r"\d")
_WRAPPERS = {"li", "td", "tr", "tbody", "span", "b", "strong", "font", "small", "dd", "dt"}
_MOST_FURNITURE = 0.5
"""An element with more of the page's text than this holds the document, whatever it is called."""
_FEWEST_LINKS = 3
_length = etree.XPath("string-length(normalize-space())")


def without_site(root: Element) -> Element:
    """The element that holds the document. What belongs to the site within it is emptied."""
    furniture = _link_lists(root)
    # Most pages of official journals have no site around them, which shows in their few containers.
    if not (furniture or any(map(_shows_a_site, root.iter(*_CONTAINERS)))):
        return root
    etree.strip_elements(root, "script", "style", "svg", "template", with_tail=False)
    furniture += filter(_is_furniture, root.iter(etree.Element))
    # A long menu may outweigh a short document, so links do not count.
    most = _MOST_FURNITURE * _unlinked_length(root)
    for element in furniture:
        if _unlinked_length(element) <= most and not _holds_notes(element):
            element.clear(keep_tail=True)  # type: ignore[call-arg]
    for path in ("//main | //*[@role='main']", ".//article"):
        root = _narrowed(root, path)
    return root


def _shows_a_site(element: Element) -> bool:
    return element.tag in ("nav", "main", "article") or element.get("role") == "main" or _is_furniture(element)


def _is_furniture(element: Element) -> bool:
    if element.get("role") in _LANDMARKS or "mso-hide:all" in element.get("style", ""):
        return True
    if element.tag in _AROUND:
        # Within the content, a header has the title and a footer the signatures. So has one without links outside it.
        is_inside = next(element.iterancestors("main", "article", "section", "blockquote"), None) is not None
        return not is_inside and (element.tag != "header" or element.find(".//a[@href]") is not None)
    return _is_named_so(element.get("class")) or _is_named_so(element.get("id"))


@lru_cache(maxsize=1024)
def _is_named_so(names: str | None) -> bool:
    return any(map(_NAMED.fullmatch, (names or "").split()))


def _link_lists(root: Element) -> list[Element]:
    """The elements that are little but links. Links with digits do not count, since those cite cases and notes."""
    counts, lengths = Counter[Element](), Counter[Element]()
    for link in root.iter("a"):
        text = "".join(map(str, link.itertext())) if len(link) else link.text or ""
        if not _DIGIT.search(text) and link.get("href"):
            holder = next((above for above in link.iterancestors() if above.tag not in _WRAPPERS), root)
            counts[holder] += 1
            lengths[holder] += len(" ".join(text.split())) + 3
    return [
        holder
        for holder, count in counts.items()
        if count >= _FEWEST_LINKS and lengths[holder] > 0.9 * _text_length(holder)
    ]


def _holds_notes(element: Element) -> bool:
    names = (f"{inner.get('class')} {inner.get('id')} {inner.get('role')}" for inner in element.iter(etree.Element))
    return any("footnote" in name or "endnote" in name for name in names)


def _narrowed(scope: Element, path: str) -> Element:
    """The element at this path that has most of the text and the main heading, if there is one."""
    found = [element for element in scope.xpath(path) if isinstance(element, Element)]  # type: ignore[union-attr]
    if not found:
        return scope
    best = max(found, key=_text_length)
    others = sum(_text_length(element) for element in found if best not in (element, *element.iterancestors()))
    has_heading = best.find(".//h1") is not None or scope.find(".//h1") is None
    # Several articles of some length are those of a statute.
    is_single = others < _text_length(best) / 10
    return best if has_heading and is_single and _text_length(best) > 0.5 * _text_length(scope) else scope


def _text_length(element: Element) -> float:
    return float(_length(element))  # type: ignore[arg-type]


def _unlinked_length(element: Element) -> float:
    return _text_length(element) - sum(_text_length(link) for link in element.iter("a") if link.get("href"))

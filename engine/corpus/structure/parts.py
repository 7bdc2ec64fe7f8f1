"""Finding the parts, numbers and headings of a document by its wording."""

import re

from engine.corpus.structure.acts import mark_act
from engine.corpus.structure.judgments import mark_judgment
from engine.corpus.structure.marked_text import MarkedText
from engine.languages.language import any_pattern, gather

_PAGE_HEAD = re.compile(
    rf"(?i){any_pattern('pages.head')}\W*|\||EUR-Lex - \S+ - [A-Z]{{2}}(?: - EUR-Lex)?|\S+\.xml"
    r"|\d{5}[A-Z]{1,2}\d{4}_[A-Z]{2}"
)
_PAGE_FOOT = gather("pages.foot")


def recognise(marked: MarkedText) -> None:
    """Remove page furniture and complete the marks that the format gave. Other texts stay one body."""
    lines = marked.lines
    furniture = {index for index, line in enumerate(lines[:5]) if _PAGE_HEAD.fullmatch(line)}
    if lines and lines[-1] in _PAGE_FOOT:
        furniture.add(len(lines) - 1)
    marked.drop(furniture)
    marked.join_list_markers()
    if not marked.lines or not (mark_judgment(marked) or mark_act(marked)):
        marked.keep_only_levels()
    elif not marked.at(0).part:
        marked.mark(0, "title")

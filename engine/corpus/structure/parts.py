"""The general rules that find a document's parts, numbers and headings, whatever its format or jurisdiction."""

from engine.corpus.structure.acts import mark_act
from engine.corpus.structure.contracts import mark_contract
from engine.corpus.structure.judgments import mark_judgment
from engine.corpus.structure.marked_text import MarkedText


def mark_by_wording(marked: MarkedText) -> None:
    """Completes the marks that the reader gave. Any text but a judgment, a contract or an act stays one body."""
    marked.join_list_markers()
    if not marked.lines or not (mark_judgment(marked) or mark_contract(marked) or mark_act(marked)):
        marked.keep_only_levels()
    elif not marked.at(0).part:
        marked.mark(0, "title")

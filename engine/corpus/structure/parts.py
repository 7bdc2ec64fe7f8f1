"""Finding the parts, numbers and headings of a document by its wording."""

from engine.corpus.structure.acts import mark_act
from engine.corpus.structure.judgments import mark_judgment
from engine.corpus.structure.marked_text import Draft
from engine.languages import set_phrases


def recognise(draft: Draft) -> None:
    """Remove page furniture and complete the marks that the format gave. Other texts stay one body."""
    lines = draft.lines
    furniture = {index for index, line in enumerate(lines[:5]) if set_phrases.PAGE_HEAD.fullmatch(line)}
    if lines and lines[-1] in set_phrases.PAGE_FOOT:
        furniture.add(len(lines) - 1)
    draft.drop(furniture)
    draft.join_list_markers()
    if not draft.lines or not (mark_judgment(draft) or mark_act(draft)):
        draft.keep_only_levels()
    elif not draft.at(0).part:
        draft.mark(0, "title")

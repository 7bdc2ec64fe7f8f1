"""Word's own footnotes, which it numbers and sets at the foot of the page. python-docx has none."""

from typing import Any, NamedTuple

from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import XmlPart

from engine.formats.word.runs import Text, element, run_of, text_run
from engine.formats.word.styles import FOOTNOTE_NUMBER

_SEPARATORS = {"-1": "separator", "0": "continuationSeparator"}
"""Word keeps the lines above the footnotes as two footnotes of their own, under these ids."""


class Footnote(NamedTuple):
    """A piece of a paragraph. Its number stands there, and its text at the foot of the page."""

    text: str


class Footnotes:
    """The part of a file that holds its footnotes."""

    def __init__(self, document: Any, style_ids: dict[str, str]) -> None:
        self._style_ids = style_ids
        self._root, named = element("footnotes"), element("footnotePr")
        for id, kind in _SEPARATORS.items():
            self._append(element("footnote", type=kind, id=id), run_of(element(kind)))
            named.append(element("footnote", id=id))
        document.settings.element.xpath("w:compat")[0].addprevious(named)
        part = XmlPart(PackURI("/word/footnotes.xml"), CONTENT_TYPE.WML_FOOTNOTES, self._root, document.part.package)
        document.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)

    def add(self, footnote: Footnote) -> Any:
        """Stores the footnote, and returns the run that refers to it."""
        id, raised = str(len(self._root) - len(_SEPARATORS) + 1), self._style_ids[FOOTNOTE_NUMBER]
        number, words = run_of(element("footnoteRef"), raised), text_run(Text(f" {footnote.text}"))
        self._append(element("footnote", id=id), number, words)
        return run_of(element("footnoteReference", id=id), raised)

    def _append(self, footnote: Any, *runs: Any) -> None:
        paragraph = element("p")
        paragraph.style = self._style_ids["footnote text"]
        paragraph.extend(runs)
        footnote.append(paragraph)
        self._root.append(footnote)

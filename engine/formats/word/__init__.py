"""Writes Word files, for every export that makes one. `engine.corpus.readers.office` reads them.

    file = WordFile("Changes to the lease")
    file.heading("Clause 4")
    file.paragraph("Rent is due within ", Text("30", change="deleted"), Text("14", change="inserted"), " days.")
    file.paragraph("“Time is of the essence.”", Footnote("Lease, cl. 4.2."), style="Quote")
    data = file.to_bytes()

A string is always written as text. It never becomes markup, a field or a link.
"""

from engine.formats.word.file import WordFile
from engine.formats.word.footnotes import Footnote
from engine.formats.word.runs import Change, Text

__all__ = ["Change", "Footnote", "Text", "WordFile"]

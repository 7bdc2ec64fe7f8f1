"""A document as every reader returns it: its text once, and structure as ranges of that text."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

PARTS = (
    "title", "keywords", "summary", "parties", "issue", "grounds", "costs", "operative",
    "preamble", "recitals", "article", "annex", "body", "opinion", "clause", "closing", "notes",
)  # fmt: skip
FORMAL_PARTS = [PARTS.index(part) for part in ("parties", "costs", "closing")]
"""Where judges, agents and formulas are at home."""
HEADING_PARTS = [PARTS.index(part) for part in ("title", "keywords")]
"""Where authors and editors name the subject."""
VOICES = ("", "court", "facts", "parties", "law", "separate")
"""Who speaks; "" if that is unknown. Saved runs hold positions in this and in `PARTS`, so add only at the end."""


class Block(NamedTuple):
    """One paragraph or heading: `text[start:end]`."""

    start: int
    end: int
    part: str
    number: str = ""
    """The pinpoint that the block falls under: "12" in grounds or recitals, "8a" in an article, "II" in an annex."""
    level: int = 0
    """0 for running text. A heading has its depth, from 1, so that chapters hold sections and sections articles."""
    voice: str = ""
    """One of `VOICES`."""
    page: str = ""
    """In a PDF, the printed page number, else the file's own: "7", or "7–8" for a paragraph that runs over pages."""
    speaker: str = ""
    """Whose words they are, as a citation adds it: "Alder, J., dissenting", "submissions of the Government"."""


PARALLEL = "parallel"
"""The kind of a citation that is a second identifier of the case just before it, as in "C-131/12, EU:C:2014:317"."""


class Citation(NamedTuple):
    """A reference to a case or an act, at `text[start:end]`."""

    start: int
    end: int
    kind: str
    """Either "case", "legislation" or `PARALLEL`."""
    name: str
    """The usual short form, such as "C-274/96" or "Directive 95/46/EC"."""
    target: str
    """What is cited, as a scheme and an identifier: "celex:61996CJ0274".

    Where a code is cited by its sections, the section follows a #, as in "de-law:BGB#242".
    """
    pin: str = ""
    """The paragraph or provision within it, if the reference names one: "§ 97", "para 12", "Abs. 2 Satz 1"."""
    date: str = ""
    """The date or year of a cited decision, where its number alone may also be that of another decision."""

    @property
    def work(self) -> str:
        """The target without its section: the identifier of the cited document."""
        return self.target.partition("#")[0]

    @property
    def section(self) -> str:
        return self.target.partition("#")[2]

    @property
    def is_alias(self) -> bool:
        """Whether it has no words of its own, and only gives a second target for the citation that ends here."""
        return self.start == self.end


@dataclass(frozen=True, slots=True)
class Document:
    file: str
    """Relative to the source folder, with forward slashes: "1996/a.html", "cases.zip/b.pdf", "rows.csv#3"."""
    title: str
    text: str
    """NFC. The blocks in order, with one newline between two."""
    blocks: tuple[Block, ...]
    language: str
    """ISO 639-1, or "" if it cannot be told."""
    metadata: dict[str, str] = field(default_factory=dict)
    """Where known: date (ISO), year, type, court, number, parties, celex, ecli; and the further columns of a row."""
    citations: tuple[Citation, ...] = ()
    fingerprint: str = ""
    """Equal for duplicates, also across formats."""
    xml: bytes | None = None
    """For XML, the markup as one well-formed UTF-8 document with no DTD."""
    stated: dict[str, Any] = field(default_factory=dict)
    """What the file says of itself, before any inference.

    The keys are "title", "metadata", "parts" (whether it marks any) and "running_heads" (by the index of a block).
    """
    title_candidates: tuple[str, ...] = ()
    """If the title is only a guess, the lines that may be it. A collection takes the first that few others share."""


class Skipped(NamedTuple):
    file: str
    reason: str


class Segment(NamedTuple):
    """`text[start:end]`, within one part."""

    start: int
    end: int
    part: str
    numbers: str = ""
    """The paragraph or article numbers that it spans: "12" or "12–15"."""
    voice: str = ""

"""A line of print with its place on the page. The text layer and OCR both give these."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import attrgetter


@dataclass(slots=True, eq=False)
class Line:
    """It may be only a piece of a row, such as a number in the margin. Places are in points, from the top left."""

    text: str
    left: float
    right: float
    bottom: float
    size: float
    """The height of its type, from the ascenders to the descenders."""
    page: int = 0
    """The index of its page in the file."""
    number: str = ""
    """The number that stands beside it in the margin."""
    opens: bool = False
    """Whether it surely begins a paragraph."""
    has_cells: bool = False
    """Whether it was put together from pieces that stand far apart, as in a table."""
    follows_removed: bool = False
    """Whether a page number or a rule stood just above it, so that the gap there means nothing."""

    @property
    def width(self) -> float:
        return self.right - self.left

    def is_beside(self, other: "Line") -> bool:
        """Whether the two stand in one row, which they do if they share half the height of the smaller."""
        shared = min(self.bottom, other.bottom) - max(self.bottom - self.size, other.bottom - other.size)
        return 2 * shared > min(self.size, other.size)

    def shares_width_with(self, other: "Line") -> bool:
        return self.left < other.right and other.left < self.right


Paragraph = list[Line]


def rows_of(lines: Iterable[Line]) -> list[list[Line]]:
    """The rows from top to bottom, each from left to right."""
    rows: list[list[Line]] = []
    for line in sorted(lines, key=attrgetter("bottom")):
        if rows and line.bottom - rows[-1][0].bottom < line.size and line.is_beside(rows[-1][0]):
            rows[-1].append(line)
            rows[-1].sort(key=attrgetter("left"))
        else:
            rows.append([line])
    return rows


def text_of(row: Sequence[Line]) -> str:
    return " ".join(line.text for line in row)


def usual_size(lines: Sequence[Line]) -> float:
    """The median size of type, among the lines that are long enough to be running text if there are any."""
    sizes = sorted([line.size for line in lines if len(line.text) > 30] or [line.size for line in lines])
    return sizes[len(sizes) // 2] if sizes else 0

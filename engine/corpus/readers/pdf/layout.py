"""What the eye sees between two lines: a gap, an indent, a line that stops short, or another size of type."""

from collections import defaultdict
from itertools import pairwise
from statistics import median

from engine.corpus.readers.pdf.lines import Line

_GAP = 1.16
"""Lines that are this many times further apart than usual have a gap between them."""
_REACH = 10
"""The margins beside a line are told from this many lines before and after it."""


class Layout:
    """A document's lines in reading order. Each method compares the line at an index with the one before it."""

    def __init__(self, lines: list[Line]) -> None:
        self.lines = lines
        self.width = sorted(line.width for line in lines)[len(lines) * 9 // 10]
        """Of a full line."""
        self._letter_width = median(map(_letter_width, lines[:: len(lines) // 200 + 1]))
        self._steps = [0.0, *(_step(before, line) for before, line in pairwise(lines))]
        # Lines that go on with a sentence show how far apart those of one paragraph are.
        by_page = defaultdict(list)
        for (before, line), step in zip(pairwise(lines), self._steps[1:], strict=True):
            if step and line.text[0].islower() and before.width > 0.7 * self.width:
                by_page[line.page].append(step)
        within = [step for steps in by_page.values() for step in steps]
        self._spacing = median(within) if within else min(filter(None, self._steps), default=1)
        self._page_spacing = {page: median(steps) for page, steps in by_page.items() if len(steps) > 4}

    def turns(self, at: int) -> bool:
        """Whether the line begins a page or a column, so that no gap can be seen before it."""
        return not self._steps[at]

    def has_gap(self, at: int, lines_so_far: int = 1) -> bool:
        """A paragraph may have a spacing of its own. `lines_so_far` counts its lines before this one."""
        usual = self._page_spacing.get(self.lines[at].page, self._spacing)
        if lines_so_far > 1 and self._steps[at - 1]:
            usual = max(self._steps[at - 1], 1)
        return self._steps[at] > _GAP * usual

    def had_room(self, at: int, is_sure: bool) -> bool:
        """Whether the line's first word would have fitted on the line before. `is_sure` asks for room to spare."""
        before, line = self.lines[at - 1], self.lines[at]
        word = (len(line.text.partition(" ")[0]) + 1) * line.width / len(line.text)
        reach = before.right + 1.2 * word + (0.12 * self.width if is_sure else before.size)
        is_spread = _letter_width(before) > 1.6 * self._letter_width  # It is the row of a form or table.
        if is_spread or reach - before.left < 0.45 * self.width:
            return True
        around = (other for other in self.lines[max(0, at - _REACH) : at + _REACH] if other.page == before.page)
        if all(other.right < reach for other in around if other.shares_width_with(before)):
            return False
        # A quotation has a margin of its own.
        block = self._block(at - 1)
        if len(block) < (2 if is_sure else 3) or max(other.width for other in block) < 0.6 * self.width:
            return True
        return reach < sorted(other.right for other in block)[len(block) * 3 // 4]

    def changes_size(self, at: int) -> bool:
        sizes = self.lines[at - 1].size, self.lines[at].size
        return max(sizes) > 1.25 * min(sizes)

    def hangs(self, at: int, lines_so_far: int) -> bool:
        """Whether the line sticks out to the left of the paragraph so far, as the number of the next item does."""
        before, line = self.lines[at - 1], self.lines[at]
        return lines_so_far > 1 and not self.turns(at) and line.left < before.left - line.size / 2

    def is_indented(self, at: int, lines_so_far: int) -> bool:
        """Whether the line begins further in or out than the lines that continue a paragraph."""
        before, line = self.lines[at - 1], self.lines[at]
        if lines_so_far > 1 and not self.turns(at):
            return abs(line.left - before.left) > line.size / 2
        if at + 1 == len(self.lines) or self.turns(at + 1) or self.has_gap(at + 1):
            return False
        following = self.lines[at + 1]
        indent = line.left - following.left
        return indent > line.size / 2 or (indent < -line.size / 2 and following.text[0].islower())

    def _block(self, at: int) -> list[Line]:
        """The lines around this one with no gap between them."""
        start, end = at, at + 1
        while start > max(0, at - _REACH) and not (self.turns(start) or self.has_gap(start)):
            start -= 1
        while end < min(len(self.lines), at + _REACH) and not (self.turns(end) or self.has_gap(end)):
            end += 1
        return self.lines[start:end]


def _letter_width(line: Line) -> float:
    return line.width / len(line.text) / line.size


def _step(before: Line, line: Line) -> float:
    """How far a line is below the one before it, in sizes of type. 0 if it begins a page or a column."""
    step = (line.bottom - before.bottom) / max(line.size, before.size)
    return step if step > 0.5 and line.page == before.page and not line.follows_removed else 0

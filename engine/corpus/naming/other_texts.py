"""Names a document that no rule knows, or whose name no rule found."""

import re

from engine.corpus.naming.captions import case_name
from engine.corpus.naming.dates import date_after, date_alone
from engine.corpus.naming.head import Facts, Head, shorten
from engine.languages.language import any_pattern
from engine.languages.patterns import lazy_pattern

NOT_TITLE = lazy_pattern(rf"(?i)\(?{any_pattern('titles.not_title')}|https?://|[^:]{{1,20}}:$")
"""The start of a masthead or a stamp, an address on the web, or a label without a value."""
_TOP_LINES = 8
_CANDIDATES = 4


def describe_other(head: Head) -> Facts:
    """Only a date at the very top is taken for its own, and only in the title, after a label or alone."""
    top = "\n".join(head.lines[:_TOP_LINES])
    date = date_after("dates.decided", top, head) or date_alone(top, head)
    title = head.marked.title or ("" if head.lines[0].endswith(".") else head.lines[0][:100])
    return {"title": case_name(head), "date": date or date_after("dates.dated", title, head)}


def title_candidates(head: Head) -> list[str]:
    """The title that the file states, and the first lines that have words and are no masthead. It may be empty."""
    lines = dict.fromkeys([head.marked.title, *head.title])
    wordy = [line for line in lines if re.search(r"[^\W\d]{2}", line) and not NOT_TITLE.match(line)]
    wordy.sort(key=lambda line: not re.search(r"[^\W\d]{4}", line))
    return [shorten(line) for line in wordy[:_CANDIDATES]]

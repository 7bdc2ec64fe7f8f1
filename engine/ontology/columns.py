"""Which column of a table holds what. Files and pasted rows go by the same headers."""

import re
from collections.abc import Iterable, Mapping, Sequence

HEADERS = {
    "concept": (
        "concept", "concepts", "concept name", "preferred term", "preferred label", "prefLabel", "descriptor",
        "term", "terms", "name",
    ),
    "synonyms": (
        "synonyms", "synonym", "synonym(s)", "alternative terms", "alternative term", "alternative labels",
        "alternative label", "alternative names", "altLabel", "altLabels", "aliases", "variants", "used for",
    ),
    "broader": (
        "broader", "broader concept", "broader concepts", "broader term", "broader terms", "parent", "parents",
        "parent concept", "parent concepts", "parent term", "parent terms",
    ),
    "weight": ("weight", "weights", "weighting"),
    "rule": ("rule", "rules"),
}  # fmt: skip
"""Each field of a concept, and the headers that it goes by, best first."""
LISTS = ("synonyms", "broader")
"""The fields that several columns may share, as in "Synonyms (EN)" and "Synonyms (DE)"."""

# A remark in brackets or a closing number does not change what a column holds, but "(%)" changes what a weight means.
_REMARK = re.compile(r"\([^%)]*\)|\[[^%\]]*\]|\d+\s*$")


def find_columns(headers: Sequence[str]) -> dict[str, list[str]]:
    """For each field, the headers of the columns that hold it. Only those in `LISTS` can have more than one."""
    found = {}
    for field, known in HEADERS.items():
        fitting = dict.fromkeys(header for name in known for header in headers if _key(header) == _key(name))
        found[field] = list(fitting)[: None if field in LISTS else 1]
    return found


def unused_columns(columns: Mapping[str, list[str]], rows: Iterable[Mapping[str, str]]) -> list[str]:
    """The headers of the columns that hold something, but no field. `columns` is from `find_columns`."""
    used = {header for headers in columns.values() for header in headers}
    return list(dict.fromkeys(header for row in rows for header, cell in row.items() if cell and header not in used))


def _key(header: str) -> str:
    return re.sub(r"[^\w%]|_", "", _REMARK.sub("", header).casefold())

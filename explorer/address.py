"""The whole view, as the URL's query string holds it.

A view flows one way: click -> URL -> render. Nothing else remembers where the user is, so Back, reload and a
pasted link all work.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any
from urllib.parse import parse_qs, urlencode

from engine.errors import LexmapError

FILTER = "filter."
"""A filter on the column `court` is the parameter `filter.court`, repeated for each accepted value."""

ORDERS = ("relevance", "date", "newest", "authority")
WAYS = ("words", "meaning", "both")

_NUMBERS = ("at", "cited", "citers", "page", "since", "until")
_PATH = re.compile(r"(\([0-9]{1,4},[0-9]{1,4}\))*")


@dataclass(frozen=True)
class Address:
    tab: str = ""
    """The open tab; empty for the role's first."""
    run: str = ""
    """The run's id or name; empty for the current run."""
    map: str = ""
    """Which of the run's maps: "points", or else the subject map."""
    language: str = ""
    """The code of the language for titles and labels; empty for the collection's commonest."""
    within: str = ""
    """A unit of the other map. Only the text that lies in it is in view."""
    path: str = ""
    """The chosen unit; empty for the whole collection."""
    section: str = ""
    """The open section of the unit panel, such as "passages"."""
    sort: str = ""
    """The order of the unit panel's lists: one of `ORDERS`, or empty for the first of them."""
    page: int = 1
    label: str = ""
    desk: str = ""
    """Set to "reading" or "notes" while a person's reading list or notes are shown instead of the unit."""
    query: str = ""
    by: str = ""
    """How the query is searched: one of `WAYS`, or empty for the first of them."""
    like: str = ""
    """The key of a list of marked passages, to which the ranking is fitted."""
    marked: str = ""
    """Set to "relevant" or "irrelevant" while the passages with that mark are listed instead of the ranking."""
    draft: str = ""
    """The key of a pasted text. The text itself stays out of the URL, and so out of the browser's history."""
    document: str = ""
    pane: str = ""
    """The open pane of the document panel, such as "profile"; empty for the text."""
    at: int | None = None
    """The offset in the document's text to scroll to."""
    cited: int | None = None
    """The offset of the paragraph whose citations the pane "cited" lists."""
    citers: int | None = None
    """The page of that list."""
    colour: str = ""
    since: int | None = None
    until: int | None = None
    filters: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    extra: Mapping[str, str] = field(default_factory=dict)
    """Every other parameter, for the views that have their own."""

    @classmethod
    def parse(cls, search: str | None) -> "Address":
        known: dict[str, Any] = {}
        filters, extra = {}, {}
        for name, values in parse_qs((search or "").removeprefix("?")).items():
            if name.startswith(FILTER):
                filters[name.removeprefix(FILTER)] = tuple(values)
            elif name in _NUMBERS:
                known[name] = _number(name, values[-1])
            elif name in _SINGLE:
                known[name] = values[-1]
            else:
                extra[name] = values[-1]
        for name in ("path", "within"):
            known[name] = path = known.get(name, "").replace(" ", "")
            if not _PATH.fullmatch(path):
                raise LexmapError(f"“{path[:40]}” in this link is not a unit's path. Paths look like (6,1)(2,2).")
        if known.get("map", "subjects") not in ("subjects", "points"):
            raise LexmapError("“map” in this link should be “subjects” or “points”.")
        if known.get("sort", ORDERS[0]) not in ORDERS:
            raise LexmapError(f"“sort” in this link should be one of {', '.join(ORDERS)}.")
        if known.get("by", WAYS[0]) not in WAYS:
            raise LexmapError(f"“by” in this link should be one of {', '.join(WAYS)}.")
        known["by"] = known.get("by", "").removeprefix(WAYS[0])
        return cls(**known, filters=filters, extra=extra)

    @property
    def needs_both_maps(self) -> bool:
        return bool(self.within) or self.section == "across" or self.pane == "subjects"

    def href(self, **changes: Any) -> str:
        """The query string of this view with some parameters changed. None, or an empty value, removes one."""
        chosen = {name: getattr(self, name) for name, default in _SINGLE.items() if getattr(self, name) != default}
        filters = {FILTER + name: values for name, values in self.filters.items()}
        merged = {**chosen, **filters, **self.extra, **changes}
        return "?" + urlencode({k: v for k, v in merged.items() if v not in (None, "")}, doseq=True, safe="(),")


_SINGLE = {f.name: f.default for f in fields(Address) if f.name not in ("filters", "extra")}


def _number(name: str, text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text):
        raise LexmapError(f"“{name}” in this link should be a whole number. Check that the link was copied in full.")
    return int(text)

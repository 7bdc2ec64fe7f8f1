"""An address looked up in the workspace: what all of Explore's pieces draw from."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import Any

from engine.annotations.marks import Mark, marks
from engine.arrays import Array
from engine.browsing.authority import Standing, by_authority
from engine.browsing.crossing import carried
from engine.browsing.descriptions import find_document
from engine.browsing.filters import Mask, as_mask, masked, select
from engine.browsing.highlights import Marker, Span, term_marker
from engine.browsing.orders import in_order
from engine.browsing.overlays import all_of
from engine.browsing.passages import Ranking, each_work_once, evidence, ranked, typical
from engine.browsing.regions import Region, regions
from engine.browsing.units import Unit, find_label, show, unit_rows
from engine.errors import LexmapError
from engine.pipeline.meaning import model_folder
from engine.retrieval.by_meaning import MeaningHits, search
from engine.retrieval.by_subject import SubjectMatches
from engine.retrieval.full_text import Hits
from engine.retrieval.query_tree import QueryError
from engine.som.paths import format_path, parse_path
from engine.workspace.documents import DocumentInfo
from engine.workspace.workspace import Run
from explorer.address import FILTER, ORDERS, WAYS, Address
from explorer.context import Context
from explorer.point_maps import PointsPending
from explorer.views.explore import marking, pasted_text
from explorer.views.page import Piece, draw_again_when_ready

CHOSEN = ("run", "within", "path", "query", "by", "draft", "like", "marked", "since", "until", FILTER)
"""The parameters that decide which passages are in view."""

NO_DOCUMENT: dict[str, Any] = dict.fromkeys(("document", "pane", "at", "cited", "citers"))
NO_FILTERS: dict[str, Any] = dict.fromkeys((FILTER, "since", "until", "page"))


def to_unit(path: str) -> dict[str, Any]:
    """The changes to the address that open a unit. The search and the filters stay."""
    return {"path": path or None, "label": None, "page": None, "desk": None, **NO_DOCUMENT}


class ViewState:
    """The view of one request. Each property asks the engine when it is first used."""

    def __init__(self, context: Context, address: Address) -> None:
        self.context, self.address = context, address
        self.run = context.run(address).in_language(address.language)
        self._maps: dict[str, list[Unit]] = {}
        self._refusal = ""

    @property
    def noun(self) -> str:
        """What a unit of the map is: "subject" or "point"."""
        return self.run.settings.map.removesuffix("s")

    @cached_property
    def other(self) -> Run:
        """The run with its other map. It raises `PointsPending` while that is being made."""
        other = self.context.run(self.address, "subjects" if self.noun == "point" else "points")
        return other.in_language(self.address.language)

    @cached_property
    def regions(self) -> list[Region]:
        return regions(self.run, self.found)

    def filtered(self, run: Run) -> Mask:
        """The segments of either map that pass the filters."""
        return select(run, self.address.filters, self.address.since, self.address.until)

    @cached_property
    def within(self) -> Mask:
        """The segments that lie in the chosen unit of the other map, if there is one."""
        path = self.address.within
        return carried(self.other, unit_rows(self.other, path), self.run) if path else None

    @cached_property
    def mask(self) -> Mask:
        """The segments that pass the filters and are `within`."""
        return all_of(self.filtered(self.run), self.within)

    @cached_property
    def by(self) -> str:
        """How the query is searched. Without a language model it is by words, whatever the address says."""
        return self.address.by if self.address.by and model_folder(self.run.workspace) else WAYS[0]

    @cached_property
    def hits(self) -> Hits | None:
        try:
            return search(self.run, self.address.query, by=self.by) if self.address.query else None
        except QueryError as error:
            self._refusal = str(error)
            return None

    @property
    def refusal(self) -> str:
        """Why the search is not understood, or "". The map is then drawn as it is without a search."""
        return self._refusal if self.hits is None else ""

    @cached_property
    def found(self) -> Mask:
        """The segments that pass the filters and match the search, if there is one."""
        return all_of(self.mask, None if self.hits is None else self.hits.mask)

    @cached_property
    def subject_matches(self) -> SubjectMatches | None:
        """The units and passages nearest to the pasted text and the marked passages, if there are any."""
        return marking.matches(self.run, self.address, self.pasted, self.marks or [])

    @cached_property
    def pasted(self) -> str | None:
        return pasted_text.text_of(self.context, self.address.draft)

    @cached_property
    def marks(self) -> list[Mark] | None:
        """The marks of the list of examples in view; None if none is in view."""
        key = marking.key_of(self.address)
        found = marks(self.run, key, self.context.person) if key else []
        return found if found or self.pasted else None

    @cached_property
    def document(self) -> int | None:
        """The open document's position in the run."""
        return find_document(self.run, self.address.document) if self.address.document else None

    def units(self, path: str) -> list[Unit]:
        """The units of the map at `path`, with counts under the filters and the search."""
        if path not in self._maps:
            self._maps[path] = show(self.run, path, self.found)
        return self._maps[path]

    def trail_to(self, path: str) -> list[Unit]:
        """The units from the top map down to this one."""
        steps = parse_path(path)
        located = [self.run.hierarchy.locate(steps[:depth]) for depth in range(1, len(steps) + 1)]
        return [self.units(format_path(grid.path))[unit] for grid, unit in located]

    @cached_property
    def trail(self) -> list[Unit]:
        return self.trail_to(self.address.path)

    @property
    def unit(self) -> Unit | None:
        return self.trail[-1] if self.trail else None

    @property
    def map_path(self) -> str:
        """The map on screen: the chosen unit's own or, if it has none, the one that it lies on."""
        return next((unit.path for unit in reversed(self.trail) if unit.has_map), "")

    @cached_property
    def term(self) -> int | None:
        """The column of the chosen label's term."""
        if not (text := self.address.label):
            return None
        # Terms of different languages may be spelt alike, so the unit's own comes first.
        own = (label for label in (self.unit.labels if self.unit else ()) if label.text == text)
        return (next(own, None) or find_label(self.run, text)).term

    @cached_property
    def ranking(self) -> Ranking:
        """The passages and documents that the unit panel lists. Language versions are one entry."""
        return each_work_once(self.run, self._ranking())

    def _ranking(self) -> Ranking:
        run, path = self.run, self.address.path
        if self.term is not None:
            return evidence(run, path, self.term, self.found)
        if self.hits is not None:
            return self.hits.within(path, self.mask)
        if self.subject_matches:
            return ranked(run, masked(self.subject_matches.nearest.rows, as_mask(run, unit_rows(run, path, self.mask))))
        return typical(run, path, self.mask)

    @cached_property
    def in_list(self) -> Array:
        """The mask of the `ranking`."""
        rows = self.ranking.rows if self.sought else unit_rows(self.run, self.address.path, self.mask)
        return as_mask(self.run, rows)

    def without(self, **lifted: Any) -> "ViewState":
        """The view with these fields of its address changed, such as `filters={}`."""
        return ViewState(self.context, replace(self.address, **lifted))

    @property
    def order(self) -> str:
        return self.address.sort or ORDERS[0]

    @cached_property
    def listed(self) -> Ranking:
        """The `ranking` in the chosen order."""
        return in_order(self.run, self.ranking, self.order)

    @cached_property
    def standings(self) -> dict[int, Standing]:
        """How often each document of the `ranking` is cited, by its position in the run."""
        documents = ranked(self.run, self.ranking.rows).documents
        return {standing.document: standing for standing in by_authority(self.run, documents)}

    @cached_property
    def sought(self) -> Marker | None:
        """A function that finds the chosen label, the search or the pasted text's terms in a text; None without any."""
        if self.term is not None:
            return term_marker(self.run, [self.term])
        if self.hits is not None:
            return self.hits.mark
        return term_marker(self.run, self.subject_matches.terms) if self.subject_matches else None

    @cached_property
    def marker(self) -> Marker:
        """The same as `sought` or, if that is None, a function that finds the unit's labels."""
        labels = self.unit.labels if self.unit else ()
        return self.sought or term_marker(self.run, [label.term for label in labels if label.term is not None])

    def spans_in(self, document: DocumentInfo, start: int, text: str) -> list[Span]:
        """What to mark in a text that stands at `start` in this document. A question's answers depend on the place."""
        if self.term is None and isinstance(self.hits, MeaningHits):
            return self.hits.mark_in(document, start, text)
        return self.marker(text, document.language)


def piece(id: str, names: tuple[str, ...], draw: Callable[[ViewState], Any]) -> Piece:
    """Makes a `Piece` that stays blank if the address cannot be shown. Only the map then shows the error."""

    def draw_or_blank(context: Context, address: Address) -> Any:
        try:
            return draw(ViewState(context, address))
        except PointsPending as pending:
            draw_again_when_ready(pending)
            return None
        except LexmapError:
            return None

    return Piece(id, names, draw_or_blank)

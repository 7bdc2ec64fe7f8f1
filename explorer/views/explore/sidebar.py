"""The left of Explore: the outline, the filters, and links to a person's reading list and notes."""

from collections.abc import Container
from typing import Any

from dash import html

from engine.annotations import remarks
from engine.browsing.filters import facet_counts, facets, years
from engine.browsing.regions import Region
from engine.languages.words import fold
from explorer.address import FILTER
from explorer.figures.grid import region_colour
from explorer.views.components import attributes, choice, dialog_button, link, scroll_to, static, url_control
from explorer.views.explore import examples, names, notes, pasted_text, searches
from explorer.views.explore.lists import column_name, value_name
from explorer.views.explore.view_state import CHOSEN, NO_DOCUMENT, ViewState, piece, to_unit

MOST_VALUES = 2000
"""A column with more values than this, such as a file number, is not offered as a filter."""


def _outline(state: ViewState) -> Any:
    title = html.Div(
        [html.Span("Outline"), html.Span("Docs" if state.hits is None else "Hits")], className="spread eyebrow"
    )
    ordered = sorted(state.regions, key=lambda region: (region.is_aside, fold(region.name)))
    groups: list[Any] = [_region(state, region) for region in ordered] or [_branch(state, "")]
    outline = html.Nav([title, *groups], **attributes(aria_label="Outline"))
    return static(outline, scroll_to(f"{state.noun} {state.address.path}", gently=bool(state.address.path)))


def _region(state: ViewState, region: Region) -> html.Section | None:
    branch = _branch(state, "", {unit.path for unit in region.units})
    swatch = html.Span(className="swatch", style={"background": region_colour(region.number, region.is_aside)})
    rename = notes.rename_region_button(state, region) if state.context.role == "owner" else None
    head = html.Div([swatch, html.H3(region.name), rename], className="region")
    return html.Section([head, branch]) if branch.children else None


def _branch(state: ViewState, path: str, only: Container[str] | None = None) -> html.Ul:
    """Lists a map's units in alphabetical order, with the maps on the way to the chosen unit unfolded."""
    units = state.units(path)
    numbers = [unit.documents if state.hits is None else unit.segments for unit in units]
    rows = []
    for unit, number in sorted(zip(units, numbers, strict=True), key=lambda pair: (pair[0].kind, fold(pair[0].title))):
        on_trail, chosen = state.address.path.startswith(unit.path), state.address.path == unit.path
        if (number or on_trail) and (only is None or unit.path in only):
            kind = "leaf" if not unit.has_map else "open" if on_trail else "closed"
            line = [html.Span(unit.title or unit.path, className="name"), html.Span(f"{number:,}", className="hint")]
            row = link(line, className=f"{kind} here" if chosen else kind, current=chosen, **to_unit(unit.path))
            rows.append(html.Li([row, _branch(state, unit.path) if kind == "open" else None], key=unit.path))
    return html.Ul(rows)


def _filters(state: ViewState) -> Any:
    """Draws the filters. Beside each value stands the number of documents that the panel lists if it is chosen."""
    address, unfiltered = state.address, state.without(filters={}, since=None, until=None)
    tallies = facet_counts(state.run, unfiltered.in_list, address.filters, address.since, address.until)
    groups: list[Any] = []
    dated = {str(year): str(year) for year in sorted(set(years(state.run).tolist()) - {0})}
    if len(dated) > 1:
        since = choice("since", "From year", {"": "From", **dated}, page=None)
        until = choice("until", "To year", {"": "To", **dated}, page=None)
        groups.append(html.Div(["Year", since, until], className="years"))
    for column, values in facets(state.run).items():
        if 1 < len(values) <= MOST_VALUES or (len(values) == 1 and sum(values.values()) < len(state.run.entries)):
            options = {value: f"{value_name(column, value)} ({count:,})" for value, count in tallies[column].items()}
            groups.append(url_control("checks", FILTER + column, column_name(column), options, page=None))
    summary = html.Summary("Filters", className="eyebrow")
    return static(html.Details([summary, html.Div(groups, className="scroll")], className="fold")) if groups else None


def _desk(state: ViewState) -> Any:
    person = state.context.person
    held = {
        "reading": ("Reading list", len(remarks.reading_list(state.run, person))),
        "notes": ("My notes", len(remarks.notes(state.run, person))),
    }
    links = [
        link(
            [title, html.Span(count, className="hint")],
            current=desk == state.address.desk,
            desk=desk,
            page=None,
            **NO_DOCUMENT,
        )
        for desk, (title, count) in held.items()
    ]
    return static(
        *links,
        searches.desk_link(state),
        examples.desk_link(state),
        names.desk_link(state),
        dialog_button("Place a text on the map", pasted_text.DIALOG, kind="small"),
    )


OUTLINE = piece("explore-outline", CHOSEN, _outline)
FILTERS = piece("explore-filters", (*CHOSEN, "label"), _filters)
DESK = piece("explore-desk", ("run", "desk"), _desk)

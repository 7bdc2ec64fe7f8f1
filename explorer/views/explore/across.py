"""The unit panel's sections that look further: to the other map, to the documents that lack a point, to all units."""

from dataclasses import replace
from itertools import groupby
from typing import Any

import numpy as np
from dash import html

from engine.browsing.crossing import crossings
from engine.browsing.passages import joined_passages
from engine.browsing.units import Unit, show
from engine.browsing.who_has import caution, having_and_lacking
from engine.languages.words import fold
from explorer.point_maps import PointsPending
from explorer.views import page
from explorer.views.components import attributes, counted, empty, link
from explorer.views.explore import conditions, languages
from explorer.views.explore.lists import distinguishing_facts, document_link, paged, pinpoint_links
from explorer.views.explore.view_state import ViewState, to_unit

LACKING = "lacking"
"""The address's `section` for the documents in which none was found."""
INDEX_ROWS = 150


def other_map(state: ViewState) -> list[Any]:
    """The points that a subject raises, or the subjects in which a point arises."""
    try:
        path, name = state.address.path, state.other.settings.map
    except PointsPending as pending:
        return [page.problem(pending)]
    # The counts are those of the view that the links open, which keeps the filters and the search.
    opened = ViewState(state.context, replace(state.address, map=name, within=""))
    units = crossings(state.run, path, opened.run, opened.found)
    if not units and opened.found is not None:
        return [empty(f"No {name} found", "Remove the search or a filter.")]
    if not units:
        return [
            empty(f"No {name} found", "None of its passages lies in a unit of the other map that is not set aside.")
        ]
    there: dict[str, Any] = page.OTHER_MAP | {"map": name, "within": path}

    def row(unit: Unit) -> html.Li:
        share = html.Span(style={"width": f"{unit.documents / units[0].documents:.0%}"}, className="share")
        line = [html.Span(unit.title or unit.path), html.Span(counted(unit.documents, "document"), className="hint")]
        return html.Li(link([*line, share], **(there | to_unit(unit.path))))

    whole = link(f"See them on the {name.removesuffix('s')} map", "button small", **there)
    lead = "The points that it raises" if name == "points" else "The subjects in which it arises"
    head = html.Div([html.H3(lead, className="eyebrow"), whole], className="spread")
    unused = conditions.in_words(conditions.of_address(state, "label", "draft", "within"))
    caution = (
        html.P(f"These are for the whole unit, not only its passages {unused}.", className="hint") if unused else None
    )
    shares = html.Ul([row(unit) for unit in units], className="shares")
    return [html.Section([head, caution, shares], className="section")]


def who_has_it(state: ViewState) -> list[Any]:
    """The documents of the passages that the panel lists, and the other documents that pass the filters."""
    run, rows, lacks = state.run, np.sort(state.ranking.rows), state.address.section == LACKING
    having, lacking = having_and_lacking(run, rows, state.mask)

    def row(document: int) -> html.Li:
        entry = run.entries[document]
        found = joined_passages(run, rows[run.space.segments.documents[rows] == document], len(state.trail))
        about = html.P(distinguishing_facts(run, entry), className="hint")
        where = html.Div(pinpoint_links(found), className="hint") if found else None
        return html.Li(
            [
                document_link(entry, found[0].start if found else None),
                about,
                where,
                languages.other_versions(run, entry),
            ]
        )

    sides = [
        link(f"Found in {len(having):,}", current=not lacks, section="who", page=None),
        link(f"None found in {len(lacking):,}", current=lacks, section=LACKING, page=None),
    ]
    shown, pages = paged(state, lacking if lacks else having, 30)
    return [
        html.Nav(sides, className="switch sides", **attributes(aria_label="Who has it")),
        html.P(caution(run), className="hint") if lacks and len(lacking) else None,
        html.Ul([row(document) for document in shown], className="rows tight"),
        pages,
    ]


def index(state: ViewState) -> list[Any]:
    """The units of the two top layers, from A to Z, like the index of a commentary."""

    def units(path: str) -> list[Unit]:
        return show(state.run, path, state.found)

    tops = [unit for unit in units("") if not unit.is_aside]
    entries = [(unit, None) for unit in tops] + [(u, top) for top in tops if top.has_map for u in units(top.path)]
    listed = [(unit, top) for unit, top in entries if unit.title and unit.documents and not unit.kind]
    listed.sort(key=lambda entry: (fold(entry[0].title), -entry[0].documents))

    def row(unit: Unit, top: Unit | None) -> html.Li:
        name = html.Span([unit.title, html.Span(f" in {top.title}", className="hint") if top else None])
        line = [name, html.Span(f"{unit.documents:,}", className="hint")]
        return html.Li(link(line, None if top else "top", **to_unit(unit.path)))

    def letter_of(entry: tuple[Unit, Unit | None]) -> str:
        return fold(entry[0].title)[:1].upper()

    shown, pages = paged(state, np.arange(len(listed)), INDEX_ROWS)
    sections = [
        html.Section([html.H3(letter, className="eyebrow"), html.Ul([row(*entry) for entry in own])], className="index")
        for letter, own in groupby((listed[at] for at in shown), letter_of)
    ]
    if not pages:
        return sections or [empty("Nothing to list", "Remove the search or a filter.")]
    # Like the guide words at the head of a dictionary's page.
    guides = [
        link(listed[at][0].title[:3], "button small", current=at == shown[0], page=page_number)
        for page_number, at in enumerate(range(0, len(listed), INDEX_ROWS), 1)
    ]
    return [html.Nav(guides, className="guide-words", **attributes(aria_label="Pages of the index")), *sections, pages]

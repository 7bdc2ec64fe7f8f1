"""The panel for one document: its text, its place on the map, its profile, and the panes that other views add."""

from typing import Any

from dash import html

from engine.browsing.citations import cited_in
from engine.browsing.citers import citers_of
from engine.browsing.descriptions import Placement, key_phrases, meta_description
from engine.browsing.passages import duplicates_of
from engine.corpus.jurisdictions.table import url
from engine.pipeline.point_map import can_have_points
from engine.workspace.documents import DocumentInfo
from explorer.point_maps import PointsPending
from explorer.views.components import attributes, counted, empty, link, scroll_to, static, tabs
from explorer.views.explore import cited_by, corrections, languages, margins, notes, reader
from explorer.views.explore.lists import (
    authority_list,
    column_name,
    document_link,
    document_list,
    facts,
    outside_link,
    pinpoint_links,
    section,
)
from explorer.views.explore.view_state import NO_DOCUMENT, ViewState, piece, to_unit
from explorer.views.page import NEW_QUESTION, OTHER_MAP, problem

MOST_CITING = 10
LAYERS = 2
"""The meta-description goes so deep, and shows `LABELS` labels a unit."""
LABELS = 6


def _draw(state: ViewState) -> Any:
    if state.document is None:
        return None
    address, entry = state.address, state.run.entries[state.document]
    own = {"": ("Text", reader.text), "subjects": ("Subjects and points", _subjects), "profile": ("Profile", _profile)}
    own |= {cited_by.PANE: ("Cited by", cited_by.pane), "notes": ("Notes", _notes)}
    embedded = {view.name: view for view in state.context.views("document")}
    titles = {name: title for name, (title, _) in own.items()} | {name: view.title for name, view in embedded.items()}
    pane = address.pane if address.pane in titles else ""
    if pane in embedded:
        body = embedded[pane].module.layout(state.context, address)
    else:
        body = static(*own[pane][1](state, state.document))
    where = (address.cited, address.citers) if pane == cited_by.PANE else address.at
    place = static(scroll_to(f"{entry.id} {pane} {where}", focus=True, jumps=("document", "at", "cited", "citers")))
    head = html.Div(
        [
            *_head(state, state.document, entry),
            tabs("pane", titles, pane, "About this document", **cited_by.ALL_CITERS),
        ],
        className="panel-head wide" if "wide" in address.extra else "panel-head",
    )
    named = attributes(aria_label="Document")
    return [static(head), html.Section([body, place], className="panel-body scroll", tabIndex=0, **named)]


def _head(state: ViewState, document: int, entry: DocumentInfo) -> list[Any]:
    number = entry.metadata.get("number", "")
    known = (facts(entry), entry.metadata.get("court"), entry.celex or ("" if number in entry.title else number))
    about = " · ".join(filter(None, known)) or entry.file
    copies = duplicates_of(state.run, document)
    badge = link(counted(len(copies), "duplicate"), className="badge warn", pane="profile") if copies else None
    scanned = entry.metadata.get("ocr")
    warning = f"OCR read {scanned} of this scan, and makes mistakes. Check the original before you quote it."
    close = link(["Close", html.Kbd("Esc")], className="button small quiet escape", **NO_DOCUMENT)
    correct = corrections.open_button(entry) if state.context.role == "owner" else None
    is_wide = "wide" in state.address.extra
    widen = link("Narrow" if is_wide else "Widen", "button small quiet widen", wide=None if is_wide else 1)
    title = entry.title or entry.file
    return [
        html.Div(
            [html.P([about, " ", badge], className="hint"), html.Div([correct, widen, close], className="row")],
            className="spread",
        ),
        html.H2(title, title=title),
        languages.other_versions(state.run, entry, state.address.at),
        html.P(warning, className="hint") if scanned else None,
    ]


def _notes(state: ViewState, document: int) -> list[Any]:
    return [*notes.of_document(state, document), margins.highlight_list(state, state.run.entries[document])]


def _subjects(state: ViewState, document: int) -> list[Any]:
    """The document's meta-description: its subjects and then its points, each with its paragraphs."""
    maps = ("subjects", "points") if can_have_points(state.run) else ("subjects",)
    return [section(map.capitalize(), _placements(state, map, state.run.entries[document])) for map in maps]


def _placements(state: ViewState, map: str, entry: DocumentInfo) -> Any:
    try:
        run = state.context.run(state.address, map).in_language(state.address.language)
    except PointsPending as pending:
        return problem(pending)
    there: dict[str, Any] = {} if map == state.run.settings.map else OTHER_MAP | {"map": map}

    def line(placed: Placement) -> html.Li:
        unit = placed.unit
        labels = ", ".join(label.text for label in unit.labels[:LABELS])
        name = link(unit.title or unit.path, hint=f"Unit {unit.path}", **(there | to_unit(unit.path)))
        # A branch's paragraphs stand beside its twigs.
        where = [] if unit.path in branches else pinpoint_links(placed.passages, 6)
        parts = [html.Strong(name), html.Span(where or counted(placed.segments, "passage"), className="hint where")]
        kind = "aside" if unit.is_aside else "top" if placed.depth == 1 else None
        below = None if unit.is_aside else html.Span(labels, className="labels")
        return html.Li([*parts, below], style={"marginLeft": 18 * (placed.depth - 1)}, className=kind)

    placements = [one for one in meta_description(run, run.document_index[entry.id]) if one.depth <= LAYERS]
    branches = {placed.unit.path.rpartition("(")[0] for placed in placements}
    if not placements:
        return empty("Not on the map", "None of its words is used by other documents. Search still finds it.")
    return html.Ul([line(placed) for placed in placements], className="placements")


def _profile(state: ViewState, document: int) -> list[Any]:
    run, entry = state.run, state.run.entries[document]
    phrases = [
        html.Li(link(phrase, "chip", "Search for it", **NEW_QUESTION, query=f'"{phrase}"'))
        for phrase in key_phrases(run, document)
    ]
    cited, citing = cited_in(run, entry), [citer.document for citer in citers_of(run, document)]
    cases = [authority for authority in cited if authority.kind == "case"]
    acts = [authority for authority in cited if authority.kind != "case"]
    copies = [html.Li(document_link(copy, text=copy.file)) for copy in duplicates_of(run, document)]
    all_citers = html.P(
        link(
            "Read the citing sentences" if len(citing) <= MOST_CITING else "See all, with the citing sentences",
            pane=cited_by.PANE,
            **cited_by.ALL_CITERS,
        )
    )
    parts = [
        phrases and section("Key phrases", html.Ul(phrases, className="chips")),
        cases and section("Cases cited", authority_list(cases, "mention")),
        acts and section("Legislation cited", authority_list(acts, "mention")),
        citing
        and section(f"Cited by {counted(len(citing), 'document')}", document_list(citing[:MOST_CITING]), all_citers),
        copies and section("Duplicates", html.Ul(copies, className="authorities")),
        section("Details", _details(entry)),
    ]
    return [part for part in parts if part]


def _details(entry: DocumentInfo) -> html.Dl:
    known: dict[str, Any] = {"file": entry.file, "language": entry.language}
    known |= {name: value.replace("|", "; ") for name, value in entry.metadata.items()}
    if entry.celex:
        known["celex"] = outside_link(entry.celex, url(f"celex:{entry.celex}", entry.language))
    rows = [(column_name(name), value) for name, value in known.items() if value]
    return html.Dl([cell for name, value in rows for cell in (html.Dt(name), html.Dd(value))], className="details")


PANEL = piece("explore-document", ("run", *NO_DOCUMENT, "path", "query", "by", "label", "draft", "like", "wide"), _draw)

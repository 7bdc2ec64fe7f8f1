"""The panel for a unit, or for the whole collection."""

from collections.abc import Callable
from typing import Any

from dash import html

from engine.browsing.citations import most_cited
from engine.browsing.gaps import undated
from engine.browsing.passages import duplicates_of, passages
from engine.browsing.summaries import summary
from engine.browsing.units import Label, Unit, timeline
from engine.pipeline.point_map import can_have_points
from explorer.views.components import attributes, counted, empty, link, scroll_to, static, tabs
from explorer.views.explore import (
    across,
    conditions,
    examples,
    exports,
    languages,
    line_of_cases,
    meaning_notes,
    names,
    notes,
    reading_list,
    searches,
    sorting,
)
from explorer.views.explore.lists import Cards, authority_list, document_link, facts, paged, section, whereabouts
from explorer.views.explore.view_state import CHOSEN, NO_DOCUMENT, ViewState, piece

_WELCOME = {
    "subject": "Each tile is a subject. Click one to see its issues and its documents.",
    "point": "Each tile is one point. Click one to read how the documents put it.",
}
_OFFERED = {
    ("subject", False): ("documents", "passages", "index", "summary"),
    ("subject", True): ("documents", "passages", "across", "summary", "notes"),
    ("point", False): ("index", "documents", "passages", "summary"),
    ("point", True): ("passages", "who", "across", "summary", "notes"),
}
"""The sections, by the map and by whether a unit is chosen."""
_KINDS = {
    "mixed": "This unit is mixed: it holds what fits nowhere else, and its title is true of only a part of it.",
    "formalities": "Set aside: headings, names, costs and signatures, which make no point of law.",
    "facts": "Set aside: these passages tell what happened or what the parties said, and decide nothing.",
    "law": "Set aside: these passages quote provisions, and do not apply them.",
    "rulings": "These passages are operative parts: the orders with which judgments end.",
    "unshared": "Set aside: lexmap found no point that these passages share with other documents. Search finds them.",
}
_FROM_ONTOLOGY = "From the ontology: someone chose this word, so it is more subjective than the others."


def _draw(state: ViewState) -> Any:
    address = state.address
    place = scroll_to(
        address.href(**NO_DOCUMENT, colour=None, wide=None, line=None), jumps=("path", "query", "page", "sort")
    )
    if address.desk:
        desks = {module.DESK: module.desk for module in (reading_list, searches, examples)}
        desk = desks.get(address.desk, notes.desk)
        return static(html.Div([*desk(state), place], className="panel-body scroll"))
    if state.refusal:
        return static(html.Div([searches.refusal(state), place], className="panel-body scroll"))
    sections = _sections(state)
    chosen = "who" if address.section == across.LACKING else address.section
    if chosen not in sections:
        chosen = "passages" if state.sought else next(iter(sections))
    titles = {name: title for name, (title, _) in sections.items()}
    body = [*_head(state), tabs("section", titles, chosen, "About this unit", page=None), *sections[chosen][1](state)]
    return static(html.Div([*body, place], className="panel-body scroll"))


def _sections(state: ViewState) -> dict[str, tuple[str, Callable[[ViewState], list[Any]]]]:
    """By their names in the address. The first is shown unless another is chosen."""
    every: dict[str, tuple[str, Callable[[ViewState], list[Any]]]] = {
        "documents": ("Documents", _documents),
        "passages": ("Passages", _passages),
        "who": ("Who has it", across.who_has_it),
        "across": ("Subjects" if state.noun == "point" else "Points", across.other_map),
        "index": ("Index", across.index),
        "summary": ("Summary", _summary),
        "notes": ("Notes", notes.of_unit),
    }
    offered = _OFFERED[state.noun, bool(state.unit)]
    return {name: every[name] for name in offered if name != "across" or can_have_points(state.run)}


def _head(state: ViewState) -> list[Any]:
    unit, ranking = state.unit, state.ranking
    if unit:
        source = html.Span("◆", className="concept", title=_FROM_ONTOLOGY) if unit.title_source == "ontology" else None
        eyebrow, title = f"Unit {unit.path}", [unit.title or "Empty unit", source]
    elif state.sought:
        eyebrow, title = (
            "Whole collection",
            ["Search results" if state.address.query else "More like these" if state.marks else "Passages"],
        )
    else:
        eyebrow, title = "Collection", [state.run.workspace.name]
    rename = notes.rename_button(state, unit) if unit and state.context.role == "owner" else None
    tools = html.Div(
        [rename, None if unit else searches.save_button(state), exports.list_menu() if len(ranking.rows) else None],
        className="row",
    )
    amount = f"{counted(len(ranking.rows), 'passage')} in {counted(len(ranking.documents), 'document')}"
    if unit and len(ranking.rows) > 1 and not state.sought and state.order == "relevance":
        amount += ", typical first"
    narrowing = conditions.of_address(state, "label", "query", "draft", "within")
    said = html.P([amount, *conditions.chips(narrowing)], className="amount hint", role="status")
    welcome = None if state.sought else html.P(_WELCOME[state.noun], className="welcome")
    return [
        html.Div([html.P(eyebrow, className="eyebrow"), tools], className="spread"),
        html.H2(title),
        _labels(state, unit) if unit else welcome,
        html.P(_KINDS[unit.kind], className="hint kind") if unit and unit.kind else None,
        names.adopted_hint(state),
        html.Div([said, line_of_cases.open_link(state)], className="amount-and-line"),
        *(html.P(note, className="notice warn") for note in (state.hits.notes if state.hits is not None else ())),
        _undated(state),
        *meaning_notes.notices(state),
        *examples.notices(state),
    ]


def _labels(state: ViewState, unit: Unit) -> html.Ul:
    embedded = state.context.views("label")

    def chip(label: Label) -> html.Li:
        chosen = label.text == state.address.label
        text = [label.text, html.Span("◆", className="concept") if label.concept else None]
        hint = _FROM_ONTOLOGY if label.concept else "Show the passages behind this label"
        if label.term is None:
            return html.Li(html.Span(text, className="chip"))
        opened = link(text, "chip", hint, chosen, label=None if chosen else label.text, section=None, page=None)
        tools = [view.module.layout(state.context, state.address) for view in embedded] if chosen else []
        return html.Li([opened, *tools], className="chosen" if tools else None)

    chips = [chip(label) for label in unit.labels]
    if unit.title_source == "ontology" or any(label.concept for label in unit.labels):
        chips.append(html.Li([html.Span("◆", className="concept"), " from the ontology"], className="hint key"))
    return html.Ul(chips, className="chips", **attributes(aria_label="Labels"))


def _undated(state: ViewState) -> html.P | None:
    """Says how many documents would be listed but for the year filter, because they have no date."""
    address = state.address
    if address.since is None and address.until is None:
        return None
    hidden = undated(state.run, address.path, state.without(since=None, until=None).in_list)
    lift = link("Show all years", since=None, until=None, page=None)
    said = f"The year filter hides {counted(hidden, 'document')} with no date. "
    return html.P([said, lift], className="notice warn") if hidden else None


def _nothing(state: ViewState) -> list[Any]:
    if state.hits is not None and not len(state.hits):
        advice = 'Try fewer words, a prefix such as discrimin*, or OR. Quotes find "an exact phrase".'
        return [empty("No hits", advice)]
    if state.marks and state.subject_matches and not len(state.subject_matches.nearest.rows):
        if state.address.marked:
            return [empty("No passage has this mark", "Choose “To review” to go on marking.")]
        return [empty("Nothing to review", "Search for another example, and choose “More like this” on it.")]
    if state.sought or state.mask is not None:
        return [empty("No passage here fits", "Choose a coloured tile, or remove the search or a filter.")]
    return [empty("This unit is empty", "It only keeps the tiles on either side apart. Choose another tile.")]


def _documents(state: ViewState) -> list[Any]:
    run, ranking, cards = state.run, state.listed, Cards(state)
    shown, pages = paged(state, ranking.documents)
    quoted = bool(state.unit or state.sought)

    def row(document: int) -> html.Li:
        entry, rows = run.entries[document], ranking.rows_of(run, document)
        best = passages(run, rows[:1])[0] if quoted else None
        held = counted(len(rows), "passage") + " here" * quoted
        about = " · ".join(filter(None, (facts(entry), sorting.how_cited(state, document) or held)))
        copy = html.Span("duplicate", className="badge warn") if duplicates_of(run, document) else None
        lines = [document_link(entry, best.start if best else None), html.P([about, " ", copy], className="hint")]
        excerpt = [cards.excerpt(best, 150), html.P(whereabouts(best))] if best else []
        return html.Li([*lines, *excerpt, languages.other_versions(run, entry, best.start if best else None)])

    return _list(state, [row(document) for document in shown], pages)


def _passages(state: ViewState) -> list[Any]:
    shown, pages = paged(state, state.listed.rows)
    cards = Cards(state)
    meaning_notes.find_answers(state, shown)
    listed = [
        cards.card(passage, detail=sorting.how_cited(state, state.run.document_index[passage.document.id]))
        for passage in passages(state.run, shown)
    ]
    return _list(state, listed, pages)


def _list(state: ViewState, rows: list[html.Li], pages: Any) -> list[Any]:
    return [*sorting.bar(state), html.Ul(rows, className="rows"), pages] if rows else _nothing(state)


def _summary(state: ViewState) -> list[Any]:
    run, path, cards = state.run, state.address.path, Cards(state)
    sentences = summary(run, path, state.in_list) if path and len(state.ranking.rows) else []
    quotes = [
        html.Li(
            [
                cards.excerpt(said, 500),
                document_link(said.document, said.start),
                html.P(whereabouts(said)),
            ]
        )
        for said in sentences
    ]
    by_year, cited = timeline(run, path, state.in_list), most_cited(run, path, state.in_list)
    parts = [
        quotes and section("In its own words", html.Ul(quotes, className="rows quotes")),
        by_year and section("Documents over time", *_timeline(by_year)),
        cited and section("Most cited", authority_list(cited, "document")),
    ]
    return [part for part in parts if part] or [empty("Nothing to sum up", "There are no dates or citations here.")]


def _timeline(by_year: dict[int, int]) -> list[Any]:
    first, last, most = min(by_year), max(by_year), max(by_year.values())

    def bar(year: int) -> Any:
        if year not in by_year:
            return html.Span()
        said = f"{year}: {counted(by_year[year], 'document')}"
        column = html.Span(html.Span(said, className="unseen"), style={"height": f"{by_year[year] / most:.0%}"})
        return link(column, hint=said, since=year, until=year, page=None)

    few = last - first < 8
    each = [html.Span(year) for year in range(first, last + 1)]
    ends = [html.Span(first), html.Span(f"at most {most:,} a year"), html.Span(last)]
    return [
        html.Div([bar(year) for year in range(first, last + 1)], className="timeline"),
        html.P(each if few else ends, className="spread hint each" if few else "spread hint"),
    ]


PANEL = piece("explore-unit", (*CHOSEN, "section", "sort", "page", "label", "desk"), _draw)

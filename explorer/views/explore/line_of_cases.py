"""The line of cases, which takes the map's place while the address has `line`."""

from typing import Any

from dash import html

from engine.browsing.line_of_cases import MOST_LEADERS, Case, LineOfCases, are_decisions, line_of_cases
from engine.browsing.short_titles import short_names, short_title
from explorer.figures.line_of_cases import CITED_BY, CITES, MARKS, MOST_LINES, Dot, line_figure
from explorer.figures.theme import CONFIG
from explorer.views.components import attributes, counted, empty, link, scripted
from explorer.views.explore.lists import document_link, facts, outside_link
from explorer.views.explore.sorting import cited_words
from explorer.views.explore.view_state import ViewState

_LONGEST_NAME, _LONGEST_TITLE = 24, 56


def is_shown(state: ViewState) -> bool:
    return "line" in state.address.extra


def open_link(state: ViewState) -> html.A | None:
    """There is none unless two of the listed documents are decisions."""
    if are_decisions(state.run, state.ranking.documents).sum() < 2:
        return None
    return link("Line of cases", "button small open-line", "These cases over time, with their citations", line=1)


def close_link() -> html.A:
    return link("Show the map", "button small", line=None)


def draw(state: ViewState) -> html.Div:
    line = line_of_cases(state.run, state.ranking)
    leaders = line.leaders if len(line.leaders) <= MOST_LEADERS else []
    if not line.cases:
        advice = "Choose another unit or search. An open document's date and type can be set under Correct."
        return html.Div([empty("No dated case here", advice), _left_out(line)], className="line-of-cases")

    def dot(case: Case, name: str) -> Dot:
        assert case.days
        roles = {"leader": "The most cited"} if case in leaders else {}
        roles |= {"earliest": "The earliest"} if case is line.earliest else {}
        notes = [facts(case.document), cited_words(case.standing).capitalize(), *roles.values()]
        go = {"document": case.document.id, "at": _opening(state, case), "pane": None}
        mark = next(iter(roles), "")
        return Dot(case.days, case.standing.here, _title(case), name, notes, go, mark, case.is_dated_by_lodging)

    names = short_names([case.document for case in line.cases], _LONGEST_NAME)
    figure = line_figure(list(map(dot, line.cases, names)), line.citations)
    chart = scripted("LineOfCases", figure=figure, config=CONFIG, label="Cases in order of time")
    return html.Div(
        [_heading(state, line), _findings(state, line, leaders), chart, _key(line), _left_out(line)],
        className="line-of-cases",
    )


def _opening(state: ViewState, case: Case) -> int | None:
    return case.at if state.unit or state.sought else None


def _title(case: Case) -> str:
    return case.document.title or case.document.file


def _heading(state: ViewState, line: LineOfCases) -> html.H2:
    asked = filter(None, (state.address.query, state.address.label))
    sought = " and ".join(words if '"' in words else f"“{words}”" for words in asked)
    return html.H2(f"{counted(len(line.cases), 'case')} over time{sought and f', for {sought}'}")


def _findings(state: ViewState, line: LineOfCases, leaders: list[Case]) -> html.Dl:
    def named(case: Case, *details: str) -> list[Any]:
        when = "lodged " * case.is_dated_by_lodging + case.document.when or "no date"
        opened = document_link(case.document, _opening(state, case), short_title(case.document, _LONGEST_TITLE))
        return [opened, html.Span(" " + " · ".join((when, *details)), className="hint")]

    def row(mark: str, sign: str, name: str, *items: list[Any]) -> list[Any]:
        symbol = html.Span(sign, className="sign", style={"color": MARKS[mark][1]}, **attributes(aria_hidden="true"))
        return [html.Dt([symbol, name]), html.Dd([html.Span(item) for item in items])]

    if leaders:
        leading = [named(case, cited_words(case.standing)) for case in leaders]
    elif line.leaders:
        leading = [
            [f"None stands out: {len(line.leaders):,} are each cited by {line.leaders[0].standing.here:,} of these."]
        ]
    else:
        leading = [["None: lexmap found no citation between these cases."]]
    missing = [
        [outside_link(case.name, case.url), html.Span(f" cited by {case.count:,}", className="hint")]
        for case in line.missing
    ]
    rows = row("leader", "★", "Most cited", *leading)
    rows += row("earliest", "◆", "Earliest", named(line.earliest)) if line.earliest else []
    rows += row("", "", "Not in collection", *missing) if missing else []
    return html.Dl(rows)


def _key(line: LineOfCases) -> html.P:
    def sample(colour: str, words: str) -> html.Span:
        return html.Span([html.Span(className="stroke", style={"background": colour}), words])

    citations = counted(len(line.citations), "citation")
    if len(line.citations) > MOST_LINES:
        citations = f"{MOST_LINES} of {citations}: those between the most cited"
    pointing: list[Any] = ["Point at a case for", sample(CITES, "what it cites"), sample(CITED_BY, "what cites it")]
    return html.P([sample("var(--line-strong)", citations), html.Span(pointing)], className="key hint")


def _left_out(line: LineOfCases) -> html.P | None:
    reasons = [
        line.capped and counted(line.capped, "less cited case"),
        line.undated and f"{counted(line.undated, 'case')} with no date",
        line.others and f"{counted(line.others, 'document')} not known to be a court's decision",
    ]
    said = "; ".join(reason for reason in reasons if reason)
    lodged = any(case.is_dated_by_lodging for case in line.cases)
    notes = [said and f"Left out: {said}. ", lodged and "A hollow dot has no date, and stands in the year of lodging."]
    return html.P([note for note in notes if note], className="hint") if any(notes) else None

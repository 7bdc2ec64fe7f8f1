"""The versions that reruns have kept."""

from typing import Any

from dash import html

from engine.editing import working_copy
from engine.ontology.changes import differences, summarise
from explorer.address import Address
from explorer.context import Context
from explorer.views.comparison_links import to_comparison
from explorer.views.components import first_few, link, page_count, pager, static
from explorer.views.ontology.edits import command_button
from explorer.views.page import Piece

PAGE = 10
_ADVICE = (
    "Every rerun keeps its ontology. Restoring one first sets your unapplied edits aside as a version of their own."
)


def layout() -> html.Div:
    return html.Div(LIST.layout("page"), className="scroll", key="versions")


def _draw(context: Context, address: Address) -> Any:
    workspace = context.workspace
    copy, versions = working_copy.load(workspace), working_copy.versions(workspace)
    number = min(max(address.page, 1), page_count(len(versions), PAGE))
    shown = versions[(number - 1) * PAGE :][: PAGE + 1]
    contents = [*(workspace.ontologies.load(version.number) for version in shown), workspace.ontologies.load(None)]

    def row(index: int, version: working_copy.Version) -> html.Tr:
        current = version.number == copy.version
        name = [f"Version {version.number}" if version.number else "No ontology", " "]
        badge = html.Span("on the map", className="badge good") if current else None
        changes = summarise(differences(contents[index + 1], contents[index]))
        runs = ", ".join(map(str, version.runs)) or "not applied"
        tools: list[Any] = []
        if version.runs and not current:
            tools.append(link("Compare", "button small", **to_comparison(version.runs[-1], address.run)))
        if copy.pending or not current:
            tools.append(command_button("Restore", "restore", version=version.number))
        saved = version.created[:16].replace("T", " ")
        facts: list[Any] = [
            saved,
            f"{version.concepts:,}",
            first_few(changes, 3),
            runs,
            html.Div(tools, className="row"),
        ]
        return html.Tr([html.Th([*name, badge], scope="row"), *map(html.Td, facts)])

    titles = ("Version", "Saved (UTC)", "Concepts", "Against the version below", "Runs", "Actions")
    rows = html.Tbody([row(index, version) for index, version in enumerate(shown[:PAGE])])
    table = html.Table([html.Thead(html.Tr([*map(html.Th, titles)])), rows], className="table ontology-versions")
    return static(
        html.P(_ADVICE, className="hint"), html.Div(table, className="card"), pager(number, len(versions), PAGE)
    )


LIST = Piece("ontology-versions", ("page",), _draw)

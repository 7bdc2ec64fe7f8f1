"""The first lines of a comparison: whether anything differs on any layer, and where to look."""

from typing import Any

from dash import html

from engine.analysis.run_comparison import RunComparison
from explorer.views.compare.pair import comparison, to_maps
from explorer.views.comparison_links import TOP
from explorer.views.components import counted, link

IN_HEADING = 2
MOST_LINKS = 3
_NAMES = {"subjects": "subject map", "points": "point map"}


def draw(compared: RunComparison) -> list[Any]:
    if compared.staying is None:
        return [html.H2("These maps have no text in common")]
    phrases = compared.total.phrases()
    if compared.path_b and compared.crossing:
        phrases.insert(0, f"{counted(compared.crossing, 'passage')} left or joined this unit")
    if not phrases:
        return _unchanged(compared)
    share = min(compared.staying, 0.999)
    staying = "Every passage kept its" if compared.staying > 1 - 1e-9 else f"{share:.1%} of passages kept their"
    others = f"Also {', '.join(phrases[IN_HEADING:])}. " if phrases[IN_HEADING:] else ""
    where = [others, f"{staying} unit on {'this' if compared.path_b else 'the top'} map.", *_leads(compared)]
    return [html.H2(", ".join(phrases[:IN_HEADING])), html.P(where, className="hint compare-where")]


def _leads(compared: RunComparison) -> list[Any]:
    """Links into the units with most changes below them."""
    titles = {unit.path: unit.title for unit in compared.units[1]}
    changed = [finer for finer in compared.finer.values() if finer.total]
    changed.sort(key=lambda finer: -finer.total.moved - finer.total.retitled)
    parts: list[Any] = []
    for finer in changed[:MOST_LINKS]:
        parts += [", " if parts else " Look inside: ", link(titles[finer.path_b] or finer.path_b, **to_maps(finer))]
    return parts


def _unchanged(compared: RunComparison) -> list[Any]:
    """The runs may still differ in their other map, as when that one was tuned."""
    workspace, ids, own = compared.b.workspace, (compared.a.id, compared.b.id), compared.b.record.map
    other = "points" if own == "subjects" else "subjects"
    place = "inside this unit" if compared.path_b else f"on the {_NAMES[own]}"
    said = html.P("On every layer, each passage kept its unit and each unit its title.", className="hint compare-where")
    if compared.path_b or not all(workspace.run_table.has(id, other) for id in ids):
        return [html.H2(f"Nothing changed {place}"), said]
    if not comparison(workspace.run(ids[0], other), workspace.run(ids[1], other)).total:
        return [html.H2("Nothing changed on either map"), said]
    go = link(f"Compare the {_NAMES[other]}s", **TOP, map=other)
    return [html.H2(f"Only the {_NAMES[other]} changed"), html.P(go, className="compare-where")]

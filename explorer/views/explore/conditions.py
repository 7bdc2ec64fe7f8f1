"""The conditions that narrow what a view lists, in words and as chips."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from dash import html

from engine.browsing.units import unit_at
from explorer.address import FILTER, Address
from explorer.views.components import link
from explorer.views.explore.lists import column_name, value_name
from explorer.views.explore.view_state import ViewState


class Condition(NamedTuple):
    words: str
    """They follow "passages", as in "passages matching waste"."""
    parameters: tuple[str, ...]
    """The parameters of the address that set it."""


def of_address(state: ViewState, *kinds: str) -> list[Condition]:
    """The view's conditions of these kinds: "label", "query", "draft" and "within"."""
    address = state.address
    words = {
        "label": address.label and f"with “{address.label}”",
        "query": address.query and (f"for “{address.query}”" if state.by == "meaning" else f"matching {address.query}"),
        "draft": state.subject_matches and _likeness(state),
        "within": address.within and f"within {unit_at(state.other, address.within).title or address.within}",
    }
    parameters = {"draft": ("draft", "like", "marked")}
    return [Condition(said, parameters.get(kind, (kind,))) for kind in kinds if (said := words[kind])]


def _likeness(state: ViewState) -> str:
    if state.marks and state.address.marked:
        return "marked as relevant" if state.address.marked == "relevant" else "marked as not relevant"
    return "most like those you marked" if state.marks else "most like your text"


def of_filters(address: Address) -> list[Condition]:
    found = []
    for column, values in address.filters.items():
        accepted = " or ".join(value_name(column, value) for value in values)
        found.append(Condition(f"with {column_name(column)}: {accepted}", (FILTER + column,)))
    ends = {"from": address.since, "up to": address.until}
    if years := " ".join(f"{word} {year}" for word, year in ends.items() if year is not None):
        found.append(Condition(years, ("since", "until")))
    return found


def in_words(conditions: Iterable[Condition]) -> str:
    return "; ".join(condition.words for condition in conditions)


def chips(conditions: Iterable[Condition]) -> list[html.A]:
    """A chip for each condition. A click on it removes the condition."""

    def chip(condition: Condition) -> html.A:
        lifted: dict[str, Any] = dict.fromkeys((*condition.parameters, "page"))
        return link(f"{condition.words} ×", "chip", "Remove", **lifted)

    return [chip(condition) for condition in conditions]

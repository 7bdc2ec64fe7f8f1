"""The controls that all views share. Their looks are in `assets/base.css`, their behaviour in `assets/shell.js`."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from dash import dcc, html
from dash.development.base_component import Component

from explorer.address import Address
from explorer.figures.theme import CONFIG, Figure

_PROPERTIES = {
    "Commands": ["id", "go", "open", "close", "load", "pin", "toast"],
    "Grid": ["id", "figure", "label", "config", "fit", "picked"],
    "Icicle": ["id", "drawn", "name", "colours"],
    "LineOfCases": ["id", "figure", "config", "label"],
    "Picks": ["id", "kind", "label", "options", "value"],
    "Poll": ["id", "wanted", "tick"],
    "Scroll": ["id", "place", "gently", "focus", "jumps"],
    "Selection": ["id", "store", "dialog", "words", "quotation"],
    "Sending": ["id"],
    "Setting": ["id", "name", "label", "fallback", "stops", "blank", "also"],
    "Static": ["id", "tree"],
    "Title": ["id", "text"],
    "UrlControl": ["id", "kind", "name", "label", "options", "fallback", "also"],
    "Watch": ["id", "names", "search"],
}
"""The properties of each React component in `assets/`. Dash needs their names."""


def scripted(name: str, /, **properties: Any) -> Component:
    """One of the React components that the scripts in `assets/` add to `window.explorer`."""
    component = _component_class(name)(**properties)
    assert isinstance(component, Component)
    return component


@cache
def _component_class(name: str) -> type:
    body = {"__module__": __name__, "_namespace": "explorer", "_type": name, "_prop_names": _PROPERTIES[name]}
    return type(name, (Component,), {**body, "_valid_wildcard_attributes": []})


def static(*children: Any) -> Component:
    """Wraps HTML components that no callback refers to, and draws them many times faster than Dash would.

    Use it for long lists. `link`, `action`, `choice`, `pager` and dialog buttons work inside it; dcc components and
    `n_clicks` do not.
    """
    return scripted("Static", tree=list(children))


def scroll_to(place: str, gently: bool = False, focus: bool = False, jumps: Sequence[str] = ()) -> Component:
    """Whenever `place` changes, scrolls the enclosing `.scroll` element to its `.here` element, or else to its top.

    With `gently`, it does not scroll if that element is well in view, or missing. With `focus`, the enclosing element
    takes the keyboard's focus, and gives it back when this component leaves the page.

    With `jumps`, a place that is shown again, after Back, a reload or a change of tab, is scrolled as it was left.
    They name the parameters of the URL that make a link go to the `.here` element all the same, if it sets one.
    """
    return scripted("Scroll", place=place, gently=gently, focus=focus, jumps=list(jumps))


def parameters(changes: Mapping[str, Any]) -> dict[str, list[str]]:
    """Converts changes to the URL for `shell.js`: each parameter gets a list of values, empty to remove it."""
    listed = {name: value if isinstance(value, list | tuple) else [value] for name, value in changes.items()}
    return {name: [str(value) for value in values if value not in (None, "")] for name, values in listed.items()}


def attributes(**named: Any) -> dict[str, Any]:
    """Turns `aria_label="Close"` into `{"aria-label": "Close"}`, for use with `**`. None values are left out."""
    return {name.replace("_", "-"): value for name, value in named.items() if value is not None}


def link(
    children: Any, /, className: str | None = None, hint: str | None = None, current: bool = False, **changes: Any
) -> html.A:
    """A link that changes these parameters of the URL, and keeps the others as they are when it is clicked.

    None removes a parameter.
    """
    more = attributes(data_go=json.dumps(parameters(changes)), aria_current="true" if current else None, title=hint)
    return html.A(children, href=Address().href(**changes), className=className, **more)


def button(children: Any, id: Any = None, kind: str = "", **properties: Any) -> html.Button:
    """`kind` is any of "primary", "quiet", "danger" and "small"."""
    return html.Button(children, type="button", className=f"button {kind}", **attributes(id=id), **properties)


def action(children: Any, store: str, value: Any, kind: str = "", **properties: Any) -> html.Button:
    """A button that sets the data of the `dcc.Store` named `store` to `{"value": value, "at": time}`.

    It needs no id, so one callback on the store can serve any number of such buttons.
    """
    return button(children, kind=kind, **attributes(data_send=store, data_value=json.dumps(value)), **properties)


def choice(name: str, label: str, options: Mapping[str, str], fallback: str = "", /, **also: Any) -> Component:
    """A select that shows and sets the URL's parameter `name`. `options` maps values to what the user reads.

    `fallback` is the value shown while the URL has none; `also` are further changes to make with each choice.
    """
    return url_control("select", name, label, options, fallback, **also)


def url_control(
    kind: str, name: str, label: str, options: Mapping[str, str] | None = None, fallback: str = "", /, **also: Any
) -> Component:
    """A control for a parameter of the URL. `kind` is "select", "jump", "checks" or "search"."""
    pairs = list((options or {}).items())
    return scripted(
        "UrlControl", kind=kind, name=name, label=label, options=pairs, fallback=fallback, also=parameters(also)
    )


def field(label: str, control: Any, hint: str = "") -> html.Label:
    parts = [html.Span(label, className="field-label"), control]
    return html.Label([*parts, html.Span(hint, className="hint")] if hint else parts, className="field")


def tabs(name: str, options: Mapping[str, Any], current: str, label: str, **also: Any) -> html.Nav:
    """A row of links that set the URL's parameter `name`."""
    links = [link(title, current=value == current, **{**also, name: value}) for value, title in options.items()]
    return html.Nav(links, className="tabs", **attributes(aria_label=label))


def page_count(total: int, size: int) -> int:
    return max(1, -(-total // size))


def pager(page: int, total: int, size: int, name: str = "page") -> html.Nav | None:
    """Previous and Next links for `total` rows at `size` to a page, counted from 1. None if one page holds them all."""
    last = page_count(total, size)
    if last == 1:
        return None

    def step(title: str, to: int) -> Component:
        if not 1 <= to <= last:
            return button(title, kind="small", disabled=True)
        changes: dict[str, Any] = {name: to}
        return link(title, className="button small", **changes)

    place = html.Span(f"{(page - 1) * size + 1:,}–{min(page * size, total):,} of {total:,}", className="hint")
    steps = [step("Previous", page - 1), place, step("Next", page + 1)]
    return html.Nav(steps, className="pager", **attributes(aria_label="Pages"))


def empty(title: str, advice: str, *controls: Any) -> html.Div:
    """What an empty panel shows: what is missing, and what to do next."""
    return html.Div([html.P(title, className="empty-title"), html.P(advice), *controls], className="empty")


def dialog(id: str, title: str, *children: Any, wide: bool = False) -> html.Dialog:
    """A modal dialog, opened by `dialog_button` or `page.open_dialog`, and closed by Escape."""
    close = button("×", kind="quiet icon", **attributes(data_close=id, aria_label="Close"))
    head = static(html.Div([html.H2(title), close], className="dialog-head"))
    return html.Dialog(
        [head, html.Div(list(children), className="dialog-body")],
        id=id,
        className="dialog wide" if wide else "dialog",
        **attributes(aria_label=title),
    )


def dialog_button(children: Any, dialog_id: str, id: Any = None, kind: str = "") -> html.Button:
    return button(children, id, kind, **attributes(data_open=dialog_id, aria_haspopup="dialog"))


def menu(title: str, items: Sequence[Any]) -> html.Details:
    """Buttons or links that drop down from one button."""
    summary = html.Summary(title, className="button small")
    return html.Details([summary, html.Div(list(items), className="menu-items")], className="menu")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def first_few(lines: Sequence[str], most: int) -> html.Div:
    """Lists the first `most` lines, and folds the others away under "and 5 more"."""
    shown = html.Ul([html.Li(line, title=line) for line in lines[:most]])
    if not (others := lines[most:]):
        return html.Div(shown, className="few")
    # One text, since a thesaurus gives many thousands of lines.
    rest = html.Div("\n".join(others), className="few-others", tabIndex=0)
    folded = html.Details([html.Summary(f"and {len(others):,} more"), rest], className="fold")
    return html.Div([shown, folded], className="few")


def graph(id: Any, figure: Figure | None = None, height: int | str = 260, label: str = "") -> html.Div:
    """A chart, from `figures.theme.figure`. `label` says what it shows to those who cannot see it."""
    chart = dcc.Graph(
        figure=figure or {}, config=CONFIG, responsive=True, style={"height": height}, **attributes(id=id)
    )
    return html.Div(chart, className="chart", role="figure", **attributes(aria_label=label or None))


def grid(id: str, figure: Figure | None = None, label: str = "Map", fit: bool = False) -> Component:
    """A map, from `figures.grid.grid_figure`. It fills its parent, which must have a height of its own.

    Callbacks may set its "figure", and read "picked": `{"path": ..., "at": time}` for the tile last clicked.
    With `fit`, a large map starts whole instead of scrolling.
    """
    return scripted("Grid", id=id, figure=figure, label=label, config=CONFIG, fit=fit)

"""What Explore shows of languages: the choice of one for titles, and the links to a document's other versions."""

from typing import Any

from dash import html

from engine.browsing.translations import translations_of
from engine.languages.names import language_name
from engine.workspace.documents import DocumentInfo
from engine.workspace.workspace import Run
from explorer.views.components import choice, link

SIDE_BY_SIDE = "versions"
"""The name of the tab."""


def title_choice(run: Run) -> html.Label | None:
    """None for a collection in one language."""
    if len(run.languages) < 2:
        return None
    options = {code: language_name(code) for code in run.languages}
    select = choice("language", "Language of titles and labels", options, run.languages[0], label=None, page=None)
    hint = "A unit with too little text in this language is named in its commonest"
    return html.Label(["Titles", select], className="titles-in hint", title=hint)


def other_versions(run: Run, entry: DocumentInfo, at: int | None = None) -> html.P | None:
    """Such as "English · also in German, Polish · Side by side". `at` is where in the text to open that."""
    if not (others := translations_of(run, entry)):
        return None
    parts: list[Any] = []
    for other in others:
        named = link(language_name(other.language), hint=other.file, tab=None, document=other.id, at=None, pane=None)
        parts += [", " * bool(parts), named]
    both = link("Side by side", tab=SIDE_BY_SIDE, document=entry.id, at=at, sheet=None)
    return html.P([f"{language_name(entry.language)} · also in ", *parts, " · ", both], className="hint other-versions")

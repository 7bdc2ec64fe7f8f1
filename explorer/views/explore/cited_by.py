"""The pane with the sentences that cite a document, and the counts beside its paragraphs that lead there.

In the address, `cited` is the offset of the paragraph whose citations are shown, and `citers` the page of the list.
"""

from typing import Any

from dash import html

from engine.browsing.authority import paragraph_counts
from engine.browsing.citers import Citer, CitingSentence, citers_of, citing_sentences
from engine.browsing.passages import passage_at
from explorer.views.components import counted, empty, link, page_count, pager
from explorer.views.explore.lists import PAGE, Cards, document_link, facts, marked, pinpoint_links, whereabouts
from explorer.views.explore.view_state import ViewState

PANE = "cited"
ALL_CITERS: dict[str, Any] = {"cited": None, "citers": None}
"""The changes to the address with which the pane starts at the first page, for the whole document."""
_MOST_SENTENCES = 3
"""Further sentences of one document are listed by their pinpoints."""
_MOST_PARAGRAPHS = 8


def count_link(offset: int, count: int) -> html.A:
    """What stands beside a cited paragraph."""
    hint = f"Read how {counted(count, 'document')} of the collection {'cites' if count == 1 else 'cite'} this"
    return link(f"Cited by {count:,}", "badge cited-count", hint, pane=PANE, cited=offset, citers=None)


def pane(state: ViewState, document: int) -> list[Any]:
    run, entry, counts = state.run, state.run.entries[document], paragraph_counts(state.run, document)
    paragraph = state.address.cited if state.address.cited in counts else None
    if not (citers := citers_of(run, document, paragraph)):
        return [empty("Not cited here", "lexmap found no citation of this document in the collection.")]

    def name(offset: int) -> str:
        return passage_at(run, entry.id, offset, offset + 1).pinpoint or "a paragraph"

    def chip(offset: int) -> html.Li:
        words, is_chosen = [name(offset), html.Small(f" ({counts[offset]:,})")], offset == paragraph
        return html.Li(link(words, "chip", None, is_chosen, cited=None if is_chosen else offset, citers=None))

    most_cited = sorted(counts, key=lambda offset: -counts[offset])[:_MOST_PARAGRAPHS]
    chips = [chip(offset) for offset in dict.fromkeys([*most_cited, *([] if paragraph is None else [paragraph])])]
    page = min(max(state.address.citers or 1, 1), page_count(len(citers), PAGE))
    shown, cards = citers[(page - 1) * PAGE : page * PAGE], Cards(state)
    rows = [_citer(cards, entry.id, *pair) for pair in zip(shown, citing_sentences(run, entry, shown), strict=True)]
    by_whom = f"by {counted(len(citers), 'document')}{', the newest first' * (len(citers) > 1)}. "
    amount: list[Any] = [f"Cited {by_whom}"]
    if paragraph is not None:
        amount = [
            link(name(paragraph), at=paragraph, pane=None),
            f" is cited {by_whom}",
            link("Show all", **ALL_CITERS),
        ]
    return [
        html.Div(
            [
                html.Ul([html.Li("Most cited", className="hint key"), *chips], className="chips") if chips else None,
                html.P(amount, className="hint", role="status"),
            ],
            className="cited-head",
        ),
        html.Ul(rows, className="rows citers"),
        pager(page, len(citers), PAGE, "citers"),
    ]


def _citer(cards: Cards, cited: str, citer: Citer, sentences: list[CitingSentence]) -> html.Li:
    def quoted(sentence: CitingSentence) -> html.Div:
        passage = sentence.passage
        pins = [
            pin.text if pin.at is None else link(pin.text, document=cited, at=pin.at, pane=None)
            for pin in sentence.pins
        ]
        cites = html.Span([" · cites ", *[part for pin in pins for part in (", ", pin)][1:]], className="hint")
        opened = link("Open", "button quiet small", document=passage.document.id, at=passage.start, pane=None)
        where = html.P([whereabouts(passage), cites if pins else None])
        tools = html.Div([opened, cards.collect_button(passage)], className="row")
        words = html.P(marked(*sentence.shortened()), className="prose", lang=passage.document.language or None)
        return html.Div([words, html.Div([where, tools], className="spread")])

    further = pinpoint_links([sentence.passage for sentence in sentences[_MOST_SENTENCES:]])
    return html.Li(
        [
            document_link(citer.document, sentences[0].passage.start),
            html.P(facts(citer.document), className="hint"),
            *map(quoted, sentences[:_MOST_SENTENCES]),
            html.Div(["Also at ", *further], className="hint") if further else None,
        ]
    )

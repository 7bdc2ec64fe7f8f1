"""The button beside the search box, and the short help that it opens."""

from dash import html

from explorer.address import Address
from explorer.context import Context
from explorer.views.components import attributes, button, dialog, static

DIALOG = "search-help"
EXAMPLES = {
    "residence permit": "Both words, in any inflection",
    '"equal pay"': "This exact phrase",
    "discrimin*": "Any word that starts so",
    "(asylum OR refugee) NOT visa": "Either word, but not the third",
    "change /5 control": "Within five words, in either order; also NEAR/5 or w/5",
    "abuse /s dominant": "In one sentence; /p for one paragraph",
    "Art. 8(1)": "This provision, however it is spelt",
    "Regulation 44/2001": "This act or case, however it is cited",
    "title:commission": "In documents with this in their title",
    'court:"court of justice"': "In decisions of this court",
    "year:2010-2015": "From these years; also year:2015 or year:>2015",
    "voice:court": "The court’s own words; also facts, parties, law, separate",
    "cites:C-6/90": "In documents that cite this case or act",
}


def layout(context: Context, address: Address) -> html.Div:
    rows = [html.Tr([html.Td(html.Code(example)), html.Td(meaning)]) for example, meaning in EXAMPLES.items()]
    head = html.Thead(html.Tr([html.Th("Type"), html.Th("To find")]))
    named = attributes(data_open=DIALOG, aria_haspopup="dialog", aria_label="How to search")
    return html.Div(
        [
            button("?", kind="quiet icon", title="How to search", **named),
            dialog(
                DIALOG,
                "How to search",
                static(html.Table([head, html.Tbody(rows)], className="table")),
                html.P("Combine them freely. A case comes first for its own name or number.", className="hint"),
            ),
        ],
        className="search-help",
    )

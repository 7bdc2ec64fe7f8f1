"""The table of all views: where each appears, and for whom.

Only `explorer.app` imports it. A view that embeds others gets them from `Context.views`.
"""

from explorer.context import View
from explorer.views import meaning, search_help, sharing, side_by_side, who_has
from explorer.views.compare import tab as compare
from explorer.views.documents import dialog as documents
from explorer.views.evaluate import tab as evaluate
from explorer.views.explore import tab as explore
from explorer.views.ontology import label_actions, outdated
from explorer.views.ontology import tab as ontology
from explorer.views.similar import pane as similar
from explorer.views.tune import tab as tune

VIEWS = [
    View("search-help", search_help, "How to search", "header", ("owner", "reader")),
    View("documents", documents, "Documents", "header"),
    View("explore", explore, "Explore", "tab", ("owner", "reader")),
    View("ontology", ontology, "Ontology", "tab"),
    View("tune", tune, "Tune", "tab"),
    View("evaluate", evaluate, "Evaluate", "tab"),
    View("sharing", sharing, "Share", "header", ("owner", "reader")),
    View("compare", compare, "Before and after", "tab", listed=False),
    View("table", who_has, "Who has it", "tab", ("owner", "reader"), listed=False),
    View("versions", side_by_side, "Side by side", "tab", ("owner", "reader"), listed=False),
    View("label", label_actions, "Boost, ignore or merge", "label"),
    View("outdated", outdated, "Out of date", "notice"),
    View("meaning", meaning, "Search by meaning", "notice", ("owner", "reader")),
    View("similar", similar, "Similar", "document", ("owner", "reader")),
]

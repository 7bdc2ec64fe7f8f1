"""How any view links to Before and after."""

from typing import Any

LAYERS_PAGE = "changes_page"
TOP: dict[str, Any] = dict.fromkeys(("inside", "page", LAYERS_PAGE))
"""The changes to the URL that go back to the two top maps."""


def to_comparison(before: int | None, after: int | str) -> dict[str, Any]:
    """The changes to the URL that open the top maps of two runs."""
    return {**TOP, "tab": "compare", "before": before, "after": after}

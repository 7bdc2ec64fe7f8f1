"""The Explore tab."""

from typing import Any

from explorer.address import Address
from explorer.context import Context
from explorer.views.components import empty


def layout(context: Context, address: Address) -> Any:
    return empty("No map yet", "Add documents to make one.")

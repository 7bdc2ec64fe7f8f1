"""Which two documents the URL compares, and in which order.

`compare` is the open document's id and the other's, or an upload's key. The earlier version comes first, and `swap`
turns the two round.
"""

import secrets
import threading
from typing import Any

from cachetools import FIFOCache
from dash import html
from dash.exceptions import PreventUpdate

from engine.browsing.descriptions import find_document
from engine.browsing.redlines import ComparedFile, Source, in_order_of_time
from engine.errors import LexmapError
from explorer.address import Address
from explorer.context import Context
from explorer.views.components import link

ROWS: dict[str, Any] = {"unfold": None, "read": None}
"""The changes to the URL that reset the outline of the markup. Its rows are numbered anew in each comparison."""
CLOSED: dict[str, Any] = {"compare": None, "swap": None, "changes": None, **ROWS}

_UPLOADED = "file-"
_UPLOADS_KEPT = 8
_uploads: FIFOCache[str, ComparedFile] = FIFOCache(_UPLOADS_KEPT)
"""The latest uploads, each under a key that cannot be guessed. They are never written to disk."""
_lock = threading.Lock()


def opening(document: str, other: str) -> dict[str, Any]:
    """The changes to the URL that open a comparison."""
    return CLOSED | {"compare": f"{document}.{other}"}


def hold(file: ComparedFile) -> str:
    """Keeps an upload in memory, and returns the key by which `opening` can name it."""
    key = _UPLOADED + secrets.token_hex(12)
    with _lock:
        _uploads[key] = file
    return key


def sources_of(context: Context, address: Address) -> tuple[Source, Source]:
    """A comparison that was opened from another document is not drawn."""
    document, _, other = address.extra.get("compare", "").rpartition(".")
    if not other or document != address.document:
        raise PreventUpdate
    run = context.run(address, "subjects")
    own = run.entries[find_document(run, document)].id
    earlier, later = in_order_of_time(context.workspace, own, _upload(other) if other.startswith(_UPLOADED) else other)
    return (later, earlier) if address.extra.get("swap") else (earlier, later)


def names_of(context: Context, source: Source) -> tuple[str, str]:
    """Its title and its file."""
    if isinstance(source, ComparedFile):
        return "Your file", source.name
    entry = context.workspace.documents.entry(source)
    return entry.title, entry.file


def swap_link(address: Address) -> html.A:
    swap = None if address.extra.get("swap") else 1
    return link("⇄ Swap", "button small", "Take the other document as the earlier version", swap=swap, **ROWS)


def _upload(key: str) -> ComparedFile:
    with _lock:
        if upload := _uploads.get(key):
            return upload
    raise LexmapError("The file that you compared with is no longer held. Go back and choose it again.")

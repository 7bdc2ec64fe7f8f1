"""Writes JSON in pieces, so that a long list is never in memory."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

import msgspec

_ITEMS_IN_A_PIECE = 64
# NumPy's numbers are the only values that msgspec does not know.
_encode = msgspec.json.Encoder(enc_hook=lambda number: number.item()).encode


def stream_json(members: Mapping[str, Any]) -> Iterator[bytes]:
    """One object as UTF-8. A member that is an iterator becomes a list, and is read only as the pieces are."""
    yield b"{"
    for index, (name, value) in enumerate(members.items()):
        yield b"," * bool(index) + _encode(name) + b":"
        yield from _stream_list(value) if isinstance(value, Iterator) else [_encode(value)]
    yield b"}"


def _stream_list(items: Iterator[Any]) -> Iterator[bytes]:
    yield b"["
    separator = b""
    while some := list(islice(items, _ITEMS_IN_A_PIECE)):
        yield separator
        yield _encode(some)[1:-1]
        separator = b","
    yield b"]"

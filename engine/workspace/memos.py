"""Remembering computed values, for threads that may ask for the same one at the same time."""

import threading
from collections.abc import Callable, Hashable, MutableMapping
from typing import Any, TypeVar

from cachetools import LRUCache

T = TypeVar("T")


class Memos:
    """Values by key. A thread that wants a value which another is computing waits for it."""

    def __init__(self, most: int | None = None) -> None:
        """With `most`, only so many of the last used values are kept."""
        self._slots: MutableMapping[Hashable, tuple[threading.Lock, list[Any]]] = LRUCache(most) if most else {}
        self._revision = 0
        self._lock = threading.Lock()

    def get(self, key: Hashable, compute: Callable[[], T], revision: int) -> T:
        """All values are forgotten when `revision` differs from that of the last call."""
        with self._lock:
            if revision != self._revision:
                self._revision = revision
                self._slots.clear()
            computing, result = self._slots.setdefault(key, (threading.Lock(), []))
        with computing:
            if not result:
                result.append(compute())
        return result[0]

"""Remembering computed values, for threads that may ask for the same one at the same time."""

import threading
from collections.abc import Callable, Hashable, MutableMapping
from typing import Any, TypeVar

from cachetools import LRUCache

T = TypeVar("T")


class Memos:
    """A cache of values by key. A thread that asks for a value which another is computing waits for the result."""

    def __init__(self, most: int | None = None) -> None:
        """With `most`, only so many of the last used values are kept."""
        self._slots: MutableMapping[Hashable, tuple[threading.Lock, list[Any]]] = LRUCache(most) if most else {}
        self._revision = 0
        self._lock = threading.Lock()

    def get(self, key: Hashable, compute: Callable[[], T], revision: int) -> T:
        """The cached value, or else `compute()`. The cache is emptied when `revision` differs from the last call's."""
        with self._lock:
            if revision != self._revision:
                self._revision = revision
                self._slots.clear()
            computing, result = self._slots.setdefault(key, (threading.Lock(), []))
        with computing:
            if not result:
                result.append(compute())
        return result[0]

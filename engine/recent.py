"""A dictionary that cannot grow without bound."""

from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Recent(dict[K, V]):
    """Keeps only the entries that were added last. Threads may share it."""

    def __init__(self, most: int) -> None:
        self._most = most

    def __setitem__(self, key: K, value: V) -> None:
        super().__setitem__(key, value)
        for old in list(self)[: -self._most]:
            self.pop(old, None)

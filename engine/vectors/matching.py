"""Finding many sequences of stems in a stream at once."""

from collections.abc import Sequence
from itertools import repeat
from typing import TYPE_CHECKING

import numpy as np

from engine.arrays import Array
from engine.vectors.tokens import Tokens

if TYPE_CHECKING:
    import pyarrow  # It is slow to import, and a command that only reads a map needs none of it.


class Matcher:
    """A trie of distinct patterns of stems. `find` walks it for all start positions at once, one token a step."""

    def __init__(self, patterns: Sequence[Sequence[str]]) -> None:
        self._symbols: dict[str, int] = {}
        edges: dict[tuple[int, int], int] = {}
        ends = []
        for pattern in patterns:
            node = -1
            for stem in pattern:
                node = edges.setdefault((node, self._symbols.setdefault(stem, len(self._symbols))), len(edges))
            ends.append(node)
        # An extra symbol stands for any stem that is in no pattern. An extra node, at index -1, stands for "no match".
        self._width = len(self._symbols) + 1
        parents, symbols = np.array(list(edges), np.int64).reshape(-1, 2).T
        self._first = np.full(self._width, -1, np.int32)
        self._first[symbols[parents < 0]] = np.flatnonzero(parents < 0)
        self._edges = _arrow(parents * self._width + symbols)
        self._continues = np.zeros(len(edges) + 1, bool)
        self._continues[parents[parents >= 0]] = True
        self._follows = np.zeros(self._width, bool)
        self._follows[symbols[parents >= 0]] = True
        self._pattern = np.full(len(edges) + 1, -1, np.int32)
        self._pattern[ends] = np.arange(len(ends))
        self._pattern[-1] = -1

    def find(self, tokens: Tokens, may_start: Array) -> tuple[Array, Array]:
        """The positions and pattern numbers of all matches that begin at a form for which `may_start` is true."""
        import pyarrow.compute as pc

        other = self._width - 1
        symbol = np.fromiter(map(self._symbols.get, tokens.forms.stems, repeat(other)), np.int32)
        first = np.where(may_start, self._first[symbol], -1)
        starts = np.flatnonzero((first >= 0).take(tokens.stream))
        nodes = first[tokens.stream[starts]]
        positions, patterns = [starts[:0]], [nodes[:0]]
        length = 0
        while len(starts):
            length += 1
            found = self._pattern[nodes]
            positions.append(starts[found >= 0])
            patterns.append(found[found >= 0])
            following = symbol[tokens.stream.take(starts + length, mode="clip")]
            alive = np.flatnonzero(self._continues[nodes] & self._follows[following])
            if not len(alive):
                break
            steps = pc.index_in(_arrow(nodes[alive].astype(np.int64) * self._width + following[alive]), self._edges)
            stepped: Array = np.from_dlpack(pc.indices_nonzero(steps.is_valid()))
            starts = starts[alive[stepped]]
            nodes = np.from_dlpack(steps.drop_null())
        return np.concatenate(positions), np.concatenate(patterns)


def _arrow(numbers: Array) -> "pyarrow.Array":
    import pyarrow as pa

    return pa.Array.from_buffers(pa.int64(), len(numbers), [None, pa.py_buffer(numbers)])

"""Hands text to Arrow, which splits, searches and quotes it far faster than Python."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    import pyarrow


def arrow_strings(encoded: Sequence[bytes]) -> "pyarrow.LargeStringArray":
    """Made from buffers, because `pa.array` imports pandas."""
    import pyarrow as pa  # Late, since it is slow to import and most commands need none of it.

    ends = np.cumsum([0, *map(len, encoded)], dtype=np.int64)
    return pa.LargeStringArray.from_buffers(len(encoded), pa.py_buffer(ends), pa.py_buffer(b"".join(encoded)))

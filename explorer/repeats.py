"""Carrying out each step once, although a page sends it again whenever the answer does not arrive.

`assets/connection.js` gives each step that a person takes an id, in the header `STEP`.
"""

import threading
from dataclasses import dataclass, field
from typing import Any

from cachetools import FIFOCache
from flask import Flask, Response

STEP = "Lexmap-Step"
REMEMBERED = 1000
LARGEST_BYTES = 20_000
"""A longer answer is a download or a drawing, which does no harm if it is made again."""


@dataclass
class _Step:
    lock: threading.Lock = field(default_factory=threading.Lock)
    answer: Any = None


class Repeats:
    def __init__(self) -> None:
        self._steps: FIFOCache[tuple[str, str], _Step] = FIFOCache(REMEMBERED)
        self._lock = threading.Lock()

    def once(self, home: str, id: str, app: Flask, environ: dict[str, Any]) -> Any:
        """Returns, as a WSGI application, the answer that this person's step got before, or else has `app` answer it.

        A repeat that arrives while the step is still under way waits for its answer.
        """
        with self._lock:
            step = self._steps.setdefault((home, id[:64]), _Step())
        with step.lock:
            answer = step.answer or Response.from_app(app, environ, buffered=True)
            if len(answer.get_data()) <= LARGEST_BYTES:
                step.answer = answer
            return answer

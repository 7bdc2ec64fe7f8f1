"""Serving a WSGI application with waitress."""

import logging
import socket
import threading
from collections.abc import Callable
from typing import Any

from waitress import wasyncore
from waitress.server import create_server

from engine.errors import LexmapError
from engine.limits import UPLOAD_PIECE_BYTES

DEFAULT_PORT = 8050


class Server:
    """It listens as soon as it is created. `run` serves until Ctrl-C; a `with` block serves from a thread."""

    def __init__(self, application: Callable[..., Any], host: str = "127.0.0.1", port: int | None = None) -> None:
        """With no `port` it takes the default one, or any that is free if that is in use."""
        # A page's callbacks arrive together, and waitress warns whenever one has to wait.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        listener = _listen(host, port)
        self.port: int = listener.getsockname()[1]
        self.url = f"http://{f'[{host}]' if ':' in host else host}:{self.port}/"
        self._channels: dict[int, Any] = {}
        self._waitress = create_server(
            application,
            map=self._channels,
            sockets=[listener],
            threads=8,
            connection_limit=400,
            ident="lexmap",
            clear_untrusted_proxy_headers=False,  # They are not trusted, but `access` needs them to refuse proxies.
            inbuf_overflow=2 * UPLOAD_PIECE_BYTES,
        )
        self._thread = threading.Thread(target=self.run, daemon=True)

    def run(self) -> None:
        try:
            wasyncore.loop(timeout=0.5, map=self._channels, use_poll=True)
        finally:
            self._waitress.task_dispatcher.shutdown(timeout=0.3)
            wasyncore.close_all(self._channels)

    def __enter__(self) -> "Server":
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._waitress.task_dispatcher.shutdown(timeout=2)
        self._waitress.trigger.pull_trigger(lambda: wasyncore.close_all(self._channels))
        self._thread.join()


def _listen(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, DEFAULT_PORT if port is None else port), family=family)
    except OSError as error:
        if port is None:
            return _listen(host, 0)
        reason = (error.strerror or str(error)).partition(" (")[0]
        raise LexmapError(f"Cannot listen on {host}, port {port}: {reason}. Check --host and --port.") from error

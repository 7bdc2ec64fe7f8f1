"""A Dask cluster as an executor for the per-document stages."""

import threading
import weakref
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, InvalidStateError
from contextlib import contextmanager, suppress
from importlib.metadata import version
from typing import Any, TypeVar

from engine.errors import LexmapError
from engine.shell import install_command

T = TypeVar("T")
CONNECT_SECONDS = 10


@contextmanager
def cluster_executor(address: str) -> Iterator[Executor]:
    """The workers need lexmap installed and one thread each, since a hanging reader ends its whole process."""
    try:
        from distributed import Client
    except ImportError:
        raise LexmapError(f"--scheduler needs Dask. Install it with: {install_command('cluster')}") from None
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise LexmapError(f"No Dask scheduler answers at {address}. Start one, or leave out --scheduler.") from None
    with client, _Watched(client) as executor:
        try:
            client.wait_for_workers(1, timeout=CONNECT_SECONDS)
        except TimeoutError:
            raise LexmapError(f"The scheduler at {address} has no workers. Start some with `dask worker`.") from None
        # Another version might cut other segments, and the result would no longer equal the local one.
        for worker, found in client.run(version, "lexmap", on_error="return").items():
            if found != version("lexmap"):
                raise LexmapError(f"The worker at {worker} lacks lexmap {version('lexmap')}. Install it there.")
        try:
            yield executor
        except Exception as error:
            if client.status == "running":
                raise
            raise LexmapError(f"The scheduler at {address} has gone. Build again: what was read is kept.") from error


class _Watched(Executor):
    """Dask's own executor leaves its futures waiting for ever once the scheduler has gone. This one fails them."""

    def __init__(self, client: Any) -> None:
        self._client, self._executor = client, client.get_executor(pure=False)
        self._futures: list[weakref.ref[Future[Any]]] = []
        self._ended = threading.Event()
        threading.Thread(target=self._watch, daemon=True).start()

    def submit(self, function: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        future = self._executor.submit(function, *args, **kwargs)
        self._futures.append(weakref.ref(future))
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._ended.set()

    def _watch(self) -> None:
        while not self._ended.wait(0.2):
            if self._client.status != "running":
                for future in filter(None, [reference() for reference in self._futures]):
                    with suppress(InvalidStateError):
                        future.set_exception(ConnectionError("The scheduler has gone."))

"""A Dask cluster as an executor for the per-document stages."""

from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from importlib.metadata import version

from engine.errors import LexmapError

CONNECT_SECONDS = 10


@contextmanager
def cluster_executor(address: str) -> Iterator[Executor]:
    """The workers need lexmap installed and one thread each, since a hanging reader ends its whole process."""
    try:
        from distributed import Client
    except ImportError:
        raise LexmapError('--scheduler needs Dask. In the project folder, run: pip install ".[cluster]"') from None
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise LexmapError(f"No Dask scheduler answers at {address}. Start one, or leave out --scheduler.") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=CONNECT_SECONDS)
        except TimeoutError:
            raise LexmapError(f"The scheduler at {address} has no workers. Start some with `dask worker`.") from None
        # Another version might cut other segments, and the result would no longer equal the local one.
        for worker, found in client.run(version, "lexmap", on_error="return").items():
            if found != version("lexmap"):
                raise LexmapError(f"The worker at {worker} lacks lexmap {version('lexmap')}. Install it there.")
        try:
            yield client.get_executor(pure=False)
        except Exception as error:
            if client.status == "running":
                raise
            raise LexmapError(f"The scheduler at {address} has gone. Build again: what was read is kept.") from error

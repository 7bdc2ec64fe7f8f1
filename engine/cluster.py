"""A Dask cluster as an executor for the per-document stages."""

from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager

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
        yield client.get_executor(pure=False)

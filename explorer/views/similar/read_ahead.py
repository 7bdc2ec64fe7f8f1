"""Reading the documents' trees when the server starts, so that the first ranking by structure finds them cached."""

import contextlib
import gc
from pathlib import Path

from engine.browsing.similar import forest, is_slow_to_start, workspace_tags
from engine.errors import LexmapError
from engine.progress import Progress
from engine.workers import COLLECT_EVERY
from engine.workspace.workspace import Workspace
from explorer.jobs import Job, Worker


def read_ahead(worker: Worker, workspace: Workspace) -> Job | None:
    """Starts the job, unless the collection is small or its trees are cached already.

    A `LexmapError` is not reported here: the Similar pane will meet it too, and shows it.
    """
    with contextlib.suppress(LexmapError):
        if is_slow_to_start(workspace.run()):
            return worker.submit("Reading structures", _read_trees, workspace.path)
    return None


def _read_trees(path: Path, progress: Progress) -> None:
    gc.set_threshold(COLLECT_EVERY)
    workspace = Workspace(path)
    forest(workspace.run(), workspace_tags(workspace), progress)

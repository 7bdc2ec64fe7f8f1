"""Which language model a workspace uses, if any."""

import json
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from engine.errors import LexmapError
from engine.models import store
from engine.models.encoder import Encoder, load
from engine.progress import Progress, silent
from engine.workspace.state import State
from engine.workspace.workspace import Workspace


class Model(NamedTuple):
    source: str
    """Its name on the Hugging Face hub, or the folder that it was taken from."""
    name: str
    """Its name with its version, as `Encoder.name`."""


def model_of(workspace: Workspace) -> Model | None:
    """The workspace's model if meaning is turned on, whether or not this machine has it."""
    stored = workspace.database.state(State.MODEL)
    return Model(**json.loads(stored)) if stored else None


def model_folder(workspace: Workspace) -> Path | None:
    """None if meaning is off, or if this machine lacks the extra or the model. It loads nothing."""
    model = model_of(workspace)
    return store.find(model.name) if model else None


def encoder_of(workspace: Workspace) -> Encoder | None:
    """The workspace's model, loaded; None where `model_folder` is. It never downloads."""
    folder = model_folder(workspace)
    return load(folder) if folder else None


def turn_on(workspace: Workspace, source: str | PathLike[str] | None = None, progress: Progress = silent) -> None:
    """Gets a model and makes it the workspace's. By default it is the one that the workspace has had, or lexmap's."""
    if workspace.holds_vectors:
        raise LexmapError("A language model works on text, and this workspace holds SOMLib vectors.")
    if source is None and model_folder(workspace):
        return
    if source is None:
        source = known.source if (known := model_of(workspace)) else store.DEFAULT_MODEL
    path = Path(source).expanduser()
    source = str(path.resolve() if path.is_dir() else source)
    if path.is_absolute() and not path.is_dir():
        raise LexmapError(f"There is no folder {path}. Give the model's folder or its name on the hub with --model.")
    model = Model(source, store.fetch(source, progress).name)
    workspace.database.set_state(State.MODEL, json.dumps(model._asdict()))


def turn_off(workspace: Workspace) -> None:
    workspace.database.set_state(State.MODEL, None)

"""Downloading a model from the Hugging Face hub. The requests name the model, and hold nothing of the user's."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from engine.errors import LexmapError
from engine.progress import Progress

STAGE = "Downloading the language model (MB)"
_MEGABYTE = 1_000_000
"""As the hub states sizes, and as `store.DEFAULT_MEGABYTES` announces them."""


def download(name: str, files: Sequence[str], progress: Progress) -> Path:
    """Gets those of the files that the model has into the hub's own cache, and returns their folder there."""
    from huggingface_hub import errors, hf_hub_download
    from huggingface_hub.utils import httpx, tqdm

    received = 0.0

    class Reporting(tqdm):
        def __init__(self, *arguments: Any, **options: Any) -> None:
            super().__init__(*arguments, **options | {"disable": True})

        def update(self, n: float | None = 1) -> None:
            nonlocal received
            self.n += n or 0
            received += n or 0
            # The hub tells the size of one file at a time, so the total grows with each.
            to_come = max((self.total or 0) - self.n, 0)
            progress(STAGE, round(received / _MEGABYTE), round((received + to_come) / _MEGABYTE))

    progress(STAGE, 0, 0)
    try:
        folder = Path(hf_hub_download(name, files[0], tqdm_class=Reporting)).parent
        for file in files[1:]:
            # The folder is named after the revision, which all files must be of.
            hf_hub_download(name, file, revision=folder.name, tqdm_class=Reporting)
    except (errors.RepositoryNotFoundError, errors.HFValidationError) as error:
        raise LexmapError(
            f"{name} is neither a folder nor a public model on the Hugging Face hub. Check the name."
        ) from error
    except errors.RemoteEntryNotFoundError as error:
        raise LexmapError(
            f"{name} is not a sentence-transformers model with safetensors weights. Choose another."
        ) from error
    except (OSError, httpx.HTTPError) as error:
        raise LexmapError(
            f"The language model {name} could not be downloaded, so nothing was changed. Check the connection and try "
            "again, or copy the model's folder to this machine and give it with --model."
        ) from error
    return folder

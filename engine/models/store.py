"""The models on this machine. Only `fetch` uses the network, and only for a model that is not here yet."""

import shutil
from importlib.util import find_spec
from pathlib import Path

import platformdirs
import xxhash
from filelock import FileLock

from engine.errors import LexmapError
from engine.limits import MEGABYTE
from engine.models.conversion import FILES, convert
from engine.models.download import download
from engine.progress import Progress, silent
from engine.shell import install_command

DEFAULT_MODEL = "ibm-granite/granite-embedding-107m-multilingual"
DEFAULT_MEGABYTES = 223
"""The size of the default model's download."""
INSTALL = install_command("meaning")
_missing = {"ctranslate2", "huggingface_hub", "ml_dtypes", "safetensors", "tokenizers"}
"""Those of the extra's libraries that have not been found yet."""
_HUB_NAME = "hub.txt"
"""The file in a converted model's folder that has the model's name on the hub, if it came from there."""


def has_extra() -> bool:
    """Every page asks, so only what is missing is looked for again."""
    _missing.difference_update([name for name in list(_missing) if find_spec(name)])
    return not _missing


def models_folder() -> Path:
    return platformdirs.user_cache_path("lexmap", appauthor=False) / "models"


def find(name: str) -> Path | None:
    """The folder of the model with this name and version, if it is here and can be run."""
    return next((folder for folder in _converted() if folder.name == name), None)


def find_downloaded(hub_name: str) -> Path | None:
    """The folder of the model that was downloaded under this name, if it is here and can be run."""
    notes = (note for folder in _converted() for note in folder.glob(_HUB_NAME))
    return next((note.parent for note in notes if note.read_text("utf-8") == hub_name), None)


def fetch(source: str, progress: Progress = silent) -> Path:
    """Makes a model ready, and returns its folder, which is named after the model and its version.

    `source` is the absolute path of a sentence-transformers folder, or a name on the Hugging Face hub. The version is a
    digest of the model's files. The folder appears whole or not at all.
    """
    if not has_extra():
        raise LexmapError(f"Language models need libraries that are not installed. Install them with: {INSTALL}")
    is_folder = Path(source).is_absolute()
    if not is_folder and (found := find_downloaded(source)):
        return found
    files = Path(source) if is_folder else download(source, FILES, progress)
    if missing := [file for file in FILES if not (files / file).is_file()]:
        raise LexmapError(f"{source} has no {missing[0]}. Give a sentence-transformers model with safetensors weights.")
    folder = models_folder() / f"{Path(source).name}@{_version(files)}"
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.parent / ".lock"):
        if not folder.is_dir():
            progress("Preparing the language model", 0, 0)
            _convert_whole(source, files, folder)
        if not is_folder:
            (folder / _HUB_NAME).write_text(source, "utf-8")
    return folder


def _converted() -> list[Path]:
    return sorted(models_folder().glob("*@*")) if has_extra() else []


def _version(files: Path) -> str:
    digest = xxhash.xxh3_64()
    for file in FILES:
        with (files / file).open("rb") as opened:
            while block := opened.read(MEGABYTE):
                digest.update(block)
    return digest.hexdigest()[:12]


def _convert_whole(source: str, files: Path, folder: Path) -> None:
    from safetensors import SafetensorError

    unfinished = folder.with_name(".unfinished")
    shutil.rmtree(unfinished, ignore_errors=True)
    unfinished.mkdir()
    try:
        convert(files, unfinished, folder.name)
        unfinished.rename(folder)
    except (SafetensorError, ValueError, KeyError) as error:
        raise LexmapError(f"The files of {source} are damaged or incomplete ({error}). Get them again.") from error
    finally:
        shutil.rmtree(unfinished, ignore_errors=True)

"""The stage that recognises language versions. It runs before a map is planned."""

from collections.abc import Sequence

from engine.arrays import Array
from engine.models.encoder import load
from engine.pipeline.meaning import model_folder, model_of
from engine.pipeline.stages import stage_key
from engine.progress import Progress, silent
from engine.translations import stored
from engine.translations.recognition import recognise
from engine.workspace.workspace import Workspace


def find_translations(workspace: Workspace, progress: Progress = silent) -> None:
    """Looks for language versions among the collection's documents, and stores them.

    What a model has found is kept on a machine that lacks the model, and dropped when meaning is turned off.
    """
    documents, before = workspace.documents, stored.load(workspace)
    entries = list(map(documents.entry, documents.current()))
    if len({entry.language for entry in entries} - {""}) < 2 and not before.hashes:
        return
    name, folder = model.name if (model := model_of(workspace)) else "", model_folder(workspace)
    facts = [(entry.id, entry.language, entry.title, entry.metadata) for entry in entries]
    if (searched := stage_key("translations", facts, name, bool(folder))) == before.searched:
        return

    def encode(texts: Sequence[str]) -> Array:
        assert folder
        return load(folder).encode(texts)

    kept = before if before.model == name else stored.Found()
    pairs = recognise(entries, documents.text, encode if folder else None, kept.pairs_among(entries), progress)
    found = [sorted((one.text_hash, other.text_hash)) for one, other in pairs]
    # Earlier runs may hold documents that have left the collection, and those were not looked at.
    looked_at = set() if name and not folder else {entry.text_hash for entry in entries}
    found += [[*pair] for pair in kept.hashes if not looked_at.issuperset(pair)]
    stored.store(workspace, stored.Found(list(dict.fromkeys(map(tuple, found))), name, searched))

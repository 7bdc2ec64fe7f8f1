"""What a workspace stores, as lists to look through."""

from typing import NamedTuple

from engine.languages.words import fold
from engine.workspace.documents import DocumentInfo
from engine.workspace.workspace import Workspace

_REMARKS = {
    "waiting": "Not on the current map.",
    "departed": "Its file has left the folder, or now holds another document.",
    "superseded": "An earlier version, kept for earlier runs or for notes on words that have changed.",
}


class InventoryRow(NamedTuple):
    id: str
    """Empty for a skipped file."""
    file: str
    title: str
    facts: str
    state: str
    """In the collection, "mapped" or "waiting". Outside it, "removed", "departed", "superseded" or "skipped"."""
    remark: str = ""


def lists(workspace: Workspace, words: str = "") -> dict[str, list[InventoryRow]]:
    """The lists "documents", "duplicates", "skipped", "removed" and "versions".

    With `words`, they hold only the rows that have all those words in their file name, title or metadata.
    """
    stored, wanted = workspace.documents, fold(words).split()
    mapped = workspace.run().document_index if workspace.current else {}
    current, given = stored.current(), set(stored.from_source())
    states = {entry.id: "departed" for entry in stored.latest().values()} | dict.fromkeys(given, "removed")
    states |= {id: "mapped" if id in mapped else "waiting" for id in current}

    def fits(*texts: str) -> bool:
        text = fold(" ".join(texts)) if wanted else ""
        return all(word in text for word in wanted)

    items = {
        entry.id: _item(entry, states.get(entry.id, "superseded"))
        for entry in sorted(stored.entries().values(), key=lambda entry: entry.file.casefold())
        if wanted == [entry.id] or fits(entry.file, entry.title, *entry.metadata.values())
    }
    return {
        "documents": [item for item in items.values() if item.state in ("mapped", "waiting")],
        "duplicates": [
            items[entry.id]._replace(remark=f"The same as {_others(group, entry)}.")
            for group in stored.duplicates(current)
            for entry in group
            if entry.id in items
        ],
        "skipped": [
            InventoryRow("", file, file, reason, "skipped") for file, reason in stored.skipped() if fits(file, reason)
        ],
        "removed": [item for item in items.values() if item.state in ("removed", "departed")],
        "versions": [item for item in items.values() if item.state == "superseded"],
    }


def facts(entry: DocumentInfo) -> str:
    """The file, date and language in one line, which tell apart documents of the same title."""
    return " · ".join(filter(None, (entry.file, entry.metadata.get("date"), entry.language)))


def _item(entry: DocumentInfo, state: str) -> InventoryRow:
    return InventoryRow(entry.id, entry.file, entry.title, facts(entry), state, _REMARKS.get(state, ""))


def _others(group: list[DocumentInfo], entry: DocumentInfo) -> str:
    named = [other.file for other in group[:4] if other is not entry][:3]
    return ", ".join(named) + (f" and {more} more" if (more := len(group) - 1 - len(named)) else "")

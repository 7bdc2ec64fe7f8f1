"""The zip archive that a Word or OpenDocument file is."""

import io
import posixpath
import zipfile
from typing import NamedTuple
from urllib.parse import unquote

from engine import limits
from engine.errors import LexmapError
from engine.formats.xml import Element, parse_xml


class Relationship(NamedTuple):
    id: str
    kind: str
    """The last word of its type, such as "numbering". The rest differs between Word's two dialects."""
    member: str


class Archive:
    def __init__(self, data: bytes) -> None:
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except zipfile.BadZipFile as error:
            raise LexmapError("a broken document or zip archive: save it again") from error
        self._members = {_key(member.filename): member for member in self._zip.infolist()}
        self._unpacked = 0

    def read(self, name: str) -> bytes | None:
        """A member's bytes, or None if there is no such member. All that is read counts towards one limit."""
        if (member := self._members.get(_key(name))) is None:
            return None
        self._unpacked += member.file_size
        if self._unpacked > limits.TEXT_BYTES:
            raise LexmapError(f"unpacks to more than {limits.TEXT_BYTES // limits.MEGABYTE} MB: split it")
        with self._zip.open(member) as stream:
            return stream.read(member.file_size)

    def xml(self, name: str) -> Element | None:
        return None if (data := self.read(name)) is None else parse_xml(data)

    def relationships(self, name: str = "") -> list[Relationship]:
        """The members that a member of a Word file refers to, or without a name those that the whole file does."""
        folder, file = posixpath.split(name)
        listed = self.xml(posixpath.join(folder, "_rels", f"{file}.rels"))
        return [
            Relationship(
                entry.get("Id", ""),
                entry.get("Type", "").rpartition("/")[2],
                posixpath.normpath(posixpath.join("/", folder, entry.get("Target", ""))),
            )
            for entry in ([] if listed is None else listed)
            if entry.get("TargetMode") != "External"
        ]


def _key(name: str) -> str:
    """Names are compared as URLs are, but in any case."""
    return unquote(name).replace("\\", "/").lstrip("/").lower()

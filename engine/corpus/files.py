"""Finds the files of a collection in folders and zip archives, without reading them."""

import io
import os
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby
from pathlib import Path, PurePosixPath

from engine import limits
from engine.corpus.document import Skipped
from engine.errors import LexmapError

TABLE_SUFFIXES = (".csv", ".tsv", ".json", ".jsonl", ".ndjson")
_LARGE_SUFFIXES = (
    *TABLE_SUFFIXES, ".zip", ".vec", ".tfxidf", ".in", ".gz", ".pdf", ".docx", ".odt", ".rtf", ".eml", ".mht", ".mhtml",
)  # fmt: skip
"""Such files hold many documents or pictures, so their size says little about the length of one text."""
_IGNORED = re.compile(r"\.|~\$|__MACOSX$|(?i:thumbs\.db|desktop\.ini)$")
# The Official Journal names an act's files by issue and page: L_202400903EN.000101.fmx.xml, L_2016119EN.01000101.xml.
_FORMEX_FILE = re.compile(r"(?i)((?:.*/)?(?:[LC]_\d{7,}[A-Z]{2}(?=\.)|DOC(?=_\d+\.xml))).*\.xml")
_FORMEX_ROOT = re.compile(rb"<([A-Z][A-Z.]+)[\s>]")
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError)


@dataclass(frozen=True, slots=True)
class Location:
    """A file on disk, or a member of the archive there: one name for each archive that has to be opened."""

    path: Path
    members: tuple[str, ...] = ()

    def read(self, size: int = -1) -> bytes:
        try:
            if not self.members:
                with self.path.open("rb") as stream:
                    return stream.read(size)
            archive = _open_archive(Location(self.path, self.members[:-1]))
            with archive.open(self.members[-1]) as member:
                # Asking for the declared size keeps a member that lies about it from filling the memory.
                return member.read(archive.getinfo(self.members[-1]).file_size if size < 0 else size)
        except OSError as error:
            raise LexmapError(_unreadable(error)) from error
        except (*_ZIP_ERRORS, KeyError) as error:
            raise LexmapError("damaged in its zip archive, or packed by a rare method: zip it again") from error


@dataclass(frozen=True, slots=True)
class SourceFile:
    file: str
    """Its name within the source, as `Document.file` has it."""
    source: Path
    """The folder, archive or file that the user gave."""
    stamp: str
    """Its size with its time or checksum, by which a build sees that it has changed."""
    size: int
    locations: tuple[Location, ...]

    def load(self) -> tuple[bytes, ...]:
        """The content: several files for a Formex act that is split."""
        return tuple(location.read() for location in self.locations)


def find_files(sources: Sequence[Path]) -> tuple[list[SourceFile], list[Skipped]]:
    """The files in these folders, archives and files, sorted by name, and those that cannot be taken."""
    files: list[SourceFile] = []
    skipped: list[Skipped] = []
    for source in dict.fromkeys(Path(source).expanduser().resolve() for source in sources):
        if not source.exists():
            raise LexmapError(f"{source} does not exist: give a folder, a zip archive or a file")
        found = list(
            _in_folder(source, "", source, set()) if source.is_dir() else _on_disk(source, as_text(source.name), source)
        )
        files += _join_formex(sorted((item for item in found if isinstance(item, SourceFile)), key=_name))
        skipped += [item for item in found if isinstance(item, Skipped)]
    return sorted(files, key=_name), sorted(skipped)


def close_archives() -> None:
    """Lets go of the zip archives that were read last, so that they can be deleted."""
    _cached_archive.cache_clear()


def as_text(path: str | Path) -> str:
    """A path as it can be stored and shown. Bytes that are not UTF-8 become escapes such as \\xfc."""
    return os.fsencode(path).decode(errors="backslashreplace")


def stamped_size(stamp: str) -> str:
    """The part of a stamp that a copy of the file has too."""
    return stamp.partition("-")[0]


def _name(file: SourceFile) -> str:
    return file.file


def _unreadable(error: OSError) -> str:
    return f"cannot be opened ({error.strerror or error}): check that it is there and that you may read it"


def _in_folder(folder: Path, prefix: str, source: Path, seen: set[Path]) -> Iterator[SourceFile | Skipped]:
    try:
        if (real := folder.resolve()) in seen or (folder / "lexmap.sqlite").exists():
            return
        seen.add(real)
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError as error:
        yield Skipped(prefix or as_text(folder.name), _unreadable(error))
        return
    for entry in entries:
        if _IGNORED.match(entry.name):
            continue
        name = prefix + as_text(entry.name)
        # Unlike `entry.is_dir`, this takes a link that leads to itself for a file, which then cannot be opened.
        if os.path.isdir(entry):  # noqa: PTH112
            yield from _in_folder(folder / entry.name, f"{name}/", source, seen)
        else:
            yield from _on_disk(folder / entry.name, name, source)


def _on_disk(path: Path, name: str, source: Path) -> Iterator[SourceFile | Skipped]:
    try:
        status = path.stat()
    except OSError as error:
        yield Skipped(name, _unreadable(error))
        return
    if path.is_file():
        stamp = f"{status.st_size}-{status.st_mtime_ns}"
        yield from _unpacked(SourceFile(name, source, stamp, status.st_size, (Location(path),)))


def _unpacked(file: SourceFile) -> Iterator[SourceFile | Skipped]:
    """The file itself, or its members if it is an archive."""
    name, (location,) = file.file.lower(), file.locations
    limit = limits.FILE_BYTES if name.endswith(_LARGE_SUFFIXES) else limits.TEXT_BYTES
    if name.endswith(".zip") and (not location.members or file.size <= limit):
        try:
            yield from _in_archive(file, location)
        except LexmapError as error:
            yield Skipped(file.file, str(error))
    elif file.size > limit:
        yield Skipped(file.file, f"larger than {limit // limits.MEGABYTE:,} MB: split it")
    else:
        yield file


def _in_archive(file: SourceFile, location: Location) -> Iterator[SourceFile | Skipped]:
    if len(location.members) >= limits.ARCHIVE_DEPTH:
        raise LexmapError(f"more than {limits.ARCHIVE_DEPTH} zip archives inside one another: unpack it")
    members = {member.filename: member for member in _open_archive(location).infolist() if not member.is_dir()}
    if sum(member.file_size for member in members.values()) > limits.ARCHIVE_BYTES:
        raise LexmapError(f"unpacks to more than {limits.ARCHIVE_BYTES // limits.MEGABYTE:,} MB: split it")
    workspaces = tuple(name.removesuffix("lexmap.sqlite") for name in members if name.endswith("/lexmap.sqlite"))
    for member in members.values():
        steps = [step for step in PurePosixPath(_member_name(member)).parts if step.strip("/.")]
        if any(map(_IGNORED.match, steps)) or member.filename.startswith(workspaces):
            continue
        name = "/".join([file.file, *steps])
        if member.flag_bits & 1:
            yield Skipped(name, "locked with a password: unpack the archive first")
            continue
        inside = Location(location.path, (*location.members, member.filename))
        stamp = f"{member.file_size}-{member.CRC:08x}"
        yield from _unpacked(SourceFile(name, file.source, stamp, member.file_size, (inside,)))


def _member_name(member: zipfile.ZipInfo) -> str:
    """macOS writes names in UTF-8 without setting the flag that says so."""
    name = member.filename.replace("\\", "/")
    try:
        return name if member.flag_bits & 0x800 else name.encode("cp437").decode()
    except UnicodeError:
        return name


def _open_archive(location: Location) -> zipfile.ZipFile:
    try:
        status = location.path.stat()
        # A forked process must not share the position in the file with its parent.
        return _cached_archive(location, (status.st_size, status.st_mtime_ns, os.getpid()))
    except OSError as error:
        raise LexmapError(_unreadable(error)) from error
    except _ZIP_ERRORS as error:
        raise LexmapError("a broken zip archive: download or zip it again") from error


@lru_cache(maxsize=limits.ARCHIVE_DEPTH + 1)
def _cached_archive(location: Location, version: tuple[int, ...]) -> zipfile.ZipFile:
    return zipfile.ZipFile(io.BytesIO(location.read()) if location.members else location.path)


def _join_formex(files: list[SourceFile]) -> Iterator[SourceFile]:
    """Makes one `SourceFile` of a Formex act and the annexes after it, and drops the file that only lists them."""
    names = {file.file for file in files}
    for issue, group in groupby(files, key=lambda file: (match := _FORMEX_FILE.fullmatch(file.file)) and match[1]):
        if not issue:
            yield from (file for file in group if not _is_wrapper(file.file, names))
            continue
        acts: list[list[SourceFile]] = []
        wrappers = []
        for file in sorted(group, key=lambda file: re.sub(r"\d+", lambda digits: digits[0].zfill(12), file.file)):
            root = _formex_root(file)
            if root in (b"DOC", b"PUBLICATION"):
                wrappers.append(file)
            elif root == b"ANNEX" and acts:
                acts[-1].append(file)
            else:
                acts.append([file])
        if not acts:
            yield from wrappers
        for act in acts:
            stamp, size = "+".join(file.stamp for file in act), sum(file.size for file in act)
            yield replace(act[0], stamp=stamp, size=size, locations=tuple(file.locations[0] for file in act))


def _is_wrapper(name: str, names: set[str]) -> bool:
    """Whether this is "x.doc.xml", which only describes an "x.xml" that is there too."""
    return name.endswith(".doc.xml") and name.removesuffix("doc.xml") + "xml" in names


def _formex_root(file: SourceFile) -> bytes:
    try:
        match = _FORMEX_ROOT.search(file.locations[0].read(2000))
    except LexmapError:
        return b""
    return match[1] if match else b""

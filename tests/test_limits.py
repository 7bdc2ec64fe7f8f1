"""Input past a limit is refused by name, with little memory and time."""

import io
import re
import struct
import sys
import zipfile
from pathlib import Path

import pytest

from engine import limits
from engine.workers import Workers
from tests import small

faults = pytest.importorskip("tests.faults", reason="It needs resource limits.")


def zipped(name, content):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for member in [name] if isinstance(name, str) else name:
            archive.writestr(member, content)
    return buffer.getvalue()


def claiming(size, archive):
    """The archive with this unpacked size in every entry of its directory."""
    return re.sub(rb"(?s)(PK\x01\x02.{20}).{4}", lambda match: match[1] + struct.pack("<I", size), archive)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the cap on memory.")
def test_files_past_the_limits_are_skipped_under_a_cap_on_memory_and_time(tmp_path):
    source = small.judgments(tmp_path / "d", 0, 2)
    for name, size in (
        ("huge.txt", limits.TEXT_BYTES),
        ("huge.csv", limits.FILE_BYTES),
        ("huge.pdf", limits.FILE_BYTES),
    ):
        with (source / name).open("wb") as file:
            file.truncate(size + 1)
    nested = b"The tax is due."
    for depth in range(limits.ARCHIVE_DEPTH + 1):
        nested = zipped("inner.zip" if depth else "a.txt", nested)
    depth = limits.XML_DEPTH + 50
    contents = {
        "nested.zip": nested,
        "vast.zip": claiming(1 << 31, zipped([f"{n}.txt" for n in range(11)], "x")),
        "member.zip": claiming(limits.FILE_BYTES + 1, zipped("a.txt", "x")),
        "deep.xml": b"<doc>" * depth + b"text" + b"</doc>" * depth,
        "wide.xml": b"<doc>" + b"<e/>" * (limits.XML_ELEMENTS + 1) + b"</doc>",
    }
    for name, content in contents.items():
        (source / name).write_bytes(content)
    skipped = faults.in_process(faults.build_under_caps, source, tmp_path / "w")
    causes = {
        "huge.pdf": "larger than 256 MB",
        "huge.txt": "larger than 64 MB",
        "huge.csv": "larger than 256 MB",
        "nested.zip/inner.zip/inner.zip/inner.zip": "inside one another",
        "vast.zip": "unpacks to more than",
        "member.zip/a.txt": "larger than 64 MB",
        "deep.xml": f"{limits.XML_DEPTH}",
        "wide.xml": f"{limits.XML_ELEMENTS:,}",
    }
    assert skipped.keys() == causes.keys()
    assert {file: reason for file, reason in skipped.items() if causes[file] not in reason} == {}


def test_large_batches_are_worked_on_one_after_the_other(monkeypatch):
    events, workers = [], Workers()
    workers.count = 8
    monkeypatch.setattr(workers, "submit", lambda _, batch: events.append("start"))
    for _ in workers.map(str, [1, 1, limits.TEXT_BYTES, limits.TEXT_BYTES, limits.FILE_BYTES], size=int):
        events.append("end")
    assert events == [*["start"] * 3, *["end"] * 3, "start", "end", "start", "end"]


def test_the_manual_states_every_limit_as_it_is():
    page = (Path(__file__).parents[1] / "docs" / "limits.md").read_text("utf-8")
    stated = {name: value for value, name in re.findall(r"\| ([\d,]+(?: [MG]B)?) \|.*`([A-Z_]+)` \|", page)}
    for name, value in vars(limits).items():
        if name.isupper() and name != "MEGABYTE":
            unit = (30, " GB") if value >= 1 << 30 else (20, " MB")
            assert stated.get(name) == (f"{value >> unit[0]}{unit[1]}" if name.endswith("BYTES") else f"{value:,}"), (
                name
            )

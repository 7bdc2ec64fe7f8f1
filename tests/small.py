"""Small collections, and what the tests of storage ask of a workspace."""

import io
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import engine
from engine.collection.uploads import Upload
from engine.exports.files import as_json
from engine.workspace.workspace import Run
from explorer.resources import SAMPLE_DATA

SAMPLE_FILES = sorted((SAMPLE_DATA / "documents").glob("6*.txt"))
SECRET_FILE = "client-vornquist.txt"
SECRET_WORDS = ("zabrowick", "vornquist", "quillfeather")
SECRET = (
    "Opinion for Mrs Zabrowick\n\n"
    + "The quillfeather trust of Mrs Zabrowick holds the shares, and the tax authority has assessed the trust. "
    "Zabrowick relies on Directive 2004/901/EC, and the quillfeather trust is a taxable person.\n\n" * 25
)


def write(folder, texts):
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder


def judgments(folder, first=0, end=8):
    folder.mkdir(exist_ok=True)
    for file in SAMPLE_FILES[first:end]:
        shutil.copy2(file, folder)
    return folder


def build(sources, workspace, **options):
    """In a thread, which starts sooner than processes."""
    with ThreadPoolExecutor(1) as executor:
        return engine.build(sources, workspace, executor=executor, **options)


def uploaded(workspace, contents):
    upload = Upload(workspace, sum(map(len, contents.values())))
    for name, content in contents.items():
        upload.receive(name, 0, io.BytesIO(content))
    return upload


def files_of(run):
    return sorted(entry.file for entry in run.entries)


def placement(run):
    return {segment["id"]: segment["unit"] for segment in as_json(run)["segments"]}


def traces(folder, words=SECRET_WORDS):
    """The files under the folder that hold any of these words, in any case."""
    contents = {file: file.read_bytes().lower() for file in folder.rglob("*") if file.is_file()}
    return [
        (file.name, word)
        for file, content in contents.items()
        for word in words
        if word.encode() in content or word in file.name
    ]


def check_whole(folder):
    """Every run opens, is labelled, accounts for its segments and can be searched. Gives the runs' records."""
    with closing(engine.Workspace(folder)) as workspace:
        assert workspace.database.column("PRAGMA integrity_check") == ["ok"]
        assert not workspace.database.rows("PRAGMA foreign_key_check")
        for record in workspace.runs():
            run = Run(workspace, record)
            exported = as_json(run)
            assert (len(exported["documents"]), len(exported["segments"])) == record.size[:2]
            assert {segment["unit"] for segment in exported["segments"]} <= {
                None,
                *(u["path"] for u in exported["units"]),
            }
            holding = [row for row, segment in enumerate(exported["segments"]) if " the " in segment["text"]]
            assert set(engine.search(run, "the").rows) >= set(holding)
        return workspace.runs()

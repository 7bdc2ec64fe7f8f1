"""Work that is killed, or runs out of disk, in a process of its own."""

import ctypes
import json
import multiprocessing
import os
import re
import resource
import signal
import sys
from itertools import count

import numpy as np
import psutil

import engine
from engine import curation, workers
from engine.annotations import remarks
from engine.corpus import reading
from engine.workspace import database
from engine.workspace.array_store import ArrayStore
from tests import small

WORK = {
    "build": lambda folder, source: small.build(source, folder),
    "rerun": lambda folder, source: engine.tune(folder, segment_size=900),
    "upload": lambda folder, source: _upload(folder, source),
    "remove": lambda folder, source: engine.remove(folder, small.SECRET_FILE),
    "purge": lambda folder, source: engine.remove(folder, small.SECRET_FILE, purge=True),
}
_FILE_EVENTS = ("os.rename", "os.remove", "os.mkdir", "os.rmdir", "shutil.rmtree")


def in_process(function, *arguments):
    """What the function returns, or None if its process dies."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__, "engine.collection.purge"])
    ours, theirs = context.Pipe()
    process = context.Process(target=_answer, args=(theirs, function, arguments))
    process.start()
    theirs.close()
    try:
        return ours.recv()
    except EOFError:
        return None
    finally:
        process.join()
        assert process.exitcode in (0, -signal.SIGKILL)


def killed_at(step, work, folder, source):
    """Dies before that step, counting those that change the disk. If there is none such, gives their number."""
    steps, connect = count(), database.Database._connect

    def advance():
        if next(steps) == step:
            os.kill(os.getpid(), signal.SIGKILL)

    def traced(self):
        connection = connect(self)
        connection.set_trace_callback(
            lambda sql: sql.startswith(("BEGIN", "COMMIT", "VACUUM", "PRAGMA wal")) and advance()
        )
        return connection

    database.Database._connect = traced
    sys.addaudithook(lambda event, _: event in _FILE_EVENTS and advance())
    WORK[work](folder, source)
    return next(steps)


def with_room(size, work, folder, source):
    """No file may grow past this size. Gives the error, or ""."""
    opened = engine.Workspace(folder)
    opened.runs()
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))
    try:
        WORK[work](opened, source)
    except engine.LexmapError as error:
        return str(error)
    return ""


def _upload(folder, source):
    curation.build = small.build
    opened = engine.Workspace.of(folder)
    curation.add_upload(
        opened, small.uploaded(opened, {file.name: file.read_bytes() for file in source.iterdir()}).folder
    )


def _answer(pipe, function, arguments):
    pipe.send(function(*arguments))


def save_with_room(size, folder):
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))
    try:
        ArrayStore(folder).save("key", np.zeros(size))
    except engine.LexmapError as error:
        return str(error)
    return ""


def heed_interrupts():
    """A process that a shell starts in the background ignores Ctrl-C, and so would its children."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def follow_with_bad_reader(parent):
    """Starts a worker whose reader fails as a library's machine code might, by the file's name."""
    read = reading.read

    def badly(file, *others):
        if file == "crashes.txt":
            os.kill(os.getpid(), signal.SIGKILL)
        if file == "hangs.txt":
            re.match("(a*)*b", "a" * 99)
        return read(file, *others)

    reading.read = badly
    workers.follow(parent)


def build_under_caps(source, folder):
    """With half a gigabyte more than it has now, and ten seconds of processor. Gives what was skipped."""
    room = psutil.Process().memory_info().data + (512 << 20)
    resource.setrlimit(resource.RLIMIT_DATA, (room, room))
    resource.setrlimit(resource.RLIMIT_CPU, (10, 10))
    return dict(small.build(source, folder).workspace.documents.skipped())


def killed_while_opening(step, folder):
    """Dies before that SQL statement, or returns True if there are fewer."""
    steps, connect = count(), database.Database._connect

    def traced(self):
        connection = connect(self)
        connection.set_trace_callback(lambda _: next(steps) == step and os.kill(os.getpid(), signal.SIGKILL))
        return connection

    database.Database._connect = traced
    engine.Workspace(folder)
    return True


def read_without_writing(folder):
    """Gives how many units, hits and documents it saw, and the errors of a note and of a build."""
    if os.getuid() == 0:
        # Root may write anywhere until it gives up its capabilities (Linux's capset, version 3).
        ctypes.CDLL(None).capset((ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)())
    run, refusals = engine.Workspace(folder).run(), []
    assert engine.similar(run, run.space.documents[0])
    assert engine.describe(run, run.space.documents[0]).points == []
    for write in (lambda: remarks.note_unit(run, "(1,1)", "Hm"), lambda: engine.tune(run.workspace)):
        try:
            write()
        except engine.LexmapError as error:
            refusals.append(str(error))
    documents = json.loads(engine.export(run))["documents"]
    return len(engine.show(run)), len(engine.search(run, "the")), len(documents), refusals

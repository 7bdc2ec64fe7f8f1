"""Work for the tests of jobs, in a module that a spawned process can import."""

import os
import subprocess
import sys
import time

from engine.errors import LexmapError


def add(a, b, progress):
    progress("Adding", 1, 1)
    return a + b


def process_id(progress):
    return os.getpid()


def niceness(progress):
    return os.getpid(), os.nice(0)


def count(to, progress):
    yield from range(to)
    return "counted"


def wait_until_cancelled(progress):
    yield os.getpid()
    while True:
        progress("Waiting", 0, 0)
        time.sleep(0.01)


def ignore_cancelling(progress):
    child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
    yield os.getpid(), child.pid
    time.sleep(60)


def refuse(progress):
    raise LexmapError("No documents. Add some.")


def crash(progress):
    os._exit(3)

"""Runs the program Tesseract on the picture of a page."""

import os
import re
import shutil
import subprocess
import time

from engine.corpus.readers.pdf.hocr import Recognised, read_hocr
from engine.corpus.readers.scans import Picture
from engine.errors import LexmapError
from engine.formats.xml import parse_xml

_NOT_INSTALLED = "scanned, and OCR needs Tesseract: install it (Debian: tesseract-ocr), then build or add it again"


class Tesseract:
    def __init__(self, seconds: float) -> None:
        """All that is asked of this object must be done within `seconds`."""
        if not (program := shutil.which("tesseract")):
            raise LexmapError(_NOT_INSTALLED)
        self._program, self._deadline = program, time.monotonic() + seconds

    def languages(self) -> set[str]:
        """Those that are installed, by Tesseract's names, such as "deu"."""
        return set(self._run("--list-langs").stdout.decode(errors="replace").partition("\n")[2].split()) - {"osd"}

    def read(self, picture: Picture, language: str) -> Recognised:
        done = self._run_on(picture, "-l", language, "-c", "tessedit_create_hocr=1")
        if done.returncode:
            cause = done.stderr.decode(errors="replace").strip().partition("\n")[0][:100]
            raise LexmapError(f"scanned, and Tesseract failed ({cause}): install it again, and build again")
        return read_hocr(parse_xml(done.stdout), 72 / picture.dots_per_inch)

    def turn_and_script(self, picture: Picture) -> tuple[int, str]:
        """The degrees by which to turn the page clockwise, and its script, such as "Greek"; or else (0, "")."""
        answer = self._run_on(picture, "--psm", "0").stdout.decode(errors="replace")
        found = re.search(r"(?s)Rotate: (\d+).*Script: (\w+)", answer)
        return (int(found[1]), found[2]) if found else (0, "")

    def _run_on(self, picture: Picture, *options: str) -> subprocess.CompletedProcess[bytes]:
        return self._run("stdin", "stdout", "--dpi", f"{picture.dots_per_inch:.0f}", *options, given=picture.data)

    def _run(self, *arguments: str, given: bytes = b"") -> subprocess.CompletedProcess[bytes]:
        # Each worker has a page of its own, and Tesseract's threads would only slow one another down.
        environment = os.environ | {"OMP_THREAD_LIMIT": "1"}
        seconds = self._deadline - time.monotonic()
        try:
            command = [self._program, *arguments]
            return subprocess.run(command, input=given, capture_output=True, env=environment, timeout=seconds)
        except subprocess.TimeoutExpired:
            raise LexmapError("scanned, and OCR took too long: build again, or scan it more cleanly") from None
        except OSError as error:
            raise LexmapError(f"scanned, and Tesseract cannot be run ({error.strerror}): install it again") from None

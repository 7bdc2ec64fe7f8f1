"""Makes sure that the tests find a Chromium and, on Debian, Tesseract with English and German.

The browser is the system's, Debian's, or else Playwright's own. The tests of OCR skip where Tesseract is missing.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path


def main() -> None:
    needs_browser = not (os.environ.get("LEXMAP_CHROMIUM") or shutil.which("chromium"))
    release = Path("/etc/os-release")
    if release.exists() and "ID=debian" in release.read_text().split() and os.geteuid() == 0:
        packages = ["chromium"] * needs_browser + ["tesseract-ocr", "tesseract-ocr-deu"] * (not has_tesseract())
        if packages:
            subprocess.run(["apt-get", "update", "-qq"], check=True)
            quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
            subprocess.run(["apt-get", "install", "-y", "-qq", *packages], check=True, env=quiet)
    elif needs_browser:
        subprocess.run([sys.executable, "-m", "playwright", "install", "--with-deps", "chromium"], check=True)


def has_tesseract() -> bool:
    if not (program := shutil.which("tesseract")):
        return False
    return {"eng", "deu"} <= set(
        subprocess.run([program, "--list-langs"], capture_output=True, text=True).stdout.split()
    )


if __name__ == "__main__":
    main()

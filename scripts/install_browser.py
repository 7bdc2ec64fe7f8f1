"""Makes sure that the browser tests find a Chromium: the system's, Debian's, or else Playwright's own."""

import os
import shutil
import subprocess
import sys
from pathlib import Path


def main() -> None:
    if os.environ.get("LEXMAP_CHROMIUM") or shutil.which("chromium"):
        return
    release = Path("/etc/os-release")
    if release.exists() and "ID=debian" in release.read_text().split() and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "install", "-y", "-qq", "chromium"], check=True, env=quiet)
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "--with-deps", "chromium"], check=True)


if __name__ == "__main__":
    main()

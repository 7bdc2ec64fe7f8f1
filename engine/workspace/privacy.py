"""Keeps other accounts of the machine out of a folder."""

import os
import subprocess
from pathlib import Path

IS_WINDOWS = os.name == "nt"
_WINDOWS_ACCOUNTS = ("S-1-3-4", "S-1-5-18", "S-1-5-32-544")
"""The security identifiers of a file's owner, the system and the administrators."""


def make_private(folder: Path) -> None:
    """Restricts a folder to its owner. Files that are later made in it are protected too."""
    folder.chmod(0o700)
    if IS_WINDOWS:
        # There, chmod sets only the read-only flag. A drive with no access lists, such as FAT, refuses this command.
        program = Path(os.environ["SYSTEMROOT"], "System32", "icacls.exe")
        grants = [f"*{account}:(OI)(CI)F" for account in _WINDOWS_ACCOUNTS]
        subprocess.run([program, folder, "/inheritance:r", "/grant:r", *grants], capture_output=True, check=False)

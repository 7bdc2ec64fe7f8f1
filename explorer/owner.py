"""The owner's token. It is kept in the user's data folder, so that their pages and bookmarks outlast a restart."""

import hmac
import html
from pathlib import Path

from engine.evaluation.invitations import digest, new_token
from explorer.private_files import lock_folder, write_private


class OwnerToken:
    def __init__(self, folder: Path) -> None:
        self._file = folder / "owner-token"

    def read(self) -> str:
        """Returns the token, which is made if there is none. All servers of one user share it."""
        with lock_folder(self._file.parent):
            if not self._stored():
                write_private(self._file, new_token())
            return self._stored()

    def end(self) -> None:
        """Ends the link at once, on every running server. The next `read` makes a new one."""
        self._file.unlink(missing_ok=True)

    def is_token(self, token: str) -> bool:
        return bool(token) and hmac.compare_digest(digest(token), digest(self._stored()))

    def opener(self, link: str, port: int) -> Path:
        """Writes a page that leads to the link, and returns its file.

        The browser is started with that file, because other accounts can read a program's command line.
        """
        file, target = self._file.with_name(f"open-{port}.html"), html.escape(link)
        write_private(
            file,
            f'<!DOCTYPE html><meta charset="utf-8"><meta http-equiv="refresh" content="0;url={target}">'
            f'<title>lexmap</title><p><a href="{target}">Open lexmap</a></p>',
        )
        return file

    def _stored(self) -> str:
        try:
            return self._file.read_text("utf-8", "replace").strip()
        except FileNotFoundError:
            return ""

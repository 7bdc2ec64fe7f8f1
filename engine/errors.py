"""The errors that the engine raises on purpose."""


class LexmapError(Exception):
    """A mistake that the user can mend. The message is one line with cause and remedy."""


class Cancelled(Exception):
    """Raised by a progress callback to stop the work that called it."""

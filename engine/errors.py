"""The errors that the engine raises on purpose."""

NO_MEMORY = "Memory ran short, and nothing was lost. Close other programs and try again, or use fewer documents."


class LexmapError(Exception):
    """A mistake that the user can mend. The message is one line with cause and remedy."""


class JustPurged(LexmapError):
    """Work that takes no lock was overtaken by a purge."""

    def __init__(self, message: str = "A document of this map has just been purged. Try again.") -> None:
        super().__init__(message)


class Cancelled(Exception):
    """Raised by a progress callback to stop the work that called it."""


def lacked_memory(error: BaseException | None) -> bool:
    """Whether the error is a `MemoryError`, or was raised because of one."""
    return error is not None and (isinstance(error, MemoryError) or lacked_memory(error.__cause__ or error.__context__))

"""The `lexmap` command. Each subcommand lives in `explorer.commands` and is imported when it is called."""

import gc
import os
import sqlite3
import sys
from importlib import import_module
from typing import Any

import click

from engine.errors import NO_MEMORY, LexmapError

COMMANDS = {
    "serve": "serve",
    "build": "training",
    "tune": "training",
    "enrich": "training",
    "show": "reading",
    "describe": "reading",
    "search": "reading",
    "similar": "similarity",
    "redline": "redline",
    "compare": "similarity",
    "export": "export",
    "runs": "runs",
    "remove": "remove",
    "study": "study",
    "share": "share",
    "fetch": "fetch",
}
"""The module in `explorer.commands` that defines each subcommand."""


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        return getattr(import_module(f"explorer.commands.{COMMANDS[cmd_name]}"), cmd_name)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except LexmapError as error:
            raise click.ClickException(" ".join(str(error).split())) from None
        except click.exceptions.NoArgsIsHelpError:
            raise
        except click.UsageError as error:
            mistake = click.ClickException(f"{error.format_message()} See `{(error.ctx or ctx).command_path} --help`.")
            raise mistake from None
        except UnicodeEncodeError as error:
            # Python gives an argument's stray bytes as surrogates, which no database or file takes.
            if error.reason != "surrogates not allowed":
                raise
            shown = os.fsencode(error.object[:80]).decode(errors="backslashreplace")
            raise click.ClickException(f'"{shown}" is not valid UTF-8. Set your terminal to it, and retype.') from None
        except MemoryError:
            raise click.ClickException(NO_MEMORY) from None
        except BrokenPipeError:
            raise
        except (OSError, sqlite3.OperationalError) as error:
            raise click.ClickException(f"{error}. Check the path, its permissions and the free disk space.") from None
        except sqlite3.DatabaseError as error:
            if type(error) is not sqlite3.DatabaseError:
                raise
            raise click.ClickException(f"The workspace is damaged ({error}). Restore it from a backup.") from None


@click.group(cls=_Commands, epilog="\b\nExample:\n  lexmap serve my-judgments/")
@click.version_option(package_name="lexmap")
def lexmap() -> None:
    """A drill-down map of a legal collection."""


def main() -> None:
    # The engine runs its own threads, and BLAS's would only spin beside them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(50_000)
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    lexmap(prog_name="lexmap")

"""Writes docs/commands.md and docs/settings.md from the code. A test fails when they are out of date."""

from collections.abc import Iterator
from pathlib import Path

import click

from engine.settings import PARAMETERS, PRESETS, STAGES
from explorer.cli import lexmap

DOCS = Path(__file__).parents[1] / "docs"
NOTE = "<!-- Written by scripts/write_reference.py. -->\n\n"
FLAGS = {parameter.name for parameter in PARAMETERS.values()}


def commands() -> str:
    head = (
        "# Commands\n\nResults go to standard output, and progress and warnings to standard error. A mistake exits "
        "non-zero with\none line. `build` and `tune` also take every flag of [Settings](settings.md).\n"
    )
    return NOTE + head + "".join(_sections(click.Context(lexmap, info_name="lexmap", terminal_width=110)))


def _sections(parent: click.Context) -> Iterator[str]:
    assert isinstance(parent.command, click.Group)
    for name in parent.command.list_commands(parent):
        command = parent.command.get_command(parent, name)
        assert command
        context = click.Context(command, parent, name)
        if isinstance(command, click.Group):
            yield from _sections(context)
            continue
        shown = [option for option in command.params if name not in ("build", "tune") or option.name not in FLAGS]
        brief = click.Command(name, params=shown, help=command.help, epilog=command.epilog, add_help_option=False)
        yield f"\n## {context.command_path}\n\n```text\n{brief.get_help(click.Context(brief, parent, name))}\n```\n"


def settings() -> str:
    lines = [
        "# Settings\n",
        "Each is a flag of `lexmap build` and `lexmap tune`, a keyword of `engine.build` and `engine.tune`, a line of",
        "a `--settings` file (`tau1 = 0.03`) and a control in the Tune tab. A change reruns its own stage and those",
        "after it. The value `auto` unsets one that can adapt. [Method](method.md) explains them.",
    ]
    for stage in STAGES:
        lines += [
            f"\n## {stage.capitalize()}\n",
            "| Flag | Default | `--preset paper` | Values | Meaning |",
            "|---" * 5 + "|",
        ]
        for p in PARAMETERS.values():
            if p.stage == stage:
                values = ", ".join(p.choices) or ("" if p.low is None else f"{p.low:g} to {p.high:,}")
                paper = _shown(PRESETS["paper"].get(p.name, ""))
                lines.append(f"| `{p.flag}` | {_shown(p.default)} | {paper} | {values} | {p.help} |")
    return NOTE + "\n".join(lines) + "\n"


def _shown(value: object) -> str:
    return "auto" if value is None else str(value).lower()


PAGES = {"commands.md": commands, "settings.md": settings}

if __name__ == "__main__":
    for file, write in PAGES.items():
        (DOCS / file).write_text(write(), "utf-8")

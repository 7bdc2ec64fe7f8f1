"""`lexmap study`: a Delphi study of labels, from the facilitator's side."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

import engine
from engine.shell import for_shell
from engine.study.design import RULES, Design
from explorer.commands.share import change_links, link_options
from explorer.output_files import write_whole
from explorer.terminal import json_option, map_option, open_run, print_json, print_table, say, workspace_argument

if TYPE_CHECKING:
    from engine.evaluation.studies import Study

FORMATS = ("html", "csv", "xlsx", "json")

study_option = click.option("--study", "name", metavar="ID", help="A study's id or name. Default: the only one.")


def _examples(*lines: str) -> str:
    return f"\b\nExample{'s' * (len(lines) > 1)}:\n" + "\n".join(f"  lexmap study {line}" for line in lines)


def _rule_options(command: Callable[..., None]) -> Any:
    for rule in reversed(RULES.values()):
        if rule.kind is bool:
            option = click.option(rule.flag, help=rule.help, is_flag=True)
        else:
            option = click.option(
                rule.flag, help=rule.help, metavar="N", type=str, default=rule.default, show_default=True
            )
        command = option(command)
    return command


def _load(workspace: str, name: str | None) -> "Study":
    from engine.evaluation.studies import load

    return load(engine.Workspace(workspace), name)


@click.group(epilog=_examples("create judgments.lexmap", "invite judgments.lexmap Ana Ben Chloe"))
def study() -> None:
    """Have a panel judge labels, blind and in rounds."""


@study.command(epilog=_examples("create judgments.lexmap --intruder", "create judgments.lexmap --run 1 --run 2"))
@workspace_argument
@click.option("--name", default="", help="Evaluators never see it.")
@click.option("--run", "runs", multiple=True, metavar="ID", help="Twice or more, it compares these runs.")
@click.option("--labeller", "labellers", multiple=True, metavar="NAME", help="One to compare. Default: all.")
@map_option
@_rule_options
@json_option
def create(
    workspace: str, name: str, runs: tuple[str, ...], labellers: tuple[str, ...], map: str, as_json: bool, **rules: Any
) -> None:
    """Sample units and open the first round.

    It compares the labellers on one run, or several runs. Rules and items cannot be changed afterwards.
    """
    from engine.evaluation import items

    opened, design = engine.Workspace(workspace), Design(**rules)
    if len(runs) > 1 and labellers:
        raise click.UsageError("Compare either runs or labellers, not both.")
    if len(runs) > 1:
        methods = items.runs_as_methods([open_run(opened, run, map) for run in runs])
    else:
        methods = items.labellers_on(open_run(opened, next(iter(runs), None), map), labellers or items.LABELLERS)
    made = items.create(opened, methods, design, name, map)
    _report(made, as_json)
    if len(made.items) < design.units:
        say(f"Only {len(made.items)} units have enough labels under every method.", err=True)
    say(f"Invite evaluators with: lexmap study invite {for_shell(workspace)} NAME... --study {made.id}", err=True)


@study.command(epilog=_examples('invite judgments.lexmap "Ana Ruiz" Ben', "invite judgments.lexmap Ben --revoke"))
@workspace_argument
@click.argument("names", nargs=-1, required=True)
@study_option
@link_options
def invite(workspace: str, names: tuple[str, ...], name: str | None, **options: Any) -> None:
    """Give each evaluator a private link."""
    chosen = _load(workspace, name)
    change_links(chosen.workspace, chosen.id, names, **options)


@study.command(epilog=_examples("status judgments.lexmap"))
@workspace_argument
@study_option
@json_option
def status(workspace: str, name: str | None, as_json: bool) -> None:
    """Show progress, and the results of closed rounds.

    With several studies and no --study, it lists them.
    """
    from engine.evaluation.studies import studies

    listed = studies(engine.Workspace(workspace))
    if name or len(listed) < 2:
        _report(_load(workspace, name), as_json)
    elif as_json:
        print_json([_status(one) for one in listed])
    else:
        print_table(("Study", "Name", "State"), ((one.id, one.name, one.state) for one in listed))


@study.command("close-round", epilog=_examples("close-round judgments.lexmap"))
@workspace_argument
@study_option
@click.option("--finish", is_flag=True, help="End the study, even if some items lack consensus.")
@json_option
def close_round(workspace: str, name: str | None, finish: bool, as_json: bool) -> None:
    """Close the open round, for good.

    Items without consensus go into the next round, if one is left.
    """
    from engine.evaluation import studies

    _report(studies.close_round(_load(workspace, name), finish=finish), as_json)


@study.command(epilog=_examples("export judgments.lexmap --output report.html"))
@workspace_argument
@study_option
@click.option(
    "--format",
    type=click.Choice(FORMATS, case_sensitive=False),
    help="html is the report, csv and xlsx the raw answers, json all. Default: by the output's extension, else csv.",
)
@click.option("--output", "-o", type=click.Path(dir_okay=False, path_type=Path), help="Default: standard output.")
def export(workspace: str, name: str | None, format: str | None, output: Path | None) -> None:
    """Write the report or the raw answers."""
    from explorer.report.files import study_file

    extension = output.suffix.lower()[1:] if output else ""
    format = format or (extension if extension in FORMATS else "csv")
    if output is None and format in ("html", "xlsx") and sys.stdout.isatty():
        raise engine.LexmapError(f"{format} is not for a terminal. Name a file with --output.")
    content = study_file(_load(workspace, name), format)
    if output is None:
        click.echo(content, nl=False)
    else:
        write_whole(output, [content])
        say(f"Wrote {output}", err=True)


@study.command(epilog=_examples("adopt judgments.lexmap", "adopt judgments.lexmap --labels --ignore"))
@workspace_argument
@study_option
@click.option("--labels", is_flag=True, help="Lay the agreed labels of the items with consensus over their units.")
@click.option("--undo", is_flag=True, help="Take the adopted labels off again.")
@click.option("--ignore", is_flag=True, help="Make the rejected labels ignored terms of the ontology's working copy.")
@json_option
def adopt(workspace: str, name: str | None, labels: bool, undo: bool, ignore: bool, as_json: bool) -> None:
    """List the panel's verdicts, or adopt them."""
    from engine.evaluation import outcomes

    if labels and undo:
        raise click.UsageError("Give --labels or --undo, not both.")
    chosen = _load(workspace, name)
    if undo:
        outcomes.undo_adoption(chosen)
    agreed = outcomes.adopt(chosen) if labels else outcomes.agreed(chosen)
    rejected = outcomes.ignore(chosen) if ignore else outcomes.rejected(chosen)
    adopted = outcomes.adopted(chosen)
    rows = [(one.method.run, one.path, one.labels, one.has_consensus, one.item in adopted) for one in agreed]
    if as_json:
        units = [dict(zip(("run", "path", "labels", "consensus", "adopted"), row, strict=True)) for row in rows]
        print_json({"agreed": units, "rejected": rejected})
        return
    cells = (
        (run, path, ", ".join(terms), *("yes" if fact else "no" for fact in facts)) for run, path, terms, *facts in rows
    )
    print_table(("Run", "Unit", "Agreed labels", "Consensus", "Adopted"), cells)
    say(f"\n{'Ignored from the next rerun on' if ignore else 'Rejected'}: {', '.join(rejected) or 'none'}")
    for part, whole in outcomes.needed(chosen).items() if ignore else ():
        say(f"Not ignored: {part}, which is part of the agreed label “{whole}”.")


@study.command(epilog=_examples("delete judgments.lexmap --study 1"))
@workspace_argument
@study_option
@click.confirmation_option(prompt="Delete the study with all its answers?")
def delete(workspace: str, name: str | None) -> None:
    """Delete a study with its links and answers."""
    from engine.evaluation import studies

    studies.delete(_load(workspace, name))


def _status(chosen: "Study") -> dict[str, Any]:
    return {
        "id": chosen.id,
        "name": chosen.name,
        "methods": [method.name for method in chosen.methods],
        "design": vars(chosen.design),
        "items": len(chosen.items),
        "closed_rounds": chosen.closed_rounds,
        "open_round": chosen.open_round,
        "open_items": len(chosen.asked),
        "ending": chosen.ending or None,
        "evaluators": [progress._asdict() for progress in chosen.panel()],
    }


def _report(chosen: "Study", as_json: bool) -> None:
    if as_json:
        print_json(_status(chosen))
        return
    from explorer.report import sections

    say(f"Study {chosen.id}: {chosen.name}\n{sections.outline(chosen)}\n{chosen.state}.")
    if panel := chosen.panel():
        say()
        print_table(
            ("Evaluator", "Name", "Done", "Last saved", "Link"),
            (
                (p.pseudonym, p.name, f"{p.done} of {p.asked}", p.saved, "active" if p.active else "revoked")
                for p in panel
            ),
        )
    for table in sections.main_tables(chosen) if chosen.closed_rounds else ():
        say(f"\n{table.title}")
        print_table(table.columns, table.rows)

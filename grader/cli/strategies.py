"""`sudoku-grader strategies`, and its `show`, `new` and `test`."""

import sys
from collections.abc import Iterable
from typing import Annotated, TextIO

import typer
from attrs import evolve

from grader.authoring.audit import bundled_puzzles
from grader.authoring.lessons import lessons, worked_example
from grader.authoring.scaffold import write_scaffold
from grader.base.errors import OptionError
from grader.base.words import counted, unknown
from grader.cli import options
from grader.cli.answering import results
from grader.cli.options import ExitCode, Format, settings_from
from grader.library.reading import read
from grader.library.testing import DEFAULT_TIME_LIMIT, audit_all
from grader.output import ladders
from grader.output.console import console
from grader.output.progress import Progress
from grader.output.records import Record, RecordWriter
from grader.solving.ladder import DEFAULT_TIMEOUT, Ladder, Settings, ladder_for, split_names
from grader.solving.registry import declared_names, load_strategies
from grader.solving.scalefile import find_scale, scale_with
from grader.solving.spellings import strategies_named
from grader.solving.strategy import check_name

command = typer.Typer()

Name = Annotated[str, typer.Argument(metavar="NAME", help="A strategy, such as x-wing.")]


@command.callback(invoke_without_command=True)
def list_all(
    context: typer.Context,
    format: options.FormatOption = Format.TABLE,
    scale: options.ScaleOption = "standard",
    up_to: options.UpToOption = None,
    without: options.WithoutOption = None,
    plugin: options.PluginOption = None,
) -> None:
    """List the scale's strategies; or show one, write a new one, or test some."""
    if name := context.invoked_subcommand:
        if (format, scale) != (Format.TABLE, "standard") or up_to or without or plugin:
            raise OptionError(f"put the options after `strategies {name}`, not before it")
        return
    with results() as stdout:
        ladder = ladder_for(settings_from(scale, up_to, without, plugin, DEFAULT_TIMEOUT))
    if format is Format.TABLE:
        ladders.print_ladder(console(stdout), ladder.label, lessons(ladder))
    else:
        _write((lesson._asdict() for lesson in lessons(ladder)), stdout, format)


@command.command()
def show(
    name: Name,
    format: options.FormatOption = Format.TABLE,
    scale: options.ScaleOption = "standard",
    plugin: options.PluginOption = None,
    timeout: options.TimeoutOption = DEFAULT_TIMEOUT,
) -> None:
    """Teach a strategy, with a worked example."""
    with results() as stdout:
        settings = settings_from(scale, None, None, plugin, timeout)
        name = strategies_named([name], load_strategies(settings.plugins))[0]
        ladder = _ladder_with(name, settings)
        example = worked_example(name, ladder, timeout)
    lesson = next(lesson for lesson in lessons(ladder) if lesson.name == name)
    if format is Format.TABLE:
        ladders.print_lesson(console(stdout), lesson, example)
    else:
        shown = example and {"position": example.before.pencil_marks, **example.to_dict()}
        _write([{**lesson._asdict(), "example": shown}], stdout, format)


@command.command()
def new(name: Annotated[str, typer.Argument(metavar="NAME", help="Such as m-wing.")]) -> None:
    """Write a working strategy, to edit, into the current folder."""
    check_name(name)
    if name in load_strategies():
        raise OptionError(f"there is already a strategy called {name}")
    path = write_scaffold(name)
    print(f"Wrote {path}. Edit it, then:\n  sudoku-grader strategies test --plugin {path}")


@command.command()
def test(
    names: Annotated[
        list[str] | None,
        typer.Argument(metavar="[NAME...]", help="By default the plugins', or else all."),
    ] = None,
    on: Annotated[
        list[str] | None,
        typer.Option("--on", metavar="INPUT", help="Use these puzzles, not the bundled ones."),
    ] = None,
    format: options.FormatOption = Format.TABLE,
    scale: options.ScaleOption = "standard",
    plugin: options.PluginOption = None,
    timeout: options.TimeoutOption = DEFAULT_TIMEOUT,
    jobs: options.JobsOption = None,
    time_limit: Annotated[
        float, typer.Option(metavar="SECONDS", help="The time limit for the whole test.")
    ] = DEFAULT_TIME_LIMIT,
) -> None:
    """Try strategies on thousands of positions, and check every step."""
    with results(on) as stdout:
        settings = settings_from(scale, None, None, plugin, timeout)
        wanted = _to_test(names or [], settings)
        entries = list(read(*on) if on else bundled_puzzles())
        with Progress(len(entries)) as progress:
            audits, done, out_of_time = audit_all(
                wanted, entries, settings, jobs, time_limit, progress.advance
            )
    if format is Format.TABLE:
        ladders.print_audits(console(stdout), audits)
    else:
        _write(map(ladders.audit_record, audits), stdout, format)
    if out_of_time:
        tried = f"{done:,} of {counted(len(entries), 'puzzle')}"
        print(f"Out of time after {time_limit:g} s: this covers {tried}.", file=sys.stderr)
        raise typer.Exit(ExitCode.UNANSWERED)
    raise typer.Exit(ExitCode.NO if any(found.error for found in audits) else ExitCode.ANSWERED)


def _to_test(names: list[str], settings: Settings) -> list[str]:
    """Those named; or else those of `--plugin`, or of installed plugins, or of the whole scale."""
    on_scale = lessons(ladder_for(settings))
    known = [lesson.name for lesson in on_scale]
    installed = [lesson.name for lesson in on_scale if lesson.plugin]
    wanted = (
        strategies_named(split_names(names), known)
        or declared_names(settings.plugins)
        or installed
        or known
    )
    for name in wanted:
        if name not in known:
            raise OptionError(unknown("strategy on this scale", name, known))
    return list(dict.fromkeys(wanted))


def _ladder_with(name: str, settings: Settings) -> Ladder:
    """The ladder asked for, or else that of a built-in scale which has the strategy."""
    ladder, strategies = ladder_for(settings), load_strategies(settings.plugins)
    if any(technique.name == name for technique in ladder):
        return ladder
    if name not in strategies:
        raise OptionError(unknown("strategy", name, strategies))
    # A plugin is on any scale that does not drop it.
    text, source = find_scale(scale_with(name, strategies) or "standard")
    return ladder_for(evolve(settings, scale_text=text, scale_source=source))


def _write(records: Iterable[Record], stdout: TextIO, format: Format) -> None:
    writer = RecordWriter(stdout, format)
    for record in records:
        writer.write(record)

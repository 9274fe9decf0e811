"""`sudoku-grader strategies`, and its `show`, `new` and `test`."""

import sys
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Annotated, TextIO

import click
from attrs import evolve

from grader.authoring.audit import bundled_puzzles
from grader.authoring.lessons import lessons, worked_example
from grader.authoring.scaffold import write_scaffold
from grader.base.errors import OptionError
from grader.base.words import counted, unknown
from grader.cli.flags import command
from grader.cli.options import ExitCode, Format, FormatOption
from grader.commands.reading import read
from grader.commands.requests import Jobs, OnScale, Option, Request
from grader.commands.testing import DEFAULT_TIME_LIMIT, audit_all
from grader.output import ladders
from grader.output.console import console
from grader.output.progress import Progress
from grader.output.records import Record, RecordWriter
from grader.solving.ladder import Ladder, Settings, ladder_for, split_names
from grader.solving.registry import declared_names, find_plugins, load_strategies
from grader.solving.scalefile import find_scale, scale_with
from grader.solving.spellings import strategies_named
from grader.solving.strategy import check_name

Name = Annotated[str, Option("", "NAME", is_argument=True)]


def _list(request: OnScale, stdout: TextIO, format: FormatOption = Format.TABLE) -> None:
    """List the scale's strategies; or show one, write a new one, or test some."""
    ladder = ladder_for(request.settings)
    if format is Format.TABLE:
        ladders.print_ladder(console(stdout), ladder.label, lessons(ladder))
    else:
        _write((lesson._asdict() for lesson in lessons(ladder)), stdout, format)


def _show(
    request: OnScale, stdout: TextIO, name: Name, format: FormatOption = Format.TABLE
) -> None:
    """Teach a strategy, with a worked example."""
    name = strategies_named([name], load_strategies(request.settings.plugins))[0]
    ladder = _ladder_with(name, request.settings)
    example = worked_example(name, ladder, request.timeout)
    lesson = next(lesson for lesson in lessons(ladder) if lesson.name == name)
    if format is Format.TABLE:
        ladders.print_lesson(console(stdout), lesson, example)
    else:
        shown = example and {"position": example.before.pencil_marks, **example.to_dict()}
        _write([{**lesson._asdict(), "example": shown}], stdout, format)


def _new(request: Request, stdout: TextIO, name: Name) -> None:
    """Write a working strategy, to edit, into the current folder."""
    check_name(name)
    if name in load_strategies(find_plugins(request.plugins)):
        raise OptionError(f"there is already a strategy called {name}")
    path = write_scaffold(name)
    stdout.write(f"Wrote {path}. Edit it, then:\n  sudoku-grader strategies test --plugin {path}\n")


def _test(
    request: OnScale,
    stdout: TextIO,
    names: Annotated[Sequence[str], Option("", "[NAME...]", many=True, is_argument=True)] = (),
    inputs: Annotated[
        Sequence[str],
        Option("Use these puzzles, not the bundled ones.", "INPUT", ("--on",), many=True),
    ] = (),
    format: FormatOption = Format.TABLE,
    jobs: Jobs = None,
    time_limit: Annotated[float, Option("For the whole test.", "SECONDS")] = DEFAULT_TIME_LIMIT,
) -> int:
    """Try strategies on thousands of positions, and check every step."""
    wanted = _to_test(names, request.settings)
    entries = list(read(*inputs) if inputs else bundled_puzzles())
    with Progress(len(entries)) as progress:
        audits, done, out_of_time = audit_all(
            wanted, entries, request.settings, jobs, time_limit, progress.advance
        )
    if format is Format.TABLE:
        ladders.print_audits(console(stdout), audits)
    else:
        _write(map(ladders.audit_record, audits), stdout, format)
    if out_of_time:
        tried = f"{done:,} of {counted(len(entries), 'puzzle')}"
        print(f"Out of time after {time_limit:g} s: this covers {tried}.", file=sys.stderr)
        return ExitCode.UNANSWERED
    return ExitCode.NO if any(found.error for found in audits) else ExitCode.ANSWERED


def _to_test(names: Sequence[str], settings: Settings) -> list[str]:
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


strategies = command("strategies", _list, partial(click.Group, invoke_without_command=True))
for _name, _function in {"show": _show, "new": _new, "test": _test}.items():
    strategies.add_command(command(_name, _function))  # type: ignore[arg-type]

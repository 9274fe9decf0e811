"""The arguments, options and exit codes that the commands share."""

from enum import IntEnum, StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from grader.solving.ladder import Settings, read_settings
from grader.solving.solver import Status


class ExitCode(IntEnum):
    """A run exits with the highest that any of its puzzles earns. `app` has the other codes."""

    ANSWERED = 0
    NO = 1  # a puzzle needs guessing, or a strategy failed its test
    UNANSWERED = 3


def exit_code(status: Status) -> ExitCode:
    return ExitCode.ANSWERED if status in (Status.SOLVED, Status.STALLED) else ExitCode.UNANSWERED


class Format(StrEnum):
    TABLE = "table"
    CSV = "csv"
    JSONL = "jsonl"


Inputs = Annotated[
    list[str],
    Argument(metavar="INPUT...", help="Files, folders, puzzle strings, links, or - for stdin."),
]
FormatOption = Annotated[Format, Option("--format", help="For people, or for scripts.")]
ScaleOption = Annotated[
    str, Option("--scale", metavar="NAME|FILE", help="standard, newspaper, se, or a YAML scale.")
]
RulesOption = Annotated[
    list[str] | None,
    Option("--rules", metavar="NAME,...", help="Variants to add, such as diagonal or miracle."),
]
UpToOption = Annotated[
    str | None, Option("--up-to", metavar="STRATEGY|GRADE", help="Know nothing harder than this.")
]
WithoutOption = Annotated[
    list[str] | None, Option("--without", metavar="NAME,...", help="Do not use these strategies.")
]
PluginOption = Annotated[
    list[str] | None,
    Option("--plugin", metavar="FILE|MODULE", help="Add your own strategies or rules."),
]
TimeoutOption = Annotated[
    float, Option("--timeout", metavar="SECONDS", help="The time limit for each puzzle.")
]
JobsOption = Annotated[
    int | None,
    Option("--jobs", "-j", metavar="N", help="Processes to use; by default, all cores if it pays."),
]
BatchFormatOption = Annotated[
    Format | None, Option("--format", help="By default a table, or what --output's suffix says.")
]
OutputOption = Annotated[
    Path | None,
    Option("--output", "-o", metavar="FILE", help="Write here.", rich_help_panel="Batches"),
]
ResumeOption = Annotated[
    bool, Option("--resume", help="Finish an interrupted --output.", rich_help_panel="Batches")
]


def settings_from(
    scale: str,
    up_to: str | None,
    without: list[str] | None,
    plugins: list[str] | None,
    timeout: float,
) -> Settings:
    return read_settings(
        {
            "scale": scale,
            "up_to": up_to,
            "without": without or (),
            "plugins": plugins or (),
            "timeout": timeout,
        }
    )

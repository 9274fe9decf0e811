"""The arguments, options and exit codes that the commands share."""

from collections.abc import Sequence
from enum import IntEnum, StrEnum
from pathlib import Path
from typing import Annotated

from grader.commands.requests import Option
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
    Sequence[str],
    Option("Files, folders, puzzles, links, or -.", "INPUT...", many=True, is_argument=True),
]
FormatOption = Annotated[Format, Option("For people, or for scripts.")]
BatchFormat = Annotated[
    Format | None, Option("By default a table, or what --output's suffix says.")
]
Output = Annotated[Path | None, Option("Write here.", "FILE", ("--output", "-o"))]
Resume = Annotated[bool, Option("Finish an interrupted --output.")]

"""The `sudoku-grader` command."""

import sys
from importlib import import_module
from importlib.util import find_spec

import typer

from grader.base.errors import GraderError
from grader.cli.options import ExitCode
from grader.output.console import printable

# Each is a module here, whose `command` is a function, or a Typer for subcommands.
COMMANDS = ("grade", "explain", "check", "hint", "count", "generate", "strategies")


def build_app(arguments: list[str]) -> typer.Typer:
    app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
    app.callback()(_root)
    # Importing only the command that runs keeps start-up short.
    for name in [name for name in arguments[:1] if name in COMMANDS] or COMMANDS:
        if not find_spec(f"grader.cli.{name}"):
            continue
        command = import_module(f"grader.cli.{name}").command
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def _root() -> None:
    """Solves Sudoku as people do, explains every step, and says how hard a puzzle is."""


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        build_app(arguments)(arguments, prog_name="sudoku-grader")
    except GraderError as error:
        print(f"sudoku-grader: {printable(str(error))}", file=sys.stderr)
        sys.exit(ExitCode.USAGE)

"""The `sudoku-grader` command, and how every run of it ends."""

import atexit
import errno
import gc
import io
import os
import sys
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING, Annotated, NoReturn

from grader.base.errors import GraderError
from grader.output.console import printable

if TYPE_CHECKING:
    from typer import Typer

# Each is a module here, whose `command` is a function, or a Typer for subcommands.
COMMANDS = (
    "grade",
    "explain",
    "check",
    "hint",
    "why",
    "practice",
    "count",
    "inspect",
    "convert",
    "generate",
    "calibrate",
    "book",
    "draw",
    "serve",
    "strategies",
)

COULD_NOT_RUN = 2
INTERRUPTED, PIPE_CLOSED = 130, 141  # as a shell reports SIGINT and SIGPIPE


def build_app(arguments: list[str]) -> "Typer":
    # Imported here, within main's reach, so that an early Ctrl-C is as quiet as a late one.
    from typer import Exit, Option, Typer

    def show_version(asked: bool) -> None:
        if asked:
            from grader.cli.version import version_text

            print(version_text())
            raise Exit

    option = Option("--version", callback=show_version, is_eager=True, help="Show the version.")

    def root(version: Annotated[bool, option] = False) -> None:
        """Solves Sudoku as people do, explains every step, and says how hard a puzzle is."""

    app = Typer(
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["--help", "-h"]},
    )
    app.callback()(root)
    # Importing only the command that runs keeps start-up short.
    for name in [name for name in arguments[:1] if name in COMMANDS] or COMMANDS:
        command = import_module(f"grader.cli.{name}").command
        if isinstance(command, Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def main(arguments: list[str] | None = None) -> None:
    if arguments is None:  # the process is our own
        arguments = sys.argv[1:]
        _collect_seldom()
    _prepare_streams()
    try:
        try:
            build_app(arguments)(arguments, prog_name="sudoku-grader")
        finally:
            sys.stdout.flush()  # at exit, a failure would be past our reach
    except GraderError as error:
        _stop(COULD_NOT_RUN, str(error))
    except KeyboardInterrupt:
        _stop(INTERRUPTED)
    except RuntimeError as error:
        if not isinstance(error.__context__, KeyboardInterrupt):  # it can strike inside a lock
            raise
        _stop(INTERRUPTED)
    except BrokenPipeError:
        _stop(PIPE_CLOSED)
    except OSError as error:
        _stop(COULD_NOT_RUN, _trouble(error))
    except SystemExit as stop:
        # Typer and rich answer a closed pipe with 1, which here means "needs guessing".
        if isinstance(stop.__context__, BrokenPipeError):
            _stop(PIPE_CLOSED)
        raise


def _collect_seldom() -> None:
    """Importing and solving make few cycles, and looking for them costs 3% of a run."""
    gc.set_threshold(20_000, 2, 2)
    atexit.register(gc.freeze)


def _prepare_streams() -> None:
    """Files and pipes get UTF-8 in any locale, and no character can make a write fail."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # closed by whoever started us
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def _trouble(error: OSError) -> str:
    cause = error.strerror or str(error)
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return f"cannot write {error.filename or 'the output'}: {cause}"
    return f"{error.filename}: {cause}" if error.filename else cause


def _stop(code: int, message: str = "") -> NoReturn:
    if message:
        with suppress(OSError):
            print(f"sudoku-grader: {printable(message)}", file=sys.stderr)
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:  # Python would try again at exit, and complain
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    sys.exit(code)

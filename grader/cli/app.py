"""The `sudoku-grader` command, and how every run of it ends."""

import atexit
import errno
import gc
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from importlib import import_module
from typing import TYPE_CHECKING, NoReturn

from grader.base.errors import GraderError
from grader.output.console import printable

if TYPE_CHECKING:
    import click

# Each is a function of that name, in this module of the folder.
COMMANDS = {
    "grade": "grade",
    "explain": "explain",
    "check": "asking",
    "hint": "asking",
    "why": "asking",
    "practice": "asking",
    "count": "setting",
    "inspect": "setting",
    "convert": "setting",
    "generate": "generate",
    "calibrate": "calibrate",
    "book": "printing",
    "draw": "printing",
    "serve": "serve",
    "strategies": "strategies",
}
_ABOUT = "Solves Sudoku as people do, explains every step, and says how hard a puzzle is."
COULD_NOT_RUN = 2
INTERRUPTED, PIPE_CLOSED = 130, 141  # as a shell reports SIGINT and SIGPIPE


def build_app(arguments: list[str]) -> "click.Group":
    # Imported here, within main's reach, so that an early Ctrl-C is as quiet as a late one.
    import click

    from grader.cli.flags import command

    def show_version(context: click.Context, _: object, asked: bool) -> None:
        if asked:
            from grader.cli.version import version_text

            print(version_text())
            context.exit()

    words = "Show the version."
    version = click.Option(["--version"], is_flag=True, callback=show_version, help=words)
    settings = {"help_option_names": ["--help", "-h"], "max_content_width": 100}
    app = click.Group(help=_ABOUT, params=[version], context_settings=settings)
    # Importing only the command that runs keeps start-up short.
    for name in [name for name in arguments[:1] if name in COMMANDS] or COMMANDS:
        own = getattr(import_module(f"grader.cli.{COMMANDS[name]}"), name)
        app.add_command(own if isinstance(own, click.Group) else command(name, own))
    return app


def main(arguments: list[str] | None = None) -> None:
    is_own_process = arguments is None
    arguments = sys.argv[1:] if arguments is None else arguments
    _prepare_streams()
    try:
        try:
            with _collecting_seldom() if is_own_process else nullcontext():
                app = build_app(arguments)
            _run(app, arguments)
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
        # Rich answers a closed pipe with 1, which here means "needs guessing".
        if isinstance(stop.__context__, BrokenPipeError):
            _stop(PIPE_CLOSED)
        raise


def _run(app: "click.Group", arguments: list[str]) -> NoReturn:
    """Click's own runner answers Ctrl-C and a closed pipe with 1, which here has a meaning."""
    import click

    try:
        with app.make_context("sudoku-grader", list(arguments)) as context:
            app.invoke(context)
    except click.ClickException as error:
        error.show()
        sys.exit(error.exit_code)
    except click.exceptions.Exit as done:
        sys.exit(done.exit_code)
    sys.exit(0)


@contextmanager
def _collecting_seldom() -> Iterator[None]:
    """Looking for cycles costs 3% of a run. The block's imports make none, and solving few."""
    gc.disable()
    yield
    gc.freeze()
    gc.set_threshold(20_000, 2, 2)
    gc.enable()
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

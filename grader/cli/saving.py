"""For the commands whose result is one file."""

import sys
from pathlib import Path

from grader.base.errors import OptionError
from grader.batch.sources import Sources
from grader.cli.destination import settings_files
from grader.output.console import printable
from grader.solving.ladder import Settings


def check_output(
    path: Path, suffixes: tuple[str, ...], inputs: list[str], settings: Settings | None = None
) -> None:
    """Refuses, before any work is done, a file that could not or should not be written."""
    Sources(inputs).refuse_overwriting([path], settings_files(settings) if settings else ())
    if not path.parent.is_dir():
        raise OptionError(f"cannot write {path}: there is no folder {path.parent}")
    if path.is_dir():
        raise OptionError(f"cannot write {path}: it is a folder")
    if path.suffix and path.suffix.lower() not in suffixes:
        raise OptionError(f"cannot write a {path.suffix} file; name a {suffixes[0]}")


def say(text: str) -> None:
    print(printable(text), file=sys.stderr)

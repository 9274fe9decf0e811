"""`book` and `draw`."""

import os
import sys
from collections.abc import Iterable
from itertools import chain, islice
from pathlib import Path
from typing import Annotated, TextIO

from grader.base.errors import OptionError
from grader.base.words import counted
from grader.cli.answering import say
from grader.cli.destination import check_output
from grader.cli.options import ExitCode, Inputs
from grader.commands.printing import BookRequest, DrawRequest, Picture
from grader.commands.reading import read
from grader.commands.requests import Option
from grader.output.book.words import as_yaml
from grader.output.pictured import shown
from grader.output.saving import check_target, naming_faults, save
from grader.output.table import remarks


def book(
    request: BookRequest,
    stdout: TextIO,
    inputs: Inputs,
    output: Annotated[Path, Option("Write here.", "FILE.pdf", ("--output", "-o"))],
    list_words: Annotated[bool, Option("Print the book's phrases, as a plan's `words`.")] = False,
) -> int:
    check_output(output, (".pdf",), inputs, request.settings)
    made = request.bind(shown(read(*inputs, rules=request.variants), sys.stderr))
    sys.stderr.writelines(remarks(report, with_error=False) for report in made.printed)
    sys.stderr.writelines(remarks(report, with_error=True) for report in made.left_out)
    for warning in made.warnings:
        say(f"warning: {warning}")
    if made.pages:
        save(output, made.pdf)
        contents = f"{counted(len(made.printed), 'puzzle')} on {counted(made.pages, 'page')}"
        say(f"Wrote {output}: {contents}{_left_out(len(made.left_out))}")
        if list_words:
            print(as_yaml(made.words), file=stdout)
    else:
        say(f"sudoku-grader: no puzzle is fit to print, so {output} was not written")
    return ExitCode.UNANSWERED if made.left_out or not made.pages else ExitCode.ANSWERED


def draw(
    request: DrawRequest,
    stdout: TextIO,
    inputs: Inputs,
    output: Annotated[
        str, Option("A file for one puzzle, or a folder.", "FILE|FOLDER", ("--output", "-o"))
    ] = "-",
) -> int:
    path, entries = Path(output), shown(read(*inputs, rules=request.variants), sys.stderr)
    first = list(islice(entries, 2))
    is_folder = path.is_dir() or output.endswith(("/", os.sep)) or (first[1:] and not path.suffix)
    if first and is_folder and output not in ("", "-") and path.suffix.lower() != ".svg":
        return _fill_folder(path, request.pictures(chain(first, entries)))
    if len(first) != 1:
        found = "several; give --output a folder" if first else "none"
        raise OptionError(f"a picture is of one puzzle, and the input has {found}")
    if output != "-":
        check_output(path, (".svg",), inputs)
    if not (svg := _told(request.answer(first[0]))):
        return ExitCode.UNANSWERED
    if output == "-":
        stdout.write(svg)
    else:
        save(path, svg.encode())
        say(f"Wrote {path}")
    return ExitCode.ANSWERED


def _fill_folder(folder: Path, pictures: Iterable[Picture]) -> int:
    with naming_faults(folder):
        folder.mkdir(parents=True, exist_ok=True)
        older = {file.name for file in folder.glob("[0-9][0-9][0-9][0-9]*.svg")}
    written, missed = set(), 0
    for picture in pictures:
        if svg := _told(picture):
            check_target(folder / picture.name, (".svg",))
            save(folder / picture.name, svg.encode())
            written.add(picture.name)
        else:
            missed += 1
    # Puzzles and their solutions may share a folder.
    sorts = {name.endswith("-solution.svg") for name in written}
    if stale := sorted(name for name in older - written if name.endswith("-solution.svg") in sorts):
        say(f"warning: {folder} still has {counted(len(stale), 'older picture')}, from {stale[0]}")
    say(f"Wrote {folder}: {counted(len(written), 'picture')}{_left_out(missed)}")
    return ExitCode.UNANSWERED if missed else ExitCode.ANSWERED


def _told(picture: Picture) -> str | None:
    """The picture's file, once anything wrong with it has been said."""
    name = picture.name and f"{picture.name}: "
    for warning in picture.warnings:
        say(f"warning: {name}{warning}")
    if picture.svg is None:
        say(f"sudoku-grader: {name}not drawn: {picture.error}")
    return picture.svg and f"{picture.svg}\n"


def _left_out(count: int) -> str:
    return f"; {count:,} left out" if count else ""

"""Which of a folder's files are puzzles."""

import re
from pathlib import Path

from grader.base.caches import regex
from grader.base.errors import InputError
from grader.pictures.files import PICTURE_SUFFIXES

PUZZLE_SUFFIXES = {
    *(".txt", ".sdm", ".sdk", ".ss", ".sdx", ".csv", ".tsv", ".xlsx", ".yaml", ".yml"),
    *(".json", ".jsonl", ".ndjson", ".ipuz", ".opensudoku", ".xml"),
    *(".gz", ".bz2", ".xz", ".parquet", ".sav"),
    *(".rtf", ".xls", ".ods"),  # refused, but their owner should hear of it
}
_OTHER_SUFFIXES = {".md", ".rst", ".html", ".htm", ".py", ".ipynb", ".log", ".bak", ".tmp"}
_OTHER_NAMES = regex(r"[.~]|.*~$|(?:readme|licen[cs]e|copying|changelog)\b", re.IGNORECASE)
_CELLS = re.compile(rb"(?:[0-9.][-+|\s]{0,40}){81}")


def puzzle_files(folder: Path) -> list[Path]:
    """The files directly in it, sorted, without hidden ones and plainly unrelated ones."""
    try:
        return sorted(filter(_is_puzzle_file, folder.iterdir()), key=lambda file: file.name)
    except OSError as error:
        raise InputError(f"cannot open it: {error.strerror}", str(folder)) from None


def _is_puzzle_file(file: Path) -> bool:
    suffix = file.suffix.lower()
    if _OTHER_NAMES.match(file.name) or suffix in _OTHER_SUFFIXES or not file.is_file():
        return False
    if suffix in PUZZLE_SUFFIXES | PICTURE_SUFFIXES:
        return True
    try:
        with file.open("rb") as stream:
            return bool(_CELLS.search(stream.read(4096)))
    except OSError:
        return False

"""Hands a YAML puzzle file to its reader."""

from collections.abc import Iterator

from grader.puzzle.puzzle import Entry
from grader.readers.text import Text
from grader.readers.yaml_puzzles import read_yaml


def read(text: Text) -> Iterator[Entry]:
    return read_yaml(text.whole(), text.source)

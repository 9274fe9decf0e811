"""Another program's YAML, which is read as JSON would be."""

from collections.abc import Iterator
from typing import Any

from grader.base.errors import InputError
from grader.base.yamlnodes import Node, documents
from grader.readers.parts import Part
from grader.readers.puzzle_files.puzzles import MAX_CHARACTERS, read_yaml
from grader.readers.tables.json_values import read_value
from grader.readers.text.stream import Text

_OUR_KEYS = {"format", "givens", "rules", "regions", "cages", "clue-marks"}


def read(text: Text) -> Iterator[Part]:
    """One of our own files is refused in our own words, though its first lines did not show it."""
    whole = text.whole()
    try:
        nodes = list(documents(whole, text.source)) if len(whole) < 4 * MAX_CHARACTERS else []
    except InputError:
        nodes = []
    keys = {key.lower() for node in nodes if isinstance(node.value, dict) for key in node.value}
    if not nodes or keys & _OUR_KEYS:
        return read_yaml(whole, text.source)
    return (part for node in nodes for part in read_value(_data(node), node.source, node.line))


def _data(node: Node) -> Any:
    if isinstance(node.value, dict):
        return {key: _data(own) for key, own in node.value.items()}
    return [*map(_data, node.value)] if isinstance(node.value, list) else node.value

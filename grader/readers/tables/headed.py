"""CSV and its kin, with a header and a puzzle in each row."""

import re
from collections.abc import Iterator

from grader.readers.parts import Part
from grader.readers.tables.delimited import ALIGNED, DELIMITERS, split_rows
from grader.readers.tables.headers import aligned_header, commented_header, find_header
from grader.readers.tables.table_rows import read_table
from grader.readers.text.stream import Text


def read(text: Text) -> Iterator[Part] | None:
    """The entries, if the text is a table with a header."""
    stated = re.fullmatch(r'"?sep=(.)"?[,;\s]*', text.head[0])
    head = [f"{line}\n" for line in text.head[bool(stated) :]]
    found = []
    for delimiter in stated[1] if stated and stated[1] != '"' else _worth_trying(text):
        rows = [fields for _, fields in split_rows(head, delimiter)]
        comments = [fields for _, fields in split_rows(text.comments, delimiter)]
        if header := find_header(rows) or commented_header(comments, rows):
            found.append((header, delimiter))
    if not found and (header := aligned_header([row for _, row in split_rows(head, ALIGNED)])):
        found.append((header, ALIGNED))
    if not found:
        return None
    header, delimiter = max(found, key=lambda found: len(found[0].names))
    return read_table(split_rows(text.lines(), delimiter), header, text.source)


def _worth_trying(text: Text) -> list[str]:
    """The delimiters that occur, and one that does not, since all of those split alike."""
    start = "".join([*text.comments, *text.head])
    absent = [delimiter for delimiter in DELIMITERS if delimiter not in start]
    return [delimiter for delimiter in DELIMITERS if delimiter not in absent[1:]]

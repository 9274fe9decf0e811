"""Damaged samples give entries or causes: never a traceback, and never a hang."""

import io
import random
import zipfile

import pytest

from grader import Puzzle
from tests.grader.readers.support import from_file
from tests.grader.readers.test_samples import EXPECTED, SAMPLES

SPLINTERS = [
    *(bytes([byte]) for byte in b"\0\t\n\r \"#'+,-.019:;<=AGX[\\]u{|}\xff"),
    *(
        text.encode()
        for text in ("null", "[]", "{}", "²", "٣", "ß", "\u2028", "1e999", "\n\n", "---")
    ),
    *(b"[State]\n", b"\nI001\n", b"\nformat: 1\n", b"9" * 5000, b"\\ud800", b"puzzle,rules\n"),
]


def mutated(data, chance):
    for _ in range(chance.randint(1, 4)):
        at = chance.randint(0, len(data))
        end = at + chance.choice([0, 1, 1, 2, 10, 100, len(data)])
        other = chance.randint(0, len(data))
        middle = chance.choice(
            [
                b"",
                chance.choice(SPLINTERS),
                chance.choice(SPLINTERS),
                data[at:end] * 2,
                data[other:],
            ]
        )
        data = data[:at] + middle + data[end:]
    return data


def mutated_inside(data, chance):
    """A workbook that is still a sound archive, with one of its parts damaged."""
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(out := io.BytesIO(), "w") as new:
        victim = chance.choice(old.namelist())
        for name in old.namelist():
            new.writestr(
                name, mutated(old.read(name), chance) if name == victim else old.read(name)
            )
    return out.getvalue()


def check(entries):
    assert entries
    for entry in entries:
        if isinstance(entry, Puzzle):
            cells, size = len(entry.layout.cells), entry.layout.size
            assert len(str(entry)) == len(entry.entries or entry.marks or entry.givens) == cells
            assert max(entry.givens + (entry.entries or ())) <= size
            assert all(marks % 2 == 0 and marks < 2 << size for marks in entry.marks or ())
        else:
            assert 0 < len(entry.cause) < 400


@pytest.mark.parametrize("name", EXPECTED)
def test_mutated_sample(tmp_path, name):
    chance, data = random.Random(name), (SAMPLES / name).read_bytes()
    for round in range(40):
        mutate = mutated_inside if name.endswith(".xlsx") and round % 2 else mutated
        check(from_file(tmp_path, mutate(data, chance)))

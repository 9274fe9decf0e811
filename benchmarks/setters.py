"""Published puzzles as setters share them: how many are read, and solved, with every step checked.

`python -m benchmarks.setters [ID...]`. CP-SAT must first accept a row's solution.
"""

import json
import sys
from collections import Counter, defaultdict
from importlib import import_module
from time import process_time
from typing import Any

from attrs import evolve

import grader
from benchmarks.checking import checked
from benchmarks.data import reference

oracle = import_module("tests.oracle")  # by name, as the tests have no types to check

SECONDS = 20
COLUMNS = "rows", "refused", "read", "solved", "no trial", "steps", "wrong"


def tally(row: dict[str, Any]) -> Counter[str]:
    (puzzle,) = grader.read_text(row["input"])
    if isinstance(puzzle, grader.Unreadable):
        return Counter(rows=1, refused=1, wrong=row["expect"] != "refuse")
    solution = tuple(int(symbol, 36) for symbol in row["solution"])
    if row["expect"] != "read" or not oracle.solutions(evolve(puzzle, givens=solution), limit=1):
        return Counter(rows=1, wrong=1)
    started = process_time()
    report, _, counts = checked(puzzle, row["solution"], SECONDS)
    print(f"{row['id']:50}{report.status:10}{report.hardest!s:24}{process_time() - started:5.1f} s")
    return counts + Counter(rows=1)


def main(ids: list[str]) -> None:
    totals: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for row in map(json.loads, reference("setters.jsonl").read_text("utf-8").splitlines()):
        if not ids or row["id"] in ids:
            totals[row["format"]].update(tally(row))
    totals["all"] = sum(totals.values(), Counter())
    print(f"\n{'':12}", *(f"{name:>9}" for name in COLUMNS))
    for name, counts in totals.items():
        print(f"{name:12}", *(f"{counts[column]:9}" for column in COLUMNS))


if __name__ == "__main__":
    main(sys.argv[1:])

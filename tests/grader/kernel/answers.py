"""Prints what the engine says of many boards, for comparing a compiled kernel with a plain one."""

import json
import random
import sys
from itertools import islice

from attrs import evolve

import grader
from grader.base.catalog import catalog_files
from grader.kernel import COMPILED
from grader.solving.rounds import easiest_of
from tests.support import ladder, shared_layout

VARIANTS = ["anti-knight", "diagonal", "jigsaw", "killer", "kropki", "samurai", "x-sums", "xv"]
GIVEN = {6: 0.3, 9: 0.35, 16: 0.44, 25: 0.56}  # by size, the share of cells


def scattered(size, share):
    """Some of the digits of a full grid. It may have several solutions."""
    layout, chance = shared_layout(size), random.Random(size)
    height, width = layout.box
    names = chance.sample(range(1, size + 1), size)
    full = [names[(r % height * width + r // height + c) % size] for r, c in layout.positions]
    return grader.Puzzle(layout, tuple(d if chance.random() < share else 0 for d in full))


def records():
    for name in VARIANTS:
        (puzzle,) = grader.read(catalog_files("puzzles")[name])
        yield grader.grade(puzzle).to_dict()
        yield grader.count_solutions(
            evolve(puzzle, rules=puzzle.rules[3:]), limit=3, list=True
        ).to_dict()
    classics = list(grader.read(catalog_files("puzzles")["classics"]))
    for puzzle in classics[::12]:
        yield grader.grade(puzzle, scale="se", up_to="aligned-triple-exclusion").to_dict()
    for puzzle in classics[-1::-12]:
        yield grader.explain(puzzle).to_dict()
    for size, share in GIVEN.items():
        puzzle = scattered(size, share)
        while (report := grader.grade(puzzle)).two_solutions:
            yield report.to_dict()
            kept = zip(str(puzzle), *report.two_solutions, strict=True)
            (puzzle,) = grader.read("".join(own if a == b else a for own, a, b in kept))
        yield report.to_dict()


def searches():
    """Large boards need sets wider than the kernel has at hand, so every search is run on them."""
    for size, share in GIVEN.items():
        grid = grader.Grid.start(scattered(size, share))
        while grid.singles:
            grid = grid.after(grid.forced)
        for technique in ladder(up_to="death-blossom"):
            if technique.suits(grid.board):
                found = islice(easiest_of(technique, grid), 200)
                yield [size, technique.name, [f"{own.removes:x} {own.places:x}" for own in found]]


if __name__ == "__main__":
    json.dump(
        {"compiled": COMPILED, "records": [*records()], "searches": [*searches()]}, sys.stdout
    )

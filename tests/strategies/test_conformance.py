"""Our strategies against HoDoKu's regression library, by Bernhard Hobiger."""

from functools import cache
from typing import NamedTuple

import pytest

from grader.base.bits import union
from grader.solving.solver import Solve
from tests.support import assert_sound, backtrack, ladder, named, position

CODES = {
    "full-house": "0000",
    "hidden-single": "0002",
    "naked-single": "0003",
    "pointing": "0100",
    "claiming": "0101",
    "naked-pair": "0200 0110",
    "hidden-pair": "0210",
    "naked-triple": "0201 0111",
    "hidden-triple": "0211",
    "x-wing": "0300",
    "skyscraper": "0400",
    "two-string-kite": "0401 0404",
    "turbot-fish": "0403",
    "swordfish": "0301",
    "xy-wing": "0800",
    "xyz-wing": "0801",
    "w-wing": "0803",
    "empty-rectangle": "0402 0405",
    "unique-rectangle": "0600 0601 0602 0603 0604 0605",
    "bug": "0610",
    "naked-quad": "0202",
    "hidden-quad": "0212",
    "jellyfish": "0302",
    "finned-fish": "0310 0311 0312 0320 0321 0322",
    "simple-coloring": "0500 0501",
    "remote-pair": "0703",
    "hidden-rectangle": "0606",
    "x-chain": "0701",
    "xy-chain": "0702",
    "aic": "0706 0707 0708",
    "grouped-aic": "0709 0710 0711",
    "sue-de-coq": "1101",
    "als-xz": "0901",
    "als-xy-wing": "0902",
    "als-chain": "0903",
    "death-blossom": "0904",
    "franken-fish": "0331 0332 0340 0341 0342",
    "mutant-fish": "0362 0363 0364",
}
# The library's lines that a strategy is known to miss.
MISSES = {
    "grouped-aic": {1253},  # a loop through an almost locked set also locks the set's other digits
}


class Case(NamedTuple):
    line: int
    code: str  # a fifth digit or a suffix names a form, and -x a case that must not fire
    position: str
    removes: set[str]
    places: set[str]


@cache
def cases(reference):
    text = (reference / "hodoku-reglib-1.3.txt").read_text("latin-1")
    found = []
    for number, line in enumerate(text.splitlines(), 1):
        if line.startswith(":"):
            _, code, _, cells, deleted, *results = line.split(":")
            removes, places = ({f"{d}r{r}c{c}" for d, r, c in r.split()} for r in results[:2])
            found.append(Case(number, code, f"{cells}:{deleted}", removes, places))
    return found


def conforms(name, case):
    grid = position(case.position)
    solve = Solve(grid, ladder())
    rungs = [technique for technique in solve.ladder if technique.name == name]
    steps = [found for technique in rungs for found in solve.findings(technique, every=True)]
    solution = next(backtrack(grid.values))
    for step in steps:
        assert_sound(grid, step, solution)
    if case.code.endswith("-x"):
        return not steps
    removes = named(grid, union(step.removes for step in steps))
    places = named(grid, union(step.places for step in steps))
    return case.removes <= removes and case.places <= places


@pytest.mark.parametrize("name", CODES)
def test_steps_cover_the_library(name, reference):
    own = [case for case in cases(reference) if case.code[:4] in CODES[name].split()]
    assert own
    missed = {case.line for case in own if not conforms(name, case)}
    assert missed <= MISSES.get(name, set())

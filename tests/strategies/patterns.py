"""Positions for the pattern strategies, and a check of their proofs that knows no pattern."""

import random
from functools import cache

from attrs import frozen

from grader import Grid, Puzzle
from grader.base.bits import bitset, each, union
from grader.board.board import board_for
from grader.puzzle.layout import House, Layout, shared_layout
from grader.puzzle.rule import Rule
from grader.rules.dots.negative import NonConsecutive
from grader.rules.whole_grid.moves import AntiKnight
from grader.search.solutions import Search
from tests.support import findings, named

PATTERNS = [
    *(f"{kind}-{size}" for kind in ("naked", "hidden") for size in ("pair", "triple", "quad")),
    *("x-wing", "swordfish", "jellyfish", "finned-fish"),
    *("skyscraper", "two-string-kite", "turbot-fish", "empty-rectangle"),
    *("xy-wing", "xyz-wing", "w-wing", "wxyz-wing"),
    *("simple-coloring", "remote-pair", "medusa"),
    *("sue-de-coq", "als-xz", "als-xy-wing", "als-chain", "death-blossom"),
]


@frozen
class Groups(Rule):
    """Further sets of cells in which no digit repeats."""

    key, statement = "groups", "No digit repeats in a group."
    groups: tuple[tuple[int, ...], ...]

    def clauses(self, layout):
        for number, cells in enumerate(self.groups, 1):
            yield House(f"group {number}", "extra" if len(cells) == layout.size else "cage", cells)


def _square(top, left, side):
    return tuple((top + r) * 9 + left + c for r in range(side) for c in range(side))


_NINE = shared_layout(9)
_JIGSAW = "AAAAAAAAABBBBCCCCCBBBBBCCCCDDDEEEFFFDDDEEFFFFDDDEEEEFFGGGGHHIIIGGGHHHIIIGGHHHHIII"
_SAMURAI = ((0, 0), (0, 12), (6, 6), (12, 0), (12, 12))
BOARDS = {
    "classic": (_NINE, ()),
    "diagonal": (_NINE, (Groups((tuple(range(0, 81, 10)), tuple(range(72, 0, -8)))),)),
    "windoku": (_NINE, (Groups(tuple(_square(r, c, 3) for r in (1, 5) for c in (1, 5))),)),
    "cages": (_NINE, (Groups(((0,), *(_square(r, c, 2) for r in (2, 5) for c in (0, 2, 5, 7)))),)),
    "anti-knight": (_NINE, (AntiKnight(),)),
    "non-consecutive": (_NINE, (NonConsecutive(),)),
    "jigsaw": (Layout(9, regions=tuple(map(ord, _JIGSAW))), ()),
    "samurai": (Layout(9, origins=_SAMURAI), ()),
    "shared rows": (Layout(9, origins=((0, 0), (6, 0))), ()),
    "4x4": (shared_layout(4), ()),
    "6x6": (shared_layout(6), ()),
    "16x16": (shared_layout(16), ()),
}


def empty(layout=_NINE, rules=()):
    return Grid.start(Puzzle(layout, (0,) * len(layout.cells), rules))


@cache
def _solution(kind):
    board = board_for(*BOARDS[kind])
    return next(Search(board, chance=random.Random(1)).solutions(board.lanes.full))


def planted(kind, seed):
    """A solution's digits, some placed and the rest among random false candidates."""
    chance, grid, true = random.Random(seed), empty(*BOARDS[kind]), _solution(kind)
    digits = [grid.board.digit_of(candidate) for candidate in each(true)]
    share = 0.55 if grid.board.size > 9 else chance.uniform(0.1, 0.4)
    grid = grid.after(bitset(c for c in each(true) if chance.random() < share))
    false = each(grid.live & ~true)
    keep = chance.uniform(1.5, 2.5) * (grid.live & true).bit_count()
    gone = chance.sample(false, max(0, len(false) - int(keep)))
    return grid.after(removes=bitset(gone)), digits


def confined(digit, *houses, grid=None):
    """The digit keeps only some places in some houses: ("row 1", "r1c2 r1c7")."""
    grid = grid or empty()
    board = grid.board
    for name, places in houses:
        house = next(house for house in board.layout.houses if house.name == name)
        kept = bitset(map(board.layout.cell_named, places.split()))
        grid = grid.after(removes=board.spots(house.cell_set & ~kept, digit))
    return grid


def assert_proved(grid, found):
    """No removed candidate can stand with one candidate from each of the proof's truths."""
    board, proof = grid.board, found.proof()

    def can_meet(truths):
        if not truths:
            return True
        first, *rest = sorted(truths, key=int.bit_count)
        return any(can_meet([t & ~board.conflicts[c] for t in rest]) for c in each(first))

    assert found.removes and not found.removes & ~grid.live and not found.places
    truths = [board.truths[truth] & grid.live for truth in proof.truths]
    assert all(truths), proof.text
    for victim in each(found.removes):
        assert not can_meet([truth & ~board.conflicts[victim] for truth in truths]), proof.text
    drawn = union(link.start | link.end for link in proof.links) | proof.pattern | proof.accent
    assert drawn and not drawn & ~grid.live, proof.text


def removals(name, grid, **options):
    """All that a strategy removes, proved, as a string such as "5r1c1 5r1c2"."""
    found = findings(name, grid, **options)
    for finding in found:
        assert_proved(grid, finding)
    return " ".join(sorted(named(grid, union(finding.removes for finding in found))))


def sentences(name, grid):
    return [" ".join([(proof := f.proof()).text, *proof.lines]) for f in findings(name, grid)]

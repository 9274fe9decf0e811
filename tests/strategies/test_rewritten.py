"""A grade does not depend on how a puzzle is written down."""

import random

import pytest
from attrs import evolve, fields_dict

import grader
from grader import Grid
from grader.base.bits import bitset, each
from grader.base.catalog import catalog_files
from grader.puzzle.layout import Layout
from grader.rules.cells.indexers import ColumnIndexer, RowIndexer
from grader.rules.custom.either import Either
from grader.rules.outside.little_killers import DIRECTIONS
from grader.rules.registry import RULES
from grader.solving.rounds import easiest_of, round_of
from tests.random_rules import random_puzzle
from tests.strategies.test_variant_solves import FAMILIES, sample, thinned
from tests.support import ladder

# These mean something else from their other end. Any other rule's cells can be reversed.
DIRECTED = {
    *("thermometers", "slow-thermometers", "value-indexers", "distinct-counts", "little-killers"),
    *("skyscrapers", "hidden-skyscrapers", "x-sums", "numbered-rooms", "full-ranks"),
    *("pair-lines", "pattern-lines", "state-machines"),
    "sandwiches",  # written as a row or a column, with no direction
}
UPRIGHT = {"dutch-flatmates", "box-indexers"}  # and these on their side
CELL_FIELDS = "cell", "cells", "copy", "larger", "smaller", "arrows"


def backwards(rule, layout):
    if isinstance(rule, Either):
        return Either.of([[backwards(r, layout) for r in b] for b in rule.branches[::-1]], layout)
    if rule.key == "arrows":
        return evolve(rule, cells=rule.cells[: rule.circled] + rule.cells[: rule.circled - 1 : -1])
    if rule.key == "clones":
        return evolve(rule, cells=rule.copy[::-1], copy=rule.cells[::-1])
    listed = {"cells", "weights", "lengths", "arrows"} & fields_dict(type(rule)).keys()
    turned = {name: getattr(rule, name)[::-1] for name in listed}
    return rule if rule.key in DIRECTED else evolve(rule, **turned)


def on_its_side(rule, across, layout):
    def moved(cells):
        return across[cells] if isinstance(cells, int) else tuple(map(moved, cells))

    if isinstance(rule, Either):
        branches = [[on_its_side(r, across, layout) for r in own] for own in rule.branches]
        return Either.of(branches, layout)
    if kind := {RowIndexer: ColumnIndexer, ColumnIndexer: RowIndexer}.get(type(rule)):
        return kind(across[rule.cell])
    changes = {name: moved(getattr(rule, name)) for name in CELL_FIELDS if hasattr(rule, name)}
    if rule.key == "little-killers":
        heading = DIRECTIONS[rule.direction][::-1]
        changes["direction"] = next(name for name, own in DIRECTIONS.items() if own == heading)
    return evolve(rule, **changes)


def rewritten(puzzle, chance):
    """With lines reversed, clues shuffled and the grid transposed; and where each cell went."""
    old, across = puzzle.layout, list(puzzle.layout.cells)
    rules, layout, givens = [backwards(rule, old) for rule in puzzle.rules], old, puzzle.givens
    chance.shuffle(rules)
    if not UPRIGHT & {rule.key for rule in rules}:
        layout = Layout(old.size, old.box[::-1], origins=tuple(o[::-1] for o in old.origins))
        across = [layout.cell_at[position[::-1]] for position in old.positions]
        back = [across.index(cell) for cell in layout.cells]
        if old.regions:
            layout = evolve(layout, regions=tuple(old.regions[cell] for cell in back))
        givens = tuple(givens[cell] for cell in back)
        rules = [on_its_side(rule, across, layout) for rule in rules]
    return evolve(puzzle, layout=layout, givens=givens, rules=tuple(rules)), across


def mirrored(puzzle):
    """A single grid, with no upright rule, seen in a mirror; and where each cell went."""
    layout = puzzle.layout
    across = [layout.cell_at[row, layout.size - 1 - column] for row, column in layout.positions]

    def moved(cells):
        return across[cells] if isinstance(cells, int) else tuple(map(moved, cells))

    def flipped(rule):
        changes = {name: moved(getattr(rule, name)) for name in CELL_FIELDS if hasattr(rule, name)}
        if rule.key == "little-killers":
            down, right = DIRECTIONS[rule.direction]
            changes["direction"] = next(n for n, own in DIRECTIONS.items() if own == (down, -right))
        elif rule.key in ("sandwiches", "quadruples"):
            changes["cells"] = tuple(sorted(changes["cells"]))
        elif rule.key == "diagonal":
            changes["rising"] = not rule.rising
        return evolve(rule, **changes)

    givens = tuple(puzzle.givens[cell] for cell in across)
    if layout.regions:
        layout = evolve(layout, regions=tuple(layout.regions[cell] for cell in across))
    rules = tuple(map(flipped, puzzle.rules))
    return evolve(puzzle, layout=layout, givens=givens, rules=rules), across


def turned(puzzle, chance):
    """A quarter turn on, and reworded."""
    first, there = mirrored(puzzle)
    second, onward = rewritten(first, chance)
    return second, [onward[cell] for cell in there]


def verdict(puzzle):
    report = grader.grade(puzzle)
    return report.status, report.grade, report.rating, report.hardest, report.effort


def offers(grid):
    """What each variant rung would do here, whether or not a solve would come to it."""
    for technique in ladder(up_to="expert"):
        family = technique.strategy.search.__module__.split(".")[2]
        is_ours = family in {*FAMILIES, "constraints"} and technique.suits(grid.board)
        if is_ours and (found := easiest_of(technique, grid)):
            played = round_of(grid, technique, found)
            yield technique.name, played.rating, played.places, played.removes


def carried(ours, theirs, across):
    """Our position on their board, and the function that takes candidates there."""

    def moved(candidates):
        marks = map(ours.board.cell_and_digit, each(candidates))
        return bitset(ours.board.candidate(across[cell], digit) for cell, digit in marks)

    placed = moved(ours.placed) & theirs.live
    return theirs.after(placed, theirs.live & ~moved(ours.possible)), moved


@pytest.mark.parametrize("seed", range(len(RULES)))
def test_every_rule_rates_the_same_however_it_is_written(seed):
    puzzle, solutions = random_puzzle(seed)
    other, across = rewritten(puzzle, random.Random(seed))
    if len(solutions) == 1:
        assert verdict(other) == verdict(puzzle)
    for solution in solutions[: len(across) <= 64]:  # a larger open board takes too long
        ours, theirs = (Grid.start(evolve(p, givens=(0,) * len(across))) for p in (puzzle, other))
        true = bitset(ours.board.candidate(*mark) for mark in enumerate(solution))
        ours = thinned(ours, true, random.Random(seed))
        theirs, moved = carried(ours, theirs, across)
        expected = [(name, rating, *map(moved, effect)) for name, rating, *effect in offers(ours)]
        assert list(offers(theirs)) == expected


@pytest.mark.parametrize("name", ["killer", "thermometers", "arrows", "renbans", "whispers"])
def test_a_sample_rates_the_same_however_it_is_written(name):
    assert verdict(rewritten(sample(name), random.Random(name))[0]) == verdict(sample(name))


@pytest.mark.parametrize(
    "name",
    [
        *("sum-argument", "count-argument", "same-digit", "house-combinations", "clue-cases"),
        *("clue-chain", "clue-pair", "killer-pair", "blocked-combination"),
    ],
)
def test_a_setters_idea_is_found_and_rated_alike_when_turned_or_mirrored(name):
    (puzzle,) = grader.read(catalog_files("examples")[name])
    ours, bare = Grid.played(puzzle), evolve(puzzle, marks=None, entries=None)

    def rounds(grid):
        found = ((own, easiest_of(own, grid)) for own in ladder() if own.name == name)
        return [round_of(grid, technique, findings) for technique, findings in found if findings]

    for other, across in (mirrored(bare), turned(bare, random.Random(name))):
        theirs, moved = carried(ours, Grid.start(other), across)
        expected = [(own.rating, moved(own.places), moved(own.removes)) for own in rounds(ours)]
        assert [(own.rating, own.places, own.removes) for own in rounds(theirs)] == expected != []

"""A grade does not depend on how a puzzle is written down."""

import random

import pytest
from attrs import evolve, fields_dict

import grader
from grader import Grid
from grader.base.bits import bitset, each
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


@pytest.mark.parametrize("seed", range(len(RULES)))
def test_every_rule_rates_the_same_however_it_is_written(seed):
    puzzle, solutions = random_puzzle(seed)
    other, across = rewritten(puzzle, random.Random(seed))
    if len(solutions) == 1:
        assert verdict(other) == verdict(puzzle)
    for solution in solutions[: len(across) <= 64]:  # a larger open board takes too long
        ours, theirs = (Grid.start(evolve(p, givens=(0,) * len(across))) for p in (puzzle, other))

        def moved(candidates, board=ours.board):
            marks = map(board.cell_and_digit, each(candidates))
            return bitset(board.candidate(across[cell], digit) for cell, digit in marks)

        true = bitset(ours.board.candidate(*mark) for mark in enumerate(solution))
        ours = thinned(ours, true, random.Random(seed))
        theirs = theirs.after(moved(ours.placed), theirs.live & ~moved(ours.possible))
        expected = [(name, rating, *map(moved, effect)) for name, rating, *effect in offers(ours)]
        assert list(offers(theirs)) == expected


@pytest.mark.parametrize("name", ["killer", "thermometers", "arrows", "renbans", "whispers"])
def test_a_sample_rates_the_same_however_it_is_written(name):
    assert verdict(rewritten(sample(name), random.Random(name))[0]) == verdict(sample(name))

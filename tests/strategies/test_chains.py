"""Chains and trials, against searches that follow one assumption at a time."""

from itertools import pairwise

import pytest

import grader
from grader.base.bits import each, union
from grader.base.catalog import CATALOG
from tests.support import findings, removed, sketch, solved

CHAINS = ["x-chain", "xy-chain", "aic", "grouped-aic"]
TRIALS = ["nishio", "forcing-chain", "dynamic-chain", "dynamic-chain-plus"]


@pytest.fixture(scope="module")
def stuck():
    """Positions in which nothing below the chains has a step."""
    bank = grader.read(CATALOG / "puzzles" / "classics.yaml")
    solves = (solved(puzzle, up_to="hard") for puzzle in bank)
    return [solve.grid for solve in solves if not solve.grid.is_full][::8]


def shortest_chain(grid, candidate):
    """The links of the shortest plain chain that removes a candidate, or None."""
    conflicts = grid.board.conflicts
    links = [pair for pair in grid.open_truths.values() if pair.bit_count() == 2]
    true = 1 << candidate
    for length in range(1, 99, 2):
        false = union(conflicts[c] for c in each(true))
        true |= union(link ^ 1 << c for link in links for c in each(link & false))
        if true & conflicts[candidate]:
            return length
    return None


def test_chains_are_the_shortest_there_are(stuck):
    for grid in stuck[:6]:
        lengths = {}
        for found in findings("aic", grid):
            for candidate in each(found.removes):
                lengths.setdefault(candidate, found.length)
        assert lengths == {c: n for c in each(grid.live) if (n := shortest_chain(grid, c))}


@pytest.mark.parametrize("name", CHAINS)
def test_every_link_of_a_chain_holds(stuck, name):
    proofs = [(grid, found.proof()) for grid in stuck for found in findings(name, grid)]
    assert proofs
    for grid, proof in proofs:
        assert all(a.strong != b.strong and a.end == b.start for a, b in pairwise(proof.links))
        for link in proof.links:
            if link.strong:
                assert link.start | link.end in grid.open_truths.values()
            else:
                assert grid.victims(link.start) & link.end == link.end


@pytest.mark.parametrize("name", TRIALS)
def test_a_trial_removes_only_false_candidates_and_tells_how(stuck, name):
    told = 0
    for grid in stuck[:8]:
        solution = solved(grid.puzzle).grid.possible
        found = findings(name, grid)
        assert not union(finding.removes for finding in found) & solution
        for finding in found[:5]:
            proof = finding.proof()
            assert "Suppose that" in " ".join([proof.text, *proof.lines])
            told += 1
    assert told


@pytest.mark.parametrize("name", CHAINS + TRIALS)
def test_nothing_fires_on_an_empty_grid(name):
    assert not findings(name, sketch({}))


def test_an_xy_chain_in_words():
    marks = {"r1c1": "12", "r1c5": "23", "r5c5": "34", "r5c9": "14"}
    grid = sketch(marks)
    assert removed("xy-chain", grid) == {"1r1c9", "1r5c1"}
    proof = findings("xy-chain", grid)[0].proof()
    assert proof.notation in (
        "(1=2)r1c1-(2=3)r1c5-(3=4)r5c5-(4=1)r5c9",
        "(1=4)r5c9-(4=3)r5c5-(3=2)r1c5-(2=1)r1c1",
    )
    assert "each rules out 1 in r1c9 and r5c1" in proof.lines[-1]
    assert not removed("xy-chain", sketch(marks | {"r5c5": "345"}))


def test_a_grouped_chain_has_a_group():
    def is_grouped(step):
        places = (link.start for link in step.links), (link.end for link in step.links)
        return any(len(node) > 1 for nodes in places for node in nodes) or step.reason_data["sets"]

    bank = list(grader.read(CATALOG / "puzzles" / "classics.yaml"))[-60::4]
    on_paths = [step for puzzle in bank for step in grader.explain(puzzle).steps]
    in_sight = [step for puzzle in bank[-3:] for step in grader.hint(puzzle, all=True).steps]
    for steps in (on_paths, in_sight):
        grouped = [step for step in steps if step.strategy == "grouped-aic"]
        assert grouped and all(map(is_grouped, grouped))

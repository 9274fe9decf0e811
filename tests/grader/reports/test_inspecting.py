"""A setter's view, checked against the oracle."""

import json
from itertools import count

import pytest
from attrs import evolve

import grader
from grader.base import clock
from grader.base.catalog import catalog_files
from grader.reports.inspecting import clue_text
from grader.rules.registry import RULES
from grader.search.inspection import clues_of
from tests import oracle
from tests.random_rules import random_puzzle


def keeping(puzzle, texts):
    kept = [clue for clue in clues_of(puzzle) if clue_text(clue, puzzle.layout) in texts]
    cells = {clue.cell for clue in kept if clue not in puzzle.rules}
    givens = tuple(digit * (cell in cells) for cell, digit in enumerate(puzzle.givens))
    return evolve(puzzle, givens=givens, rules=tuple(c for c in kept if c in puzzle.rules))


def every(puzzle, limit=300):
    return set(map(tuple, oracle.solutions(puzzle, limit=limit)))


@pytest.mark.parametrize("seed", range(40))
def test_it_agrees_with_the_oracle_on_mixed_rules(seed):
    puzzle, _ = random_puzzle(seed)
    if len(puzzle.givens) > 36 or len(solutions := every(puzzle)) == 300:
        return
    found = grader.inspect(puzzle, timeout=None)
    assert found.true_candidates == {
        name: tuple(sorted({solution[cell] for solution in solutions}))
        for cell, name in enumerate(puzzle.layout.names)
    }
    texts = [clue_text(clue, puzzle.layout) for clue in clues_of(puzzle)]
    if not solutions:
        assert not every(keeping(puzzle, found.breaking), 1)
        if not any(hasattr(rule, "lifted_by") for rule in keeping(puzzle, found.breaking).rules):
            for text in found.breaking:
                assert every(keeping(puzzle, set(found.breaking) - {text}), 1)
        return
    for text in texts[:: 1 + len(texts) // 8]:
        same = every(keeping(puzzle, set(texts) - {text}), len(solutions) + 1) == solutions
        assert same == (text in found.redundant), text


def test_a_clue_can_be_redundant_among_countless_solutions():
    cages = ["r1c1 r1c2 r1c3 r1c4 = 20", "r1c5 r1c6 r1c7 r1c8 r1c9 = 25", "r5c3 r5c4 r6c4 = 7"]
    found = grader.inspect(f"format: 1\nrules:\n  cages: {json.dumps(cages)}\n  odd: r9c9\n")
    assert found.status == "multiple-solutions"
    assert found.redundant == (f"cages: {cages[0]}", f"cages: {cages[1]}")
    assert found.true_candidates["r6c4"] == (1, 2, 4)


def test_a_cage_with_no_total_matters_only_if_digits_could_repeat():
    rules = "format: 1\nrules:\n  cages: [r1c1 r1c2 = none, r3c3 r3c4 r4c4 = none]\n"
    assert grader.inspect(rules).redundant == ("cages: r1c1 r1c2 = none",)


def test_a_dot_that_lifts_a_negative_rule_is_needed_and_never_blamed_for_being_absent():
    rules = "format: 1\nrules:\n  non-consecutive: true\n  white-dots: [r1c1 r1c2]\n"
    kropki = grader.inspect(catalog_files("puzzles")["kropki"])
    assert kropki.unique and not [clue for clue in kropki.redundant if "white" in clue]
    found = grader.inspect(f"{rules}givens: '{'45..12':.<81}'")
    assert found.breaking == ("r1c5=1", "r1c6=2", "non-consecutive: true")


def test_pencil_marks_that_are_clues_count_as_clues():
    marks = "clue-marks: |\n  12 12 123 .\n" + "  . . . .\n" * 3
    assert grader.inspect(f"format: 1\nsize: 4\n{marks}").true_candidates["r1c4"] == (4,)
    found = grader.inspect(f"format: 1\nsize: 4\n{marks}rules:\n  odd: r1c4\n")
    assert found.breaking[-2:] == ("clue-marks: r1c3=123", "odd: r1c4")


def test_every_kind_of_rule_is_written_on_one_line():
    for seed in range(len(RULES)):
        puzzle, _ = random_puzzle(seed)
        for rule in puzzle.rules:
            text = clue_text(rule, puzzle.layout)
            assert text.startswith(f"{rule.key}: ") and "\n" not in text


@pytest.mark.parametrize("ticks", [1, 30, 300, 1000])
def test_when_time_runs_out_what_it_says_is_still_right(ticks, monkeypatch):
    puzzle = next(iter(grader.read(catalog_files("puzzles")["thermometers"])))
    puzzle = evolve(puzzle, rules=puzzle.rules[1:], givens=(0,) * 40 + puzzle.givens[40:])
    whole = grader.inspect(puzzle, timeout=None)
    monkeypatch.setattr(clock, "monotonic", count().__next__)
    part = grader.inspect(puzzle, timeout=ticks)
    assert (part.status, part.partial) == ("timeout", True)
    for cell, digits in (part.true_candidates or {}).items():
        doubts = part.undecided_candidates.get(cell, ())
        assert set(digits) <= set(whole.true_candidates[cell]) <= {*digits, *doubts}
    if part.solvable:
        assert {*part.redundant} <= {*whole.redundant} <= {*part.redundant, *part.undecided_clues}


def test_the_command(cli):
    code, out, _ = cli("inspect", "11" + "." * 79, "--format", "jsonl")
    record = json.loads(out)
    assert (code, record["status"], record["breaking"]) == (0, "no-solution", ["r1c1=1", "r1c2=1"])
    assert record["redundant"] is None
    code, out, _ = cli("inspect", "123456789" + "." * 72)
    assert code == 0 and "9 of 81 cells are settled" in out and "9 redundant clues" in out
    assert cli("inspect", "1" * 80)[0] in (2, 3)
    assert cli("inspect", "." * 81, "--timeout", "0")[0] == 2

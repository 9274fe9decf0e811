"""What `convert` writes reads back as the same puzzle, or else it is refused."""

import json
import random
from functools import cache

import pytest
from attrs import evolve

import grader
from grader.base.bits import bitset
from grader.base.catalog import catalog_files
from grader.board.board import Board
from grader.rules.registry import RULES
from grader.writers.puzzle_files import puzzles_yaml
from tests.random_rules import random_draft

FOUR = "format: 1\nsize: 4\ngivens: 1...............\n"
IN_FPUZZLES = {
    *("diagonal", "windoku", "disjoint", "extra-regions", "anti-king", "anti-knight"),
    *("non-consecutive", "all-black-dots-given", "all-xv-given", "white-dots", "black-dots", "xv"),
    *("thermometers", "palindromes", "whispers", "between-lines", "renbans", "arrows", "cages"),
    *("region-sum-lines", "little-killers", "sandwiches", "odd", "even", "minimum", "maximum"),
    *("clones", "quadruples", "greater-than", "skyscrapers", "x-sums", "zippers", "nabners"),
    *("row-indexers", "column-indexers", "box-indexers", "double-arrows", "modular-lines"),
    *("entropic-lines", "slow-thermometers", "lockout-lines"),
}


@cache
def samples():
    lines = "lockout-lines: r1c1-r1c3, modular-lines: r2c1-r2c4, entropic-lines: r3c1-r3c4"
    lines += ", sum-lines: r4c1-r4c4 = 10, every-2x2: 123 456 789"
    usual = grader.read_text(f"format: 1\nrules: {{{lines}}}")  # all that some formats hold
    return [*usual, *(random_draft(seed)[1] for seed in range(len(RULES)))]


def read_back(puzzle, to):
    (again,) = grader.read_text(str(grader.convert(puzzle, to)))
    return again


def meaning(puzzle):
    """What is allowed, what conflicts, and the verdicts of the constraints on some fillings."""
    board, chance = Board(puzzle.layout, puzzle.rules), random.Random(0)
    allowed = board.allowed
    for cell, given in enumerate(puzzle.givens):
        digits = 1 << given if given else puzzle.marks[cell] if puzzle.marks else -1
        allowed &= ~board.marks(cell, board.all_digits & ~digits)
    conflicts = [own & allowed for n, own in enumerate(board.conflicts) if allowed >> n & 1]
    verdicts = set()
    for _ in range(30):
        digits = [1 << chance.choice(board.digits) for _ in board.cells]
        failed = [c for c in board.constraints if not all(c.narrow([digits[n] for n in c.cells]))]
        verdicts.add((tuple(digits), bitset({cell for c in failed for cell in c.cells})))
    return allowed, conflicts, verdicts


def test_yaml_holds_everything():
    for puzzle in samples():
        assert read_back(puzzle, "yaml") == puzzle


@pytest.mark.parametrize(
    ("to", "held"), [("iss", set(RULES) - {"step-lines"}), ("fpuzzles", IN_FPUZZLES)]
)
def test_each_rule_comes_back_with_its_meaning_or_is_refused(to, held):
    written = set()
    for whole in samples():
        keys = {rule.key for rule in whole.rules}
        alone = [tuple(rule for rule in whole.rules if rule.key == key) for key in keys]
        for puzzle in (evolve(whole, rules=rules) for rules in {whole.rules, *alone}):
            if (made := grader.convert(puzzle, to)).text is None:
                assert made.error.startswith(f"cannot be written as {to}: ")
                continue
            again = read_back(puzzle, to)
            assert not again.warnings
            if again != puzzle:
                assert same_meaning(again, puzzle), "".join(puzzles_yaml([puzzle, again]))
            written |= {rule.key for rule in puzzle.rules}
    assert written == held


def same_meaning(one, other):
    """Rules that were spelt differently may compile differently, but have the same solutions."""
    if meaning(one) == meaning(other):
        return True
    counts = [grader.count_solutions(own, limit=300, list=True) for own in (one, other)]
    return (
        all(
            grader.count_solutions(evolve(own, givens=tuple(map(int, grid)))).solutions == 1
            for own, count in zip((other, one), counts, strict=True)
            for grid in count.grids[::10]
        )
        and counts[0].solutions == counts[1].solutions
    )


def test_a_sudokupad_link_holds_what_an_fpuzzles_link_does():
    (puzzle,) = grader.read(catalog_files("puzzles")["x-sums"])
    link = grader.convert(puzzle, "sudokupad").text
    assert link.startswith("https://sudokupad.app/fpuzzlesN4Ig")
    assert link.count("/") == 3
    assert read_back(puzzle, "sudokupad") == puzzle
    assert read_back(puzzle, "sudokupad").id == puzzle.id


@pytest.mark.parametrize(
    ("text", "to", "cause"),
    [
        (FOUR + "rules: diagonal", "line", "not the rules 'diagonal'"),
        (FOUR + "regions: aaabcabbccdbcddd", "line", "cannot hold its regions"),
        (FOUR + "entries: .2..............", "line", "a player's entries"),
        (FOUR + "entries: .2..............", "iss", "a player's entries"),
        (FOUR + "marks: . 23" + " ." * 14, "iss", "its pencil marks"),
        (FOUR + "clue-marks: . 23" + " ." * 14, "line", "its pencil marks"),
        (FOUR + "clue-marks: . ()" + " ." * 14, "fpuzzles", "its pencil marks"),
        (FOUR + "rules: {lunchboxes: r1c1-r1c3 = 0}", "fpuzzles", "'lunchboxes' (r1c1"),
        (FOUR + "rules: {arrows: r1c2 r1c1 = r2c1 r3c1}", "sudokupad", "stored backwards"),
        (FOUR + "rules: {step-lines: r1c1-r1c3}", "iss", "no item for the rule 'step-lines'"),
        ("format: 1\nsize: 4\nlayout: twodoku\nrules: diagonal", "iss", "overlapping grids"),
        ("format: 1\nsize: 25\nrules: diagonal", "fpuzzles", "more than 16 digits"),
    ],
)
def test_what_a_format_cannot_hold_is_refused(text, to, cause):
    made = grader.convert(text, to)
    assert made.text is None
    assert cause in made.error
    with pytest.raises(grader.GraderError, match="cannot be written"):
        str(made)


@pytest.mark.parametrize(
    ("text", "to"),
    [
        (FOUR, "line"),
        (FOUR + "entries: .2..............\nmarks: 1 2 34" + " ." * 13, "fpuzzles"),
        (FOUR + "clue-marks: 1 23" + " ." * 14, "fpuzzles"),
        (FOUR + "clue-marks: 1 23 ()" + " ." * 13, "iss"),
        (FOUR + "regions: '................'", "iss"),
        (FOUR + "regions: '................'", "yaml"),
        (FOUR + "rules: {skyscrapers: [row 2 left = 2, row 2 left = 3]}", "iss"),
        ("format: 1\nsize: 6\nbox: 3x2\nrules: anti-king", "iss"),
        ("format: 1\nsize: 16\nrules: {x-sums: column 12 bottom = 20, odd: r16c16}", "iss"),
    ],
)
def test_these_come_back_exactly(text, to):
    (puzzle,) = grader.read_text(text)
    assert read_back(puzzle, to) == puzzle


def test_an_unknown_format_is_a_mistake():
    with pytest.raises(grader.GraderError, match="did you mean 'fpuzzles'"):
        grader.convert(FOUR, "f-puzzles")


def test_json_holds_everything_and_draws_nothing():
    for puzzle in [*samples(), *grader.read(*catalog_files("puzzles").values())]:
        text = str(grader.convert(puzzle, "json"))
        assert json.loads(text)["format"] == 1 and "\\n" not in text
        assert list(grader.read_text(text)) == [puzzle]


def test_json_keeps_labels_and_a_game_however_it_is_laid_out():
    game = "entries: .2..............\nmarks: {r1c3: 34}\nnotes: {r2c1: [3], r2c2: 3 4}\n"
    (puzzle,) = grader.read_text(f"{FOUR}id: Zoë 🧩\ncolumns: {{page: '007'}}\n{game}")
    data = json.loads(str(grader.convert(puzzle, "json")))
    assert (data["givens"], data["notes"]) == ("1" + "." * 15, {"r2c1": [3], "r2c2": [3, 4]})
    for text in json.dumps(data), json.dumps(data, indent="\t"):
        (again,) = grader.read_text(text)
        assert (again, again.id, again.columns) == (puzzle, "Zoë 🧩", (("page", "007"),))


@pytest.mark.parametrize("to", ["yaml", "json", "sudokupad", "line", "iss"])
def test_notes_are_kept_apart_from_marks_or_refused(to):
    (puzzle,) = grader.read_text(FOUR + "notes: . 2 2" + " ." * 13)
    assert (puzzle.notes[:4], puzzle.marks) == ((0, 0b100, 0b100, 0), None)
    if to in ("line", "iss"):
        assert "a player's notes" in grader.convert(puzzle, to).error
    else:
        assert read_back(puzzle, to) == puzzle


def test_a_variants_record_has_its_rules_as_data():
    (killer,) = grader.read(catalog_files("puzzles")["killer"])
    record = grader.grade(killer).to_dict()
    assert record["definition"]["rules"]["cages"][0] == "r1c1 r2c1 r3c1 = 9"
    bare = {key: record[key] for key in ("puzzle", "definition")}
    for data in record, bare, record["definition"]:
        (again,) = grader.read_text(json.dumps(data))
        assert (again, again.warnings) == (killer, ()) and "definition" not in dict(again.columns)
    assert grader.grade("1" + "." * 80).to_dict()["definition"] is None

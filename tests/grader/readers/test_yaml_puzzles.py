import random

import pytest

from grader import Puzzle, Unreadable
from grader.base.catalog import catalog_files
from grader.board.board import Board
from grader.readers.puzzle_files.puzzles import read_yaml
from grader.rules.cages.killer import Cage
from grader.rules.dots.signs import GreaterThan

START = "format: 1\nsize: 4\n"
GIVENS = "givens: |\n  1...\n  ..2.\n  ....\n  ...3\n"
CAGES = "rules:\n  cages:\n    map: |\n      aab.\n      ..b.\n      ....\n      ....\n"
SIGNS = "rules:\n  greater-than: |\n"


def read(text):
    return list(read_yaml(text, "mine.yaml"))


def one(text):
    (puzzle,) = read(text)
    assert isinstance(puzzle, Puzzle), puzzle
    return puzzle


@pytest.mark.parametrize(
    "givens",
    [
        GIVENS,
        "givens: 1000002000000003",
        "givens:\n  1...\n  ..2.\n  ....\n  ...3",
        "givens: [1___, __2_, ____, ___3]",
        "givens: |\n  1 . | . .\n  . . | 2 .\n  ----+----\n\n  . . | . .\n  . . | . 3  \n",
    ],
)
def test_ways_to_type_givens(givens):
    assert str(one(START + givens)) == "1.....2........3"


def test_digits_past_nine_may_be_numbers_or_letters():
    rows = ["10 a A 9 . . . . . .", *[". " * 10] * 9]
    assert one(f"format: 1\nsize: 10\ngivens: {rows}").givens[:5] == (10, 10, 10, 9, 0)


@pytest.mark.parametrize(
    ("layout", "cells", "extent"),
    [
        ("twodoku", 153, (15, 15)),
        ("sensei", 144, (15, 12)),
        ("doubledoku", 126, (12, 12)),
        ("Samurai", 369, (21, 21)),
        ("r1c7 r7c1", 153, (15, 15)),
        ("[r1c1, r1c7, r1c13]", 189, (9, 21)),
    ],
)
def test_layouts(layout, cells, extent):
    puzzle = one(f"format: 1\nlayout: {layout}\nrules: []")
    assert (len(puzzle.givens), puzzle.layout.extent) == (cells, extent)


@pytest.mark.parametrize("rules", ["miracle", "[miracle]", "{miracle: yes, diagonal: no}"])
def test_named_variants(rules):
    keys = {rule.key for rule in one(f"format: 1\nrules: {rules}").rules}
    assert keys == {"anti-king", "anti-knight", "non-consecutive"}


def test_drawn_cages():
    puzzle = one(START + CAGES + "    sums: {a: 3, b: none}")
    assert puzzle.rules == (Cage([0, 1], 3), Cage([2, 6]))


def test_drawn_signs():
    picture = "    . > . < . .\n    v   ^\n    . . . .\n    . . . .\n          V\n    . . . ."
    pairs = [(0, 1), (0, 4), (2, 1), (5, 1), (11, 15)]
    assert one(START + SIGNS + picture).rules == tuple(GreaterThan(*pair) for pair in pairs)


def test_a_position_keeps_givens_entries_and_marks_apart():
    play = START + GIVENS + "entries: 12..............\n{}: . . 34 4" + " ." * 12
    puzzle = one(play.format("marks"))
    assert puzzle.entries[:3] == (0, 2, 0)
    assert puzzle.marks[:5] == (0b10, 0b100, 0b11000, 0b10000, 0b11110)
    assert not puzzle.marks_are_clues
    puzzle = one(play.format("clue-marks"))
    assert puzzle.marks_are_clues
    assert puzzle.marks[1] == 0b11110, "an entry must not become a clue"


def test_a_bad_puzzle_costs_only_itself():
    parts = [
        f"# Mine\n{START}title: First\n{GIVENS}",
        "givens: [1, 2\n",
        "id: third\nrules: {fog: true}\n",
        f"id: 007\ntitle: Last\nsize: 4\n{GIVENS}",
        "",
    ]
    first, second, third, last = read("---\n".join(parts))
    assert (first.id, first.source, first.line) == ("First", "mine.yaml", 2)
    assert isinstance(second, Unreadable)
    assert (third.id, third.line) == ("third", 14)
    assert (last, last.id, last.columns) == (first, "007", (("title", "Last"),))


def rule(text):
    return f"{START}rules:\n  {text}"


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("size: 4\n" + GIVENS, 1, "'format' is missing"),
        ("format: 2\n" + GIVENS, 1, "format 2 is not known"),
        ("- format: 1", 1, "put a line of ---"),
        ("format: 1\npuzzles: []", 2, "put a line of ---"),
        (START + GIVENS + GIVENS, 8, "put a line of ---"),
        (START, 1, "needs 'givens' or 'rules'"),
        (START + "given: x", 3, "did you mean 'givens'"),
        (START + "cages: []", 3, "indent it under 'rules'"),
        ("format: 1\n" + GIVENS, 2, "4 rows, but a board of size 9 has 9"),
        (START + GIVENS.replace("..2.", "..2"), 5, "expected 4 cells in this line, found 3"),
        (START + GIVENS.replace("3", "5"), 7, "a digit from 1 to 4 or a dot, found '5'"),
        (START + GIVENS + "entries: 2" + "." * 15, 8, "r1c1 differs from the given"),
        (START + GIVENS + "marks: 15" + " ." * 15, 8, "found '15'"),
        ("format: 1\nsize: 26\nrules: []", 2, "outside the limits"),
        (START + "box: 3x3\nrules: []", 3, "does not hold 4 cells"),
        (START + "symbols: a.cd\nrules: []", 3, "'.' cannot stand for a digit"),
        (START + "layout: double\nrules: []", 3, "unknown layout 'double'"),
        (START + "layout: r1c1 r1c1\nrules: []", 3, "same top left cell"),
        (START + "layout: r1c1 r99c1\nrules: []", 3, "within 99 rows"),
        (START + "regions: aaab abbb cccd cdda", 3, "region 'a' has 5 cells instead of 4"),
        (rule("thermos: r1c1 r1c2"), 4, "unknown rule 'thermos'; did you mean 'thermometers'"),
        (rule("diagonal: both"), 4, "unknown diagonal"),
        (rule("thermometers:\n  - r1c1 r1c2\n  - r1c1 r1c5"), 6, "r1c5 is not on the board"),
        (rule("thermometers: r1c1 r1c3"), 4, "r1c1 and r1c3 do not touch"),
        (rule("thermometers: r1c1-r2c3"), 4, "no row, column or diagonal runs"),
        (rule("thermometers: r1c1-r1c4 r2c4"), 4, "5 cells but can have only 4"),
        (rule("thermometers: [r1c1, r1c2]"), 4, "not commas"),
        (rule("white-dots: r1c1 = 2"), 4, "1 cell but needs 2"),
        (rule("cages:\n  - r1c1 r1c2: 3"), 5, "such as '- r1c1 r1c2 = 15'"),
        (rule("cages: r1c1 r1c2 = 8"), 4, "sum of 8; it must be from 3 to 7"),
        (rule("cages: r1c1 r1c1 = 4"), 4, "has r1c1 twice"),
        (rule("cages: r1c1 r1c2 ="), 4, "expected something like"),
        (rule("cages: [r1c1, r1c2 = 3]"), 4, "commas"),
        (START + CAGES + "    sums: {a: 3}", 10, "cage 'b' has no sum"),
        (START + CAGES + "    sums: {a: 3, b: 3, c: 3}", 10, "no cage 'c'"),
        (START + CAGES.replace("..b.", "a.ba") + "    sums: {a: 3}", 5, "cage 'a' is in pieces"),
        (START + SIGNS + "    . . . .\n     v\n" + "    . . . .\n" * 3, 6, "squarely between"),
        (START + SIGNS + "    . . . . >\n" + "    . . . .\n" * 3, 5, "squarely between"),
        (START + SIGNS + "    . >< . . .\n" + "    . . . .\n" * 3, 5, "two signs"),
        (rule("greater-than: r1c1 > r2c2"), 4, "share no side"),
        (rule("far-sizedoku: {arrows: []}"), 4, "must say which borders it covers"),
        (rule("far-sizedoku: {covers: inside-boxes, arrows: r1c2 > r1c3}"), 4, "leaves out"),
        (rule("little-killers: r2c2 down-right = 6"), 4, "at its edge"),
        (rule("sandwiches: row 5 = 0"), 4, "not a row or a column"),
        (rule("sandwiches: row 1 = 6"), 4, "from 0 to 5"),
        (rule("quadruples: r1c1-r1c4 = 1"), 4, "meet at a corner"),
        (rule("clones: r1c1 = r2c3 r2c4"), 4, "different numbers of cells"),
        (rule("xv: r1c1 r1c2 = 10"), 4, "expected X or V"),
        (rule("white-dots: r1c1 r1c2 = 4"), 4, "from 1 to 3"),
        (rule("palindromes: " + "r1c1-r1c4 ~ " * 60), 4, "only 200"),
        (rule("odd: " + "r1c1 " * 2001), 4, "too many clues"),
        (START + "# " + "x" * 250_000, 1, "too long"),
        (START + "rules:\n\tdiagonal: true", 4, "a tab; indent with spaces"),
        (START + "givens: \u201c1...............\u201d", 3, "curly quotes"),
        (START + GIVENS.replace("...3", "\u20263"), 7, "three dots joined"),
        (rule("cages:\n    \u2013 r1c1 r1c2 = 3"), 5, "a long dash"),
    ],
)
def test_a_mistake_gets_its_line_and_cause(text, line, cause):
    (entry,) = read(text)
    assert isinstance(entry, Unreadable)
    assert cause in entry.cause
    assert (entry.source, entry.line) == ("mine.yaml", line)


PIECES = [*"\n\t :-=~|>.,[]{}#&*!?0159rcav\0é", "r0c0", "r9c9", "---\n", "9" * 30, "  ", "\u2028"]


def test_mutations_are_read_or_refused():
    chance = random.Random(1)
    outcomes = set()
    for path in catalog_files("puzzles").values():
        original = "\n---\n".join(path.read_text().split("\n---\n")[:2])
        for _ in range(30):
            start = chance.randrange(len(original))
            end = start + chance.choice([0, 0, 1, 1, 5, 40])
            for entry in read(original[:start] + chance.choice(PIECES) + original[end:]):
                outcomes.add(type(entry))
                if isinstance(entry, Unreadable):
                    assert entry.cause and entry.line
                elif len(entry.layout.origins) == 1:
                    Board(entry.layout, entry.rules)
    assert outcomes == {Puzzle, Unreadable}


def test_no_break_spaces_are_spaces_except_in_a_label():
    text = START + GIVENS + "rules : \n  diagonal: true\ntitle: Jour 1"
    pasted = one(text.replace(" ", "\xa0"))
    assert pasted == one(text) and pasted.id == "Jour\xa01"

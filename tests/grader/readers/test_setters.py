"""ISS, SudokuMaker, JSudoku, SudokuPad's pictures, and the newer keys of f-puzzles."""

import copy
import json
import random
from urllib.parse import quote

import pytest
from attrs import evolve

import grader
from grader import Grid, Puzzle
from grader.base.errors import InputError
from grader.board.board import Board
from grader.readers.setters import sudokumaker
from grader.rules.named import VOUCH
from tests.grader.readers.test_fpuzzles import JUNK, compress, rows, sample, slots, typed
from tests.random_clues import machine_key

BOXES = {"type": 1, "regions": [0, 0, 1, 1] * 2 + [2, 2, 3, 3] * 2}
KEY = machine_key([{0: 2}, {}, {4: 3}, {1: 1}], 1, 5)


def read(text, **options):
    (entry,) = grader.read_text(text, **options)
    return entry


def maker(*constraints, **fields):
    stored = {"size": 4, "cells": [{}] * 16, "constraints": [BOXES, *constraints], **fields}
    return {"formatVersion": "1.5.0", "puzzle": stored}


def maker_link(*constraints, **fields):
    payload = compress(json.dumps(maker(*constraints, **fields)))
    return f"https://sudokumaker.app/?puzzle={payload.replace('/', '-')}"


def fpuzzles_link(**keys):
    return f"https://f-puzzles.com/?load={compress(json.dumps(sample(**keys)))}"


@pytest.mark.parametrize(
    ("items", "rules"),
    [
        (".Whisper~3~R1C1~r1c2.Renban~R4C4", "whispers: r1c1 r1c2 = 3"),
        (".PillArrow~2~R1C2~R1C1~R2C1~R3C1", "arrows: r1c1 r1c2 = r2c1 r3c1"),
        (".Cage~7~R1C1~R1C2~R1C1", "cages: r1c1 r1c2, sums: r1c1 + r1c2 + r1c1 = 7"),
        (".Sum~-1_=_2_-3~R1C1~R3C3", "sums: 2 * r1c1 - 3 * r3c3 = -1"),
        (".X~R1C1~R3C3~R1C2", "xv: r1c1 r1c2 = X"),
        (".GreaterThan~R2C1~R1C1~R1C2", "greater-than: [r2c1 > r1c1, r1c1 > r1c2]"),
        (".RegionSumLine~R1C2~R1C3~R1C2", "equal-sums: r1c2 = r1c3 = r1c2"),
        (".SumLine~5~R1C1~R1C2~R2C1~LOOP", "sum-lines: r1c1 r1c2 r2c1 = 5 loop"),
        (
            ".Skyscraper~C2~1~2.Skyscraper~C2~~3",
            "skyscrapers: [column 2 top = 1, column 2 bottom = 3]",
        ),
        (".LittleKiller~5~R4C3", "little-killers: r4c3 up-right = 5"),
        (".ContainExact~1_2_2~R1C1~R3C3~R4C2", "digit-counts: r1c1 r3c3 r4c2 = 1x1 2x2"),
        (".ContainAtLeast~2~R1C1~R3C3", "digit-counts: r1c1 r3c3 = 1+x2"),
        (
            ".Pair~CA~_a%20b~R1C1~R1C2~~R2C1~R2C2",
            "pair-lines: ['r1c1 r1c2 = 12 \"a b\"', 'r2c1 r2c2 = 12 \"a b\"']",
        ),
        (".Binary~-~R1C1~R1C2", "pair-lines: r1c1 r1c2 = 11 12 13 14 21 22"),
        (".Regex~1%2B2~R1C1~R2C2", "pattern-lines: r1c1 r2c2 = 1+2"),
        (f".NFA~{KEY}~R1C1~-~R3C3", f"state-machines: r1c1 / r3c3 = {KEY}"),
        (".Replicate~S~R2C1.Thermo~R2C1~R2C2.End", "thermometers: [r2c2 r2c3, r3c1 r3c2]"),
        (
            ".Or.XSum~R1~3~.XSum~R1~6~.End",
            "either: [{x-sums: row 1 left = 3}, {x-sums: row 1 left = 6}]",
        ),
        (".FullRank~R1~2~.FullRankTies~any", "full-ranks: row 1 left = 2 may tie"),
        (".FullRankTies~none", "no-tied-lines: true"),
        (".Between~R1C1~R1C2~R2C2~R1C2~R1C3", "between-lines: r1c1 r1c2 r2c2 r1c2 r1c3"),
        (".StrictKropki.WhiteDot~R1C1~R1C2", "all-dots-given: true, white-dots: r1c1 r1c2"),
        (
            ".AntiConsecutive.BlackDot~R1C1~R1C2",
            "non-consecutive: true, black-dots: r1c1 r1c2,"
            ' pair-lines: r1c1 r1c2 = not 12 21 "negative rule"',
        ),
        (".~R1C1_1_3_4.And.~R1C1_1_2_3.End.SearchPriority~5~R1C1", "odd: r1c1"),
        (
            ".Jigsaw~aaabcabbccdbcddd",
            "extra-regions: [r1c1-r1c3 r2c2, r1c4 r2c3 r2c4 r3c4,"
            " r2c1 r3c1 r3c2 r4c1, r3c3 r4c2-r4c4]",
        ),
    ],
)
def test_iss_items(items, rules):
    text = f"{items}.Shape~4x4"
    link = f"https://sigh.github.io/Interactive-Sudoku-Solver/?x=1&q={quote(text)}"
    for form in text, link, "# a comment\n" + text.replace(".", "\r\n  ."):
        assert read(form).rules == typed(rules)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (".Shape~6x9", "not square"),
        (".Shape~9x9~0-8", "a digit range"),
        (
            ".Var~A~2.Doppelganger.Fog~R1C1",
            "hidden variables (.Var), the ISS item 'Doppelganger' and",
        ),
        (".Or.AntiKing.End", "cannot hold .AntiKing"),
        (".Or.X~R1C1~R1C2", "has no .End"),
        (".Or.End", "at least one branch"),
        (".AntiKing.End", "closes nothing"),
        (".StrictXV.Or.X~R1C1~R1C2.V~R1C1~R1C2.End", "marks inside an .Or"),
        (".X~R1C1~R2C2", "in .X: no two of its cells share a side"),
        (".Thermo~R1C1~RaC1", "not on the board"),
        (".Sandwich~3~R1~R2", "left over"),
        (".Replicate~C.Thermo~R1C1~R1C9.End", "once shifted"),
        (".Replicate~____________" * 7 + ".End" * 7, "too many clues"),
        (".And" * 9 + ".End" * 9, "nested past the limit"),
        (".NFA~" + "A" * 200_002 + "~R1C1", "past the limit"),
        (f".NFA~{machine_key([{0: 5000}], 1, 9, 13)}~R1C1", "limit of 4,096 states"),
        (".NFA~Wg~R1C1", "cut short"),
        (".Regex~KDF7OTk5fSl7OTk5fQ~R1C1", "past the limit"),
        (".FullRank~R1~2~.FullRankTies~some", "not supported"),
        ("3x3::k:" + "768:" * 80, "needs 81 whole numbers"),
        ("3x3::k:768:1024:" + "0:" * 79, "two different sums"),
    ],
    ids=lambda value: value[:30],
)
def test_refusals_name_the_cause(text, cause):
    assert cause in read(text).cause


def test_a_divider_separates_iss_puzzles(cli, tmp_path):
    code, out, _ = cli("convert", "1" + "." * 15, "2" + "." * 80, "--to", "iss")
    (file := tmp_path / "two.txt").write_text(out)
    assert (code, [str(puzzle)[:2] for puzzle in grader.read(file)]) == (0, ["1.", "2."])


def test_jsudoku():
    puzzle = read("3x3:d:k:769:5:769:" + "0:" * 78)
    assert puzzle == read("format: 1\nrules: {diagonal: true, cages: r1c1 r1c3 = 3}")


CONSTRAINTS = [
    ({"type": 11}, "diagonal: rising"),
    ({"type": 12, "disabled": True}, ""),
    ({"type": 16, "groups": [6, 24]}, "every-2x2: 12 34"),
    ({"type": 102, "cells": [5]}, "maximum: r2c2"),
    ({"type": 200, "clues": [{"edge": 1, "value": 2}]}, "white-dots: r1c1 r1c2 = 2"),
    ({"type": 201, "clues": [{"edge": 5, "value": 2}]}, "black-dots: r1c2 r2c2"),
    ({"type": 202, "clues": [], "negative": [5, 10]}, "all-xv-given: true"),
    ({"type": 300, "slow": True, "thermometers": [[0, 5]]}, "slow-thermometers: r1c1 r2c2"),
    ({"type": 301, "cages": [{"cells": [0, 1], "value": "0"}]}, "cages: r1c1 r1c2"),
    ({"type": 302, "groups": [[0, 6, 9]]}, "clones: r1c1 r2c3 = r2c3 r3c2"),
    ({"type": 303, "clues": [{"corner": 7, "digits": [1]}]}, "quadruples: r1c2 r1c3 r2c2 r2c3 = 1"),
    ({"type": 304, "cages": [{"cells": [0, 6], "value": "21"}]}, "digit-counts: r1c1 r2c3 = 2x1"),
    ({"type": 400, "lines": [[0, 1, 2], [1, 5]]}, "renbans: r1c1 r1c2 r1c3 r1c2 r2c2"),
    ({"type": 403, "lines": [[0, 1]]}, ""),
    ({"type": 404, "lines": [[0, 1], [1, 2]]}, "region-sum-lines: r1c1-r1c3"),
    (
        {"type": 404, "lines": [[1, 2, 5]], "singleRegionTotals": True},
        "equal-sums: r1c2 r2c2 = r1c3",
    ),
    ({"type": 406, "lines": [[0, 1]], "groups": [20, 10]}, "parity-lines: r1c1 r1c2"),
    ({"type": 406, "lines": [[0, 1]], "groups": [6, 24]}, "group-lines: r1c1 r1c2 = 12 34"),
    ({"type": 407, "lines": [[0, 1, 2]]}, "lockout-lines: r1c1-r1c3 = 2"),
    (
        {"type": 408, "bulbsWithArrows": [{"bulbCells": [1, 0], "arrows": [[1, 2]]}]},
        "arrows: r1c1 r1c2 = r1c3",
    ),
    (
        {"type": 500, "clues": [{"outerCell": 3, "diagonal": 1, "value": 3}]},
        "little-killers: r1c2 down-left = 3",
    ),
    (
        {"type": 503, "clues": [{"outerCell": 11, "value": 2}, {"outerCell": 1}]},
        "skyscrapers: row 1 right = 2",
    ),
    ({"type": 600, "cells": [0]}, "row-indexers: r1c1"),
]


@pytest.mark.parametrize(("constraint", "rules"), CONSTRAINTS)
def test_sudokumakers_constraints(constraint, rules):
    assert read(maker_link(constraint)).rules == typed(rules)


@pytest.mark.parametrize(
    ("constraints", "digits", "allowed"),
    [
        ([{"type": 15}, {"type": 201, "clues": [{"edge": 1, "value": 2}]}], (1, 2), False),
        (
            [
                {"type": 15},
                {
                    "type": 201,
                    "clues": [{"edge": 1, "value": 2}],
                    "overrideNegativeDifferences": True,
                },
            ],
            (1, 2),
            True,
        ),
        ([{"type": 15}, {"type": 200, "clues": [{"edge": 1, "value": 1}]}], (1, 2), True),
        (
            [{"type": 201, "negative": [2]}, {"type": 200, "clues": [{"edge": 1, "value": 1}]}],
            (1, 2),
            False,
        ),
        (
            [
                {"type": 201, "negative": [2]},
                {"type": 200, "clues": [{"edge": 1, "value": 1}], "overrideNegativeRatios": True},
            ],
            (1, 2),
            True,
        ),
        ([{"type": 200, "negative": [3]}], (1, 4), False),
        ([{"type": 200, "negative": [3]}], (1, 2), True),
    ],
)
def test_sudokumakers_negative_constraints(constraints, digits, allowed):
    board = Grid.start(read(maker_link(*constraints))).board
    first, second = map(board.candidate, (0, 1), digits)
    assert (not board.conflicts[first] >> second & 1) == allowed


def test_sudokumakers_other_values_are_its_solution_and_no_regions_mean_no_boxes():
    cells = [{"value": int(d), "given": not n} for n, d in enumerate("1234234134124123")]
    puzzle = sudokumaker.read_json(maker(cells=cells, constraints=[], name="Latin"))
    assert (str(puzzle), puzzle.stated_solution) == ("1" + "." * 15, "1234234134124123")
    assert (puzzle.id, grader.count_solutions(puzzle).solutions) == ("Latin", 144)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (
            maker_link({"type": 1000, "definition": {"name": "Mine"}}, comment="No 5s"),
            "JavaScript rule 'Mine'",
        ),
        (maker_link({"type": 4000}, comment="No 5s"), "fog"),
        (maker_link({"type": 777}, comment="No 5s"), "type 777"),
        (maker_link(type="custom", width=4, height=4, comment="No 5s"), "a digit range"),
        (fpuzzles_link(foglight=["R1C1"], ruleset="No 5s"), "the rule 'foglight'"),
    ],
    ids=lambda value: value[:20],
)
def test_no_vouching_lifts_these_refusals(link, cause):
    refusal = read(link, rules=VOUCH).cause
    assert cause in refusal
    assert "rules say: 'No 5s'" in refusal


PICTURE = (
    "{ce:[[{v:1},,,],[,,,],[,,,],[,,,{v:'2'}]],re:[[[0,0],[0,1],[1,0],[1,1]]],l:[{c:#0}],"
    "ca:[{ce:[[0,1],[0,2]],unique:t,sum:5},{ce:[[3,0]],v:9},{v:'rules: No 5s'},"
    "{v:'title: It\\'s'}]}"
)


@pytest.mark.parametrize(
    ("link", "rules"),
    [
        (
            maker_link({"type": 12}, {"type": 2000, "lines": [[{}]]}, comment="No 5s"),
            "anti-king: true",
        ),
        (
            fpuzzles_link(antiking=True, circle=[{"cells": ["R1C1"]}], ruleset="No 5s"),
            "anti-king: true",
        ),
        (f"https://sudokupad.app/scl{compress(PICTURE)}", "cages: r1c2 r1c3 = 5"),
    ],
    ids=["sudokumaker", "f-puzzles", "sudokupad"],
)
def test_drawings_are_refused_unless_the_user_vouches(cli, link, rules):
    code, _, errors = cli("count", link, "--format", "jsonl")
    assert code == 3
    assert f"--rules {VOUCH}. The setter's rules say: 'No 5s'" in errors
    puzzle = read(link, rules=VOUCH)
    assert puzzle.rules == typed(rules)
    assert "'No 5s'" in puzzle.warnings[-2] and "decoration" in puzzle.warnings[-1]
    assert cli("count", link, "--rules", VOUCH)[0] == 0


def test_a_pictures_givens_and_title_are_read():
    puzzle = read(f"https://sudokupad.app/ctc{compress(PICTURE)}", rules=VOUCH)
    assert (str(puzzle), puzzle.id) == ("1" + "." * 14 + "2", "It's")


def test_a_marked_drawing_passes_only_on_its_rules_cells():
    def link(cell):
        copy = {"cells": [cell], "value": "2", "fromConstraint": "Skyscraper"}
        return fpuzzles_link(skyscraper=[{"cell": "R5C1", "value": "2"}], text=[copy])

    assert read(link("R5C1")).rules == typed("skyscrapers: column 1 bottom = 2")
    assert "the drawing 'text'" in read(link("R5C2")).cause


def test_a_stated_solution_that_differs_is_mentioned():
    cells = {
        (1 + n // 4, 1 + n % 4): {"value": int(d), "given": True}
        for n, d in enumerate("123434122143432")
    }
    report = grader.grade(fpuzzles_link(cells=cells, solution=[1] * 16))
    assert "stated solution" in report.warnings[0]


def test_mutations_are_read_or_refused():
    chance = random.Random(0)
    whole = json.dumps(
        maker(*(own for own, _ in CONSTRAINTS), cells=[{"value": 1, "given": True}] * 16)
    )
    for _ in range(400):
        holder, key = chance.choice(list(slots(data := json.loads(whole))))
        holder[key] = copy.copy(chance.choice(JUNK))
        try:
            puzzle = sudokumaker.read_json(data)
        except InputError:
            continue
        Board(puzzle.layout, puzzle.rules)


def test_damaged_iss_text_and_pictures_are_read_or_refused():
    chance, read_count = random.Random(0), 0
    items = [case[0] for case in test_iss_items.pytestmark[0].args[1]]
    for _ in range(600):
        words = (".Shape~4x4" + chance.choice(items)).split("~")
        words[chance.randrange(2, len(words))] = chance.choice(
            [*words, "", "-", "0", "99", "_", "."]
        )
        if isinstance(entry := read("~".join(words)), Puzzle):
            read_count += bool(Board(entry.layout, entry.rules))
    assert 50 < read_count < 550
    for place in chance.sample(range(len(PICTURE)), 60):
        text = PICTURE[:place] + chance.choice("[]{},:'1t") + PICTURE[place + 1 :]
        assert read(f"https://sudokupad.app/scl{compress(text)}").cause


def test_published_puzzles_are_read_or_refused_as_expected(reference):
    for row in rows(reference / "setters.jsonl"):
        (entry,) = grader.read(row["input"])
        if row["expect"] == "refuse":
            assert entry.cause.startswith("not supported"), row["id"]
            continue
        solution = tuple(int(symbol, 36) for symbol in row["solution"])
        assert all(given in (0, d) for given, d in zip(entry.givens, solution, strict=True))
        assert Grid.start(evolve(entry, givens=solution)).meets_constraints(), row["id"]
        assert read(grader.convert(entry).text) == entry, row["id"]

"""Setters' formats mean here what they mean in their own programs, in both directions."""

import json
import re

import pytest

import grader
from grader.readers.setters.lz import packed, unpacked
from grader.rules.named import VOUCH
from tests.grader.readers.support import A, B, drawn
from tests.grader.readers.test_fpuzzles import sample, typed
from tests.grader.readers.test_setters import maker, maker_link, read


def puzzle(rules, size=4):
    return read(f"format: 1\nsize: {size}\nrules: {{{rules}}}")


def solutions(entry):
    return grader.count_solutions(entry, limit=300).solutions


@pytest.mark.parametrize(
    ("rules", "items"),
    [
        ("little-killers: r4c4 up-left = 10", r"\.LittleKiller~10~R1C1"),
        ("little-killers: r4c1 up-right = 10", r"\.LittleKiller~10~R1C4"),
        ("little-killers: r4c1 down-right = 1", r"\.Sum~1~R4C1"),
        ("little-killers: r4c4 down-left = 1", r"\.Sum~1~R4C4"),
        ("arrows: r1c2 r2c1 = r3c1 r4c2 r3c3 r4c4 r3c4", r"\.Sum~[^.]*"),
        ("arrows: r1c4 ~ r2c1 = r3c1 r4c2 r3c3 r4c4 r3c4", r"\.Sum~[^.]*"),
        ("arrows: r1c1 r2c1 = r3c1 r4c2 r3c3 r4c4 r3c4", r"\.PillArrow~2~R1C1~R2C1~[^.]*"),
        ("between-lines: r1c1 r1c2", ""),
        ("lockout-lines: r1c2 r1c3 r1c4 = 1", r"\.Lockout~1~R1C2~R1C3~R1C4"),
    ],
)
def test_iss_is_written_in_the_forms_that_it_takes(rules, items):
    text = str(grader.convert(own := puzzle(rules), "iss"))
    assert re.fullmatch(rf"\.Shape~4x4{items}", text)
    assert solutions(read(text)) == solutions(own)


def test_iss_numbers_its_rows_in_decimal_and_its_cells_in_letters():
    rules = "skyscrapers: row 10 left = 3, sandwiches: column 11 = 0, thermometers: r10c1 r10c2"
    items = str(grader.convert(puzzle(rules, 12), "iss")).split(".")[2:]
    assert set(items) == {"Skyscraper~R10~3~", "Sandwich~0~C11", "Thermo~RaC1~RaC2"}


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("sums: 101 * r1c1 - r1c2 = 99", "no factor over 100"),
        ("sums: r1c1 - 101 * r1c2 = -99", "no factor over 100"),
        ("lockout-lines: r1c2 r1c3 r1c4 r2c4 = 0", "'lockout-lines'"),
    ],
)
def test_what_iss_would_refuse_or_change_is_refused(rules, cause):
    assert cause in grader.convert(puzzle(rules), "iss").error


def stored(entry):
    return json.loads(unpacked(str(grader.convert(entry, "fpuzzles")).partition("load=")[2]))


def test_each_whisper_shows_its_gap():
    data = stored(puzzle("whispers: [r1c1 r1c2 = 5, r3c1 r3c2 = 4, r5c1 r5c2 = 3]", 9))
    assert {own["cells"][0]: own["value"] for own in data["text"]} == {
        "R1C1": "5",
        "R3C1": "4",
        "R5C1": "3",
    }
    assert "on a 4-tagged green line differ by at least 4" in data["ruleset"]


def test_a_small_extra_region_is_a_cage_with_no_sum():
    data = stored(puzzle("extra-regions: [r1c1 r2c3 r3c2, r1c4 r2c2 r3c3 r4c1]"))
    assert data["killercage"] == [{"cells": ["R1C1", "R2C3", "R3C2"]}]
    assert [len(region["cells"]) for region in data["extraregion"]] == [4]


@pytest.mark.parametrize("text", ["a", "aaaaaaa", "abababab", json.dumps(sample(title="Zoë"))])
def test_what_is_packed_unpacks(text):
    assert unpacked(packed(text)) == text


def test_packing_is_lz_strings():
    assert packed("Hello, world!") == "BIUwNmD2A0AEDukBOYAmBCIA"


def picture(**keys):
    boxes = [[[r + i, c + j] for i in (0, 1) for j in (0, 1)] for r in (0, 2) for c in (0, 2)]
    data = {"cells": [[{}] * 4] * 4, "regions": boxes, **keys}
    return read(f"https://sudokupad.app/scl{packed(json.dumps(data))}", rules=VOUCH)


@pytest.mark.parametrize(
    ("keys", "rules"),
    [
        (
            {"cages": [{"cells": [[0, 0], [0, 1]], "unique": True, "value": "3"}]},
            "cages: r1c1 r1c2 = 3",
        ),
        ({"metadata": {"antiking": True, "antiknight": False}}, "anti-king: true"),
        ({"global": ["nonconsecutive"]}, "non-consecutive: true"),
    ],
)
def test_sudokupads_stored_rules(keys, rules):
    assert picture(**keys).rules == typed(rules)


def test_what_sudokupad_stores_and_we_do_not_read_is_named():
    assert "fog" in picture(cages=[{"cells": [[0, 0]], "value": "FOGLIGHT"}]).cause
    assert "'antiqueen'" in picture(metadata={"antiqueen": True}).cause
    assert "'norowcol'" in picture(cages=[{"value": "norowcol: true"}]).cause
    assert "1 cage" in picture(cages=[{"cells": [[0, 0]], "value": "3"}]).warnings[0]


def test_sudokumakers_minima_are_exempt_only_within_one_constraint():
    assert solutions(read(maker_link({"type": 103, "cells": [0, 1]}))) > 0
    assert solutions(read(maker_link(*({"type": 103, "cells": [n]} for n in (0, 1))))) == 0


def test_sudokumakers_file_is_its_link():
    assert read(json.dumps(maker({"type": 12}), indent=1)) == read(maker_link({"type": 12}))


@pytest.mark.parametrize("above", [f"{A}\n", f"Monday\n{drawn(A, ' ')}\n"])
def test_iss_items_belong_to_the_grid_above_them(above):
    entry = read(f"{above}.Thermo~R1C1~R1C2\n.AntiKing\n")
    assert (str(entry), {rule.key for rule in entry.rules}) == (A, {"thermometers", "anti-king"})


def test_iss_items_never_become_labels_or_puzzles_of_their_own():
    assert "ISS items follow" in read(f"{drawn(A)}\n{drawn(B)}.AntiKing\n").cause
    assert "of their own" in list(grader.read_text(f"{A}\n{B}\n.AntiKing"))[-1].warnings[0]
    assert len(read("Monday\n.AntiKing\n.Thermo~R1C1~R1C2").rules) == 2
    assert len(read("id,puzzle\n1,.AntiKing .Thermo~R1C1~R1C2").rules) == 2
    for text in ".Mystery .Thermo~R1C1~R1C2", "7 .Thermo~R1C1~R1C2 .Mystery":
        assert "'Mystery'" in read(text).cause
    assert len(list(grader.read_text(f"{A}\n.Shape~4x4.AntiKing\n{B}"))) == 3


def test_an_impossible_total_is_refused_only_outside_a_choice():
    cage = ".Cage~2~R1C1~R1C2"
    assert solutions(read(f".Shape~4x4.Or{cage}.~R1C1_1.End")) == 72
    assert "cannot have a sum of 2" in read(f".Shape~4x4{cage}").cause

"""What lies beside a grid is applied, or else named: a saved game, regions, cages, a layout."""

import json
import plistlib
from urllib.parse import urlencode

import pytest

import grader
from grader.base.bits import bitset, each
from grader.puzzle.layout import Layout
from grader.readers.puzzle_files.layouts import named_layouts
from grader.readers.text.marks import allowed
from tests.grader.readers.support import SOLVED_A, A, B, drawn, rows, zeros

OPEN = [n for n, cell in enumerate(A) if cell == "."]
PLAYED = "".join(SOLVED_A[n] if n in OPEN[:3] else cell for n, cell in enumerate(A))
ENTRIES = tuple(int(SOLVED_A[n]) if n in OPEN[:3] else 0 for n in range(81))
FIXED = [cell != "." for cell in A]
SMALL, REGIONS = "1..4..2..3......", "aaabcabbccdbcddd"


def read(data):
    (entry,) = grader.read_text(data if isinstance(data, str) else json.dumps(data))
    return entry


def numbers(cells, size=9):
    return rows([*map(int, zeros(cells))], size)


GIVEN_CELLS = [n for n in range(81) if FIXED[n]]


def flagged(key, flags):
    return [{"value": int(d), key: flag} for d, flag in zip(zeros(PLAYED), flags, strict=True)]


@pytest.mark.parametrize(
    "data",
    [
        {"board": numbers(PLAYED), "fixed": rows(FIXED)},
        {"givens": [*map(int, FIXED)], "grid": PLAYED},
        {"grid": PLAYED, "isEditable": [not own for own in FIXED]},
        {"board": PLAYED, "initialBoard": numbers(A), "solution": SOLVED_A},
        {"initial": numbers(A), "current": numbers(PLAYED)},
        {"values": numbers(PLAYED), "locked": rows([*map(int, FIXED)])},
        {"puzzle": A, "userGrid": rows(list(ENTRIES))},
        {"puzzle": A, "entries": {f"r{n // 9 + 1}c{n % 9 + 1}": ENTRIES[n] for n in OPEN[:3]}},
        {"cells": flagged("isGiven", FIXED)},
        {"cells": flagged("nonEditable", FIXED)},
        {"cells": flagged("is_unlocked", [not own for own in FIXED])},
        rows(flagged("editable", [not own for own in FIXED])),
        {"cells": flagged("disabled", FIXED)},
        {"cells": flagged("type", ["GIVEN" if own else "user" for own in FIXED])},
        {"Cells": [{k.title(): v for k, v in own.items()} for own in flagged("fixed", FIXED)]},
        {"cells": [{"given": int(g), "value": e} for g, e in zip(zeros(A), ENTRIES, strict=True)]},
        {"rows": [{"n": 1, "cols": row} for row in rows(flagged("readonly", FIXED))]},
        {"board": PLAYED, "mask": FIXED},
        {"board": PLAYED, "mask": [not own for own in FIXED]},
        {"board": PLAYED, "fixed": "".join(".x"[own] for own in FIXED)},
        {"board": PLAYED, "fixed": [[n // 9, n % 9] for n in GIVEN_CELLS]},
        {"board": PLAYED, "fixed": [f"{n // 9 + 1}-{n % 9 + 1}" for n in GIVEN_CELLS]},
        {"board": PLAYED, "locked": [{"y": n // 9, "x": n % 9} for n in GIVEN_CELLS]},
        {"puzzle": A, "moves": [{"row": n // 9, "col": n % 9, "v": ENTRIES[n]} for n in OPEN]},
        {"puzzle": A, "state": {"values": PLAYED, "seconds": 3}},
        {"state": {"board": PLAYED, "template": A}, "version": 0},
        {"stored": json.dumps({"clues": A, "guesses": ENTRIES})},
        {"board": SOLVED_A, "given": FIXED, "userValues": ENTRIES},
        repr({"board": numbers(PLAYED), "fixed": rows(FIXED)}),
        f"[game]\npuzzle = '{A}'\ncurrent = '{PLAYED}'",
        f"<map><string name='puzzle'>{A}</string><string name='current'>{PLAYED}</string></map>",
        plistlib.dumps({"board": PLAYED, "fixed": FIXED}).decode(),
        f"grid,given\n{PLAYED},{''.join(str(int(own)) for own in FIXED)}",
        f"puzzle,current\n{A},{PLAYED}",
        f"<game><puzzle>{A}</puzzle><progress>{PLAYED}</progress></game>",
        f"pzprv3\nsudoku\n9\n{drawn(A, ' ')}{drawn(''.join(map(str, ENTRIES)), ' ')}",
        f"https://a.example/#{urlencode({'puzzle': A, 'entries': PLAYED.rstrip('.')})}",
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_saved_game_keeps_its_givens_and_entries_apart(data):
    game = read(data)
    assert (str(game), game.entries, game.warnings) == (A, ENTRIES, ())


@pytest.mark.parametrize(
    "data",
    [
        {"solution": SOLVED_A, "revealed": FIXED},
        {"grid": SOLVED_A, "hidden": [not own for own in FIXED]},
    ],
)
def test_a_solution_under_a_mask_is_no_players_work(data):
    game = read(data)
    assert (str(game), game.entries, game.stated_solution) == (A, None, SOLVED_A)


@pytest.mark.parametrize(
    "spell",
    [
        bitset,
        lambda own: bitset(own) >> 1,
        lambda own: str(bitset(own)),
        lambda own: int("".join(map(str, own))),
        lambda own: {digit: digit in own for digit in range(1, 10)},
    ],
)
def test_the_givens_tell_how_a_number_holds_its_notes(spell):
    marks = tuple(allowed(Layout(9), read(A).givens))
    assert read({"puzzle": A, "notes": [spell(each(own)) for own in marks]}).marks == marks


@pytest.mark.parametrize(
    "notes",
    [
        {"0,1": [2, 3]},
        [{"row": 0, "col": 1, "digits": [2, 3]}],
        {"0": [], "1": "23"},
        ",23" + "," * 14,
    ],
    ids=str,
)
def test_notes_that_say_where_they_are(notes):
    assert read({"puzzle": SMALL, "pencil": notes}).notes == (0, 0b1100, *[0] * 14)


def test_cells_listed_box_by_box():
    boxes = "".join(A[n] for n in sorted(range(81), key=lambda n: (n // 27, n % 9 // 3)))
    assert str(read({"boxes": numbers(boxes)})) == str(read({"boxes": numbers(A)})) == A


def test_solos_saved_game_stops_at_what_was_undone():
    saved = {"GAME": "Solo", "PARAMS": "2x2", "CPARAMS": "2x2dt", "DESC": "1o", "STATEPOS": "2"}
    text = "".join(f"{key:8}:{len(value)}:{value}\n" for key, value in saved.items())
    game = read(f"SAVEFILE:5:Simon\n{text}MOVE    :6:R2,0,4\nMOVE    :6:R3,0,2\n")
    assert (game.givens[:4], game.entries[:4]) == ((1, 0, 0, 0), (0, 0, 4, 0))


@pytest.mark.parametrize(
    "spell",
    [list, lambda own: "".join(map(str, own)), lambda own: [d in own for d in range(1, 10)]],
)
def test_one_kind_of_pencil_mark_is_notes_unless_every_open_cell_has_some(spell):
    def game(cells):
        return read({"puzzle": A, "pencil": [spell([2, 5] * (n in cells)) for n in range(81)]})

    some, every = game(OPEN[:-1]), game(OPEN)
    assert (some.notes[OPEN[0]], some.notes[OPEN[-1]], some.marks) == (bitset([2, 5]), 0, None)
    assert (every.marks[OPEN[0]], every.notes) == (bitset([2, 5]), None)


def test_two_kinds_of_pencil_mark_keep_their_kinds():
    by_cell = [{"value": int(d), "center": [], "corner": []} for d in zeros(SMALL)]
    by_cell[1] |= {"center": [2, 3]}
    by_cell[2] |= {"corner": [3]}
    games = [
        {"puzzle": SMALL, "marks": {"r1c2": [2, 3]}, "notes": {"R1C3": [3]}},
        {
            "format": 1,
            "size": 4,
            "givens": SMALL,
            "marks": {"r1c2": [2, 3]},
            "notes": {"r1c3": [3]},
        },
        {"cells": by_cell},
        f"http://localhost:8000/#puzzle={SMALL}&marks=-23&notes=--3&step=2",
    ]
    for game in map(read, games):
        assert (game.marks[1:3], game.notes[1:3]) == ((0b1100, 0b11110), (0, 0b1000))


def test_a_shared_link_keeps_its_rules():
    link = f"https://a.example/play/#puzzle={A}&rules="
    assert [read(link + "anti-king")] == list(grader.read(A, rules="anti-king"))
    assert "unknown variant" in read(link + "mine").cause
    assert "does not fit" in read(link + "&notes=z").cause


@pytest.mark.parametrize(
    "data",
    [
        {"puzzle": SMALL, "shapes": rows(list(REGIONS), 4)},
        {"puzzle": SMALL, "type": "Jigsaw", "regions": rows(REGIONS, 4)},
        {"cells": numbers(SMALL, 4), "blocks": [ord(own) - 97 for own in REGIONS]},
        {"puzzle": SMALL, "groups": [[n for n in range(16) if REGIONS[n] == r] for r in "abcd"]},
        {
            "puzzle": SMALL,
            "regions": [[divmod(n, 4) for n in range(16) if REGIONS[n] == r] for r in "abcd"],
        },
        "<table>"
        + "".join(
            f"{'<tr>' * (n % 4 == 0)}<td class='region-{REGIONS[n]}'>{SMALL[n]}" for n in range(16)
        ),
        f"puzzle,layout\n{SMALL},{REGIONS.translate(str.maketrans('abcd', '1234'))}",
        "\n".join([*rows(SMALL, 4), "", "Regions:", *rows(REGIONS.upper(), 4)]),
        "\n".join([*rows(REGIONS, 4), "", *rows(SMALL, 4)]),
        "\n".join(rows(SMALL + REGIONS.translate(str.maketrans("abcd", "0123")), 4)),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_map_of_regions_is_applied(data):
    found = read(data)
    assert found == read(f"format: 1\nsize: 4\ngivens: {SMALL}\nregions: {REGIONS}")
    assert (found.warnings, found.stated_solution) == ((), None)


@pytest.mark.parametrize("between", ["", " "])
@pytest.mark.parametrize("sums", [" ", "\n"])
def test_a_killer_typed_as_a_map_and_its_sums(between, sums):
    (killer,) = grader.read("catalog/puzzles/killer.yaml")
    letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij"
    cages = dict(zip(letters, killer.rules, strict=False))
    labels = {cell: label for label, cage in cages.items() for cell in cage.cells}
    picture = drawn("".join(labels[cell] for cell in range(81)), between)
    totals = [f"{label}={cage.total}" for label, cage in cages.items()]
    assert read(f"Monday\n{picture}\nSums:\n{sums.join(totals)}") == killer
    assert "cage 'A' has no sum" in read(f"{picture}{sums.join(totals[1:])}").cause


def test_a_title_is_no_row_of_a_map_and_a_row_no_title():
    picture = "".join(
        f"{row}\n" for row in ["aabbcc", "daabbc", "ddabcc", "ddabec", "dfffee", "fffeee"]
    )
    found = read(f"Jigsaw\n{picture}\n" + "1.....\n" + "......\n" * 5)
    assert (found.layout.regions[:7], found.id) == ((0, 0, 1, 1, 2, 2, 3), None)


@pytest.mark.parametrize("place", [lambda n: n, lambda n: n // 9, lambda n: n % 9])
def test_numbered_cells_rows_and_columns_are_no_regions(place):
    cells = [{"value": int(digit), "at": place(n)} for n, digit in enumerate(zeros(A))]
    assert read({"cells": cells}) == read(A)


SIX = "1.....2.....3" + "." * 23


@pytest.mark.parametrize(
    "shape",
    [
        {"boxWidth": 2, "boxHeight": 3},
        {"block_rows": 3},
        {"box": "3x2"},
        {"boxSize": [3, 2]},
        {"boxSize": {"width": 2, "height": 3}},
        {"config": {"boxWidth": 2}},
        {"width": 2, "height": 3},
    ],
)
def test_a_stated_box_shape_is_applied(shape):
    assert read({"puzzle": SIX} | shape).layout.box == (3, 2)


def test_a_line_above_the_first_puzzle_may_state_the_box_shape():
    assert read(f"# Box: 3x2\n{SIX}").layout.box == (3, 2)
    assert read({"puzzle": SIX, "width": 6, "height": 6}).layout.box == (2, 3)


def test_givens_that_only_fit_the_other_box_shape_say_so():
    assert "'box: 3x2'" in read("1.......1" + "." * 27).warnings[0]
    assert not read(SIX).warnings


@pytest.mark.parametrize(
    ("beside", "said"),
    [
        ({"wrong": rows(FIXED)}, "'wrong' was not read"),
        ({"lines": [[0, 1, 2], [9, 10]]}, "'lines' was not read"),
        ({"dots": [{"cells": ["R1C1", "R1C2"]}]}, "'dots' was not read"),
        ({"notes": [288] * 81}, "'notes' "),
        ({"notes": {"2": [1]}}, "'notes' was not read"),  # from 0, or from 1?
        ({"removedCandidates": [[1]] + [[]] * 80}, "'removedCandidates' "),
        ({"evenCells": [2, 3]}, "'evenCells' was not read"),
        ({"startCell": [0, 4]}, "'startCell' was not read"),
        ({"links": [{"from": 2, "to": 3}]}, "'links' was not read"),
        ({"save": {"current": PLAYED, "sums": [7, 8]}}, "'save sums' was not read"),
        ({"board": B}, "'board' holds another puzzle"),
        ({"easier": PLAYED}, "'easier' holds another puzzle"),
        ({"zones": [n // 3 for n in range(81)]}, "'zones' maps areas such as a Killer's cages"),
        ({"fixed": [True] * 81}, "'fixed' marks a cell as given that has no digit"),
        ({"box": "2x3", "puzzle": "." * 64}, "a box of 2x3 does not hold 8"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_not_used_is_named(beside, said):
    entry = read({"puzzle": A} | beside)
    assert said in " ".join([getattr(entry, "cause", ""), *entry.warnings])


LISTS = [
    *(json.dumps({"puzzle": "CELLS", "top": own}) for own in ([7], [10, None, 35], ["4", ""])),
    '{"puzzle": "CELLS", "extra": {"top": [10, 0, 35], "author": "Ann"}}',
    "puzzle: 'CELLS'\ntop: [10, 0, 35]",
    *(f'puzzle,top\nCELLS,"{own}"' for own in ("10,0,35", " 10 0 35 ", "1; 2; 3", "[10, 35]")),
]


@pytest.mark.parametrize("record", LISTS)
def test_an_unknown_list_is_named_and_refuses_a_puzzle_that_may_need_it(record):
    (warning,) = read(record.replace("CELLS", A)).warnings
    assert "top' was not read" in warning
    assert "top' lists numbers" in read(record.replace("CELLS", "." * 40 + A[40:])).cause


@pytest.mark.parametrize(
    "beside",
    [
        {"ratings": [4, 5], "tagIds": [1, 2], "version": [1, 0, 2], "size": [9, 9], "ids": [3]},
        {"plays": "1,234,567", "mean": "1,5", "on": "2024-01-02", "x": [], "weights": [0.25, 0.5]},
        {"meta": {"best_times": [61, 75]}, "selected": [0, 4], "published": [2024, 1, 2]},
    ],
)
def test_ordinary_lists_say_nothing(beside):
    assert read({"puzzle": "." * 40 + A[40:]} | beside).warnings == ()


def test_plain_labels_and_a_solved_grid_say_nothing():
    entry = read({"puzzle": A, "grid": SOLVED_A, "tags": ["a"], "times": [1, 2], "notes": "Fun"})
    assert (entry.warnings, entry.entries, entry.stated_solution) == ((), None, SOLVED_A)


def test_a_solution_inside_the_current_game_is_not_the_players():
    entry = read({"puzzle": A, "currentGame": {"solution": SOLVED_A}})
    assert (entry.entries, entry.stated_solution) == (None, SOLVED_A)


def board(origins):
    layout = Layout(9, origins=origins)
    height, width = layout.extent
    filled = set(layout.positions)
    return [
        [(r + c) % 9 + 1 if (r, c) in filled else 0 for c in range(width)] for r in range(height)
    ]


@pytest.mark.parametrize(("name", "origins"), named_layouts((3, 3)).items())
def test_overlapping_grids_are_known_by_their_shape(name, origins):
    text = "".join("".join(map(str, row)) + "\n" for row in board(origins))
    assert read({"grid": board(origins)}).layout.origins == read(text).layout.origins == origins


def test_an_unknown_overlap_is_never_one_large_grid():
    flower = board(((0, 3), (3, 0), (3, 3), (3, 6), (6, 3)))
    for data in {"grid": flower}, "".join(str(digit or ".") for row in flower for digit in row):
        assert "overlapping grids" in read(data).cause

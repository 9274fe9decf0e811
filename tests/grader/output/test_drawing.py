"""The drawing that the page, the picture and the book share."""

from collections import defaultdict
from pathlib import Path
from textwrap import indent
from xml.etree import ElementTree

import pytest
from attrs import evolve

import grader
from grader.output.drawing import INKS, Lettering, draw, svg

CATALOG = sorted((Path(__file__).parents[3] / "catalog" / "puzzles").glob("*.yaml"))


def puzzle_with(rules):
    (puzzle,) = grader.read(f"format: 1\nsize: 9\nrules:\n{indent(rules, '  ')}\n")
    assert isinstance(puzzle, grader.Puzzle), puzzle
    return puzzle


def texts(drawing, role):
    """What each cell shows in this role."""
    found = defaultdict(str)
    for text in drawing.primitives:
        if isinstance(text, Lettering) and text.role == role:
            found[f"r{int(text.centre[1] // 1) + 1}c{int(text.centre[0] // 1) + 1}"] += text.text
    return found


@pytest.mark.parametrize("path", CATALOG, ids=lambda path: path.stem)
def test_a_sample_fits_its_frame_and_prints_without_colour(path):
    puzzle = next(grader.read(path))
    drawing = draw(puzzle, colour=False)
    givens = zip(puzzle.layout.names, str(puzzle), strict=True)
    assert texts(drawing, "given") == {name: digit for name, digit in givens if digit != "."}
    for each in drawing.primitives:
        for x, y in [each.centre] if isinstance(each, Lettering) else sum(each.runs, ()):
            assert 0 <= x - drawing.left <= drawing.width and 0 <= y - drawing.top <= drawing.height
    for element in ElementTree.fromstring(svg(drawing)).iter():
        for ink in {element.get("fill"), element.get("stroke")} & {*INKS.values()}:
            assert ink[1:3] == ink[3:5] == ink[5:]
    words = {word for key in drawing.keys for word in key.statement.split()}
    assert not words & {"green", "purple", "blue", "orange"}


def test_lines_of_different_rules_look_different_in_print():
    puzzle = puzzle_with(
        "renbans: [r1c1 r1c2]\nwhispers: [r2c1 r2c2, r6c1 r6c2 = 4]\n"
        "palindromes: [r3c3 r4c4]\nthermometers: [r5c1 r5c2]"
    )
    for colour in (True, False):
        samples = [key.sample.primitives for key in draw(puzzle, colour=colour).keys]
        looks = {tuple((path.stroke, path.dashes) for path in sample) for sample in samples}
        assert len(looks) == 5


def test_cages_that_start_in_one_cell_show_both_totals():
    drawing = draw(puzzle_with("cages: [r1c1 r1c2 = 3, r1c1 r2c1 = 9, r5c5 = 4, r5c5 r5c6 = 11]"))
    assert texts(drawing, "note") == {"r1c2": "3", "r2c1": "9", "r5c5": "4", "r5c6": "11"}


def test_clones_of_each_other_share_a_letter():
    drawing = draw(puzzle_with("clones: [r1c1 = r5c5, r2c2 = r7c7, r5c5 = r9c9]"))
    assert texts(drawing, "tag") == {
        "r1c1": "a",
        "r5c5": "a",
        "r9c9": "a",
        "r2c2": "b",
        "r7c7": "b",
    }


@pytest.mark.parametrize(
    ("second", "letters"), [("r5c5 r5c6", ""), ("r2c1 r2c2", "aabb"), ("r5c5 r7c7", "aabb")]
)
def test_regions_are_lettered_only_if_they_touch_or_are_scattered(second, letters):
    drawing = draw(puzzle_with(f"extra-regions: [r1c1 r1c2, {second}]"))
    assert "".join(texts(drawing, "tag").values()) == letters


def test_a_setters_pencil_marks_are_shown_and_a_players_are_not():
    (puzzle,) = grader.read("1.3.....9" + "123456789" * 80)
    assert texts(draw(puzzle), "clue-mark") == {"r1c1": "139"}
    assert texts(draw(puzzle, digits=False), "tag") == {"r1c1": "139"}
    assert not texts(draw(evolve(puzzle, marks_are_clues=False)), "clue-mark")


def test_a_samurais_grids_are_named_beside_their_own_edges():
    names = texts(
        draw(next(grader.read(CATALOG[0].with_stem("samurai"))), numbers=True), "grid-name"
    )
    places = ["r5c10", "r5c12", "r6c11", "r12c5", "r12c17"]
    assert names == {place: f"grid {n}" for n, place in enumerate(places, 1)}


def test_clues_outside_the_grid_never_cover_each_other():
    puzzle = puzzle_with(
        "sandwiches: column 2 = 10\nskyscrapers: column 2 top = 3\n"
        "little-killers: [r1c1 down-left = 1, r1c3 down-right = 25]"
    )
    assert texts(draw(puzzle), "label") == {"r0c2": "1", "r-1c1": "25", "r-1c2": "10", "r-2c2": "3"}


def test_counting_circles_are_lettered_if_there_are_several_sets():
    def is_lettered(sets):
        keys = draw(puzzle_with(f"counting-circles: {sets}")).keys
        return "small letter" in keys[-1].statement

    assert is_lettered("[r1c1 r2c5 r3c9, r5c5 r7c7]")
    assert not is_lettered("r1c1 r2c5 r3c9")

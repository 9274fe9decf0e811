"""A page may draw a jigsaw's regions with nothing but the borders of its cells."""

import re

import pytest

from grader import read, read_text
from grader.base.catalog import catalog_files
from grader.readers.setters.common import boxes
from tests.grader.readers.support import A, B, outcome, rows

JIGSAW = next(read(catalog_files("puzzles")["jigsaw"]))
SIDES = {"top": (-1, 0), "right": (0, 1), "bottom": (1, 0), "left": (0, -1)}


def each(form, sides=SIDES):
    return lambda walls: "".join(form.format(own, own[0]) for own in walls if own in sides)


def either(wall, gap):
    return lambda walls: " ".join((wall if own in walls else gap).format(own) for own in SIDES)


# A style sheet, and a cell's attribute with its value for the sides that have a wall.
WAYS = {
    "inline": ("", "style='{}'", each("border-{}: 3px solid #000;")),
    "two sides": ("", "style='{}'", each("BORDER-{}-WIDTH:thick;", ("right", "bottom"))),
    "widths": ("", "style='border-width: {}'", either("3px", "1px")),
    "colours": ("", "style='border-color: {}'", either("rgb(0, 0, 0)", "rgb(99, 99, 99)")),
    "gaps": ("td {border: 2px solid}", "style='{}'", either("", "border-{}: none;")),
    "classes": (
        "/* walls */ td {border: 1px solid} td:hover {border-top: 2px solid}"
        + each("#grid td.x{1} {{ border-{0}: 2px solid !important }}")(SIDES),
        "class='{}'",
        each("x{1} "),
    ),
    "sheet elsewhere": ("", "class='{}'", each("thick-{} ")),
    "initials": ("", "class='{}'", each("b{1} ")),
}


def walls_of(areas, size):
    at = {divmod(cell, size): area for cell, area in enumerate(areas)}
    return [
        [side for side, (down, right) in SIDES.items() if at.get((r + down, c + right)) != area]
        for (r, c), area in at.items()
    ]


def page(givens, areas, way="inline", size=9, heading=""):
    css, attribute, value = WAYS[way]
    cells = [
        f"<td {attribute.format(value(walls))}>{digit.strip('.')}"
        for digit, walls in zip(givens, walls_of(areas, size), strict=True)
    ]
    lines = [f"<tr>{heading.format(n)}{''.join(row)}" for n, row in enumerate(rows(cells, size), 1)]
    return f"<html><style>{css}</style><table id=grid>{''.join(lines)}</table>\n"


def assert_is_the_jigsaw(text):
    (puzzle,) = read_text(text)
    assert (puzzle.givens, puzzle.warnings) == (JIGSAW.givens, ())
    assert walls_of(puzzle.layout.regions, 9) == walls_of(JIGSAW.layout.regions, 9)


@pytest.mark.parametrize("heading", ["", "<th>{}"])
@pytest.mark.parametrize("way", WAYS)
def test_walls_make_regions(way, heading):
    givens = JIGSAW.layout.written(JIGSAW.givens)
    assert_is_the_jigsaw(page(givens, JIGSAW.layout.regions, way, heading=heading))


def test_a_style_sheet_may_pick_each_cell_by_its_place():
    css = "".join(
        f"tr:nth-child({n // 9 + 1}) > td:nth-child({n % 9 + 1}) {{border-{side}: 2px solid}}"
        for n, walls in enumerate(walls_of(JIGSAW.layout.regions, 9))
        for side in walls
    )
    plain = page(JIGSAW.layout.written(JIGSAW.givens), [0] * 81)
    assert_is_the_jigsaw(plain.replace("</style>", f"{css}</style>"))


@pytest.mark.parametrize("way", WAYS)
def test_the_walls_of_boxes_leave_a_classic(way):
    slipped = [1, *boxes((3, 3))[1:]]
    for areas in boxes((3, 3)), slipped, [0] * 81:
        (puzzle,) = read_text(page(A, areas, way))
        assert (puzzle, puzzle.warnings) == (next(read_text(A)), ())


@pytest.mark.parametrize("box", [(2, 3), (3, 2)])
def test_walls_say_which_way_up_the_boxes_are(box):
    (puzzle,) = read_text(page("1.....2.....3" + "." * 22 + "6", boxes(box), size=6))
    assert (puzzle.layout.box, puzzle.layout.regions) == (box, None)


@pytest.mark.parametrize("way", WAYS)
def test_other_areas_are_refused_and_cost_no_other_grid(way):
    cages = [(n // 9, (n % 9 + n // 9) // 2) for n in range(81)]
    grids = (A, boxes((3, 3))), (A, cages), (B, boxes((3, 3)))
    first, cause, last = outcome(read_text("".join(page(*own, way) for own in grids)))
    assert (first, last) == (A, B) and cause.startswith("2: its cells' borders mark areas")


def test_the_walls_may_be_those_of_a_field_in_each_cell():
    plain = page(JIGSAW.layout.written(JIGSAW.givens), JIGSAW.layout.regions)
    assert_is_the_jigsaw(re.sub(r"<td ([^>]*)>([1-9]?)", r"<td><input \1 value='\2'>", plain))


@pytest.mark.parametrize("given", ["class=right", "class=bl", "style='border-bottom: 1px solid'"])
def test_the_style_of_a_given_is_no_wall(given):
    text = re.sub("<td [^>]*>(?=[1-9])", f"<td {given}>", page(A, [0] * 81))
    assert outcome(read_text(text)) == [A]


@pytest.mark.parametrize("name", [each("w{1}x "), each("{1}")], ids=["by-side", "by-cell"])
def test_classes_from_a_linked_sheet_are_named_if_they_may_draw_regions(monkeypatch, name):
    monkeypatch.setitem(WAYS, "linked", ("", "class='s{}'", name))
    (jigsaw,) = read_text(page(str(JIGSAW), JIGSAW.layout.regions, "linked"))
    (warning,) = jigsaw.warnings
    assert "classes, such as .s" in warning
    (classic,) = read_text(page(A, boxes((3, 3)), "linked"))
    assert classic.warnings == ()


def test_shaded_boxes_givens_and_a_highlight_get_no_warning():
    def classes(n):
        is_lit = 0 in divmod(n, 9)
        return f"shade{boxes((3, 3))[n] % 2} {'blank' if A[n] == '.' else 'set'} {'lit' * is_lit}"

    cells = [f"<td class='{classes(n)}'>{digit.strip('.')}" for n, digit in enumerate(A)]
    (puzzle,) = read_text("<table>" + "".join("<tr>" + "".join(row) for row in rows(cells, 9)))
    assert (str(puzzle), puzzle.warnings) == (A, ())

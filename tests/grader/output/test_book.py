"""Books and pictures, read back as a printer or a viewer would."""

import re
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

import pytest
from attrs import evolve
from pypdf import PdfReader

import grader
from grader.cli.app import main
from grader.output.book.pdf import unshowable
from grader.output.drawing import Lettering, draw
from tests.support import random_minimal

SAMPLES = Path(__file__).parents[3] / "catalog" / "puzzles"
EASY = list(grader.generate(7, seed=1, grade="easy"))
MANY, NONE = "." * 81, "11" + "." * 79


def pages(made):
    return PdfReader(BytesIO(made.pdf)).pages


def words(page):
    return " ".join(page.extract_text().split())


def digits(page):
    return "".join(page.extract_text().split())


def run(*arguments):
    with pytest.raises(SystemExit) as stop:
        main([str(argument) for argument in arguments])
    return stop.value.code


@pytest.mark.parametrize(
    ("paper", "size"), [("A4", (595, 842)), ("letter", (612, 792)), ("6x9", (432, 648))]
)
@pytest.mark.parametrize("per_page", [1, 2, 3, 4, 5, 6])
def test_every_paper_takes_every_number_of_classics(paper, size, per_page):
    made = grader.book(EASY, paper=paper, per_page=per_page)
    assert made.pages == len(pages(made)) == -(-7 // per_page) + 1 and not made.warnings
    assert tuple(round(side) for side in pages(made)[0].mediabox[2:]) == size


def test_puzzles_come_with_their_grades_and_then_their_solutions():
    title, first, second, back = pages(grader.book(EASY, title="Seven", per_page=4))
    assert "7 puzzles: 7 easy" in words(title)
    assert re.findall(r"(\d) · easy", words(first) + words(second)) == list("1234567")
    assert words(second).startswith("Seven 3") and words(back).startswith("Solutions 4")
    for number, puzzle in enumerate(EASY, 1):
        assert f"{str(puzzle).replace('.', '')}{number}·" in digits(first) + digits(second)
        assert f"{grader.grade(puzzle).solution}{number}" in digits(back)


def test_every_font_is_embedded_and_nothing_is_a_bitmap():
    for page in pages(grader.book(EASY[:1], title="Fonts")):
        fonts = page["/Resources"]["/Font"].values()
        assert fonts and all("/FontFile2" in font["/FontDescriptor"] for font in fonts)
        assert not page.images


@pytest.mark.parametrize("title", ["Łódź, Ærø & <b>Şiir</b>", "Σουντόκου", "Судоку їжака"])
def test_a_title_stays_text(title):
    assert words(pages(grader.book(EASY[:1], title=title))[0]).startswith(title)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"title": "数独"}, "U\\+6570"),
        ({"title": "סודוקו"}, "cannot show"),
        ({"title": "a\x1b[2J"}, "U\\+001B"),
        ({"title": "long " * 50}, "at most 200"),
        ({"per_page": 7}, "from 1 to 6"),
        ({"paper": "leter"}, "did you mean 'letter'"),
    ],
)
def test_what_cannot_be_printed_is_refused(options, cause):
    with pytest.raises(grader.GraderError, match=cause):
        grader.book(EASY, **options)


def test_a_name_is_printed_if_the_font_has_it():
    named = [evolve(EASY[0], id="Cafe\u0301"), evolve(EASY[1], id="数独")]
    made = grader.book(named)
    assert "1 · easy · Café" in words(pages(made)[0]) and "Puzzle 2's name" in made.warnings[0]
    assert "Caf" not in words(pages(grader.book(named, names=False))[0])


def test_only_puzzles_with_one_solution_are_printed():
    full = grader.grade(EASY[0]).solution
    made = grader.book([MANY, EASY[0], NONE, grader.Unreadable("80 cells"), full])
    assert [report.puzzle for report in made.printed] == [str(EASY[0])]
    assert len(made.left_out) == 4 and all(report.error for report in made.left_out)


def test_a_grade_that_is_only_a_lower_bound_says_so():
    (puzzle,) = grader.generate(seed=1, grade="medium")
    assert "easy or harder" in words(pages(grader.book([puzzle], up_to="easy"))[0])


def test_a_large_variant_gets_room_and_its_rules():
    made = grader.book([SAMPLES / "samurai.yaml", *EASY[:3]], per_page=6, paper="6x9")
    assert "overlapping grids" in words(pages(made)[0]) and "2 ·" not in words(pages(made)[0])
    assert "1 puzzle legible" in made.warnings[0]


def test_the_font_has_every_samples_clues_and_rules():
    for path in SAMPLES.glob("*.yaml"):
        drawing = draw(next(grader.read(path)), colour=False)
        clues = [each.text for each in drawing.primitives if isinstance(each, Lettering)]
        assert not unshowable("".join([*clues, *(key.statement for key in drawing.keys)])), path


def test_a_failed_run_leaves_the_old_file(tmp_path, capsys):
    (path := tmp_path / "book.pdf").write_text("old")
    assert run("book", MANY, "-o", path) == 3
    assert run("book", EASY[0], "-o", path, "--title", "数独") == 2
    assert run("book", tmp_path / "missing.txt", "-o", path) == 2
    assert run("book", path, "-o", path) == 2
    assert path.read_text() == "old" and [*tmp_path.iterdir()] == [path]
    assert run("book", EASY[0], NONE, "-o", path) == 3
    assert "1 puzzle on 2 pages; 1 left out" in capsys.readouterr().err
    assert path.read_bytes() == grader.book([EASY[0]]).pdf


def shown(svg):
    return "".join(text.text for text in ElementTree.fromstring(svg).findall(".//{*}text"))


def test_a_picture_shows_the_givens_or_the_solution():
    text, solution = random_minimal(3)
    assert shown(grader.draw(text).svg) == str(text).replace(".", "")
    assert shown(grader.draw(text, solution=True).svg) == "".join(map(str, solution))


def test_a_picture_states_a_variants_rules_unless_asked_not_to():
    assert "knight" in shown(grader.draw(SAMPLES / "anti-knight.yaml").svg)
    assert "knight" not in shown(grader.draw(SAMPLES / "anti-knight.yaml", legend=False).svg)


def test_the_draw_command(tmp_path, capsys):
    path = tmp_path / "one.svg"
    assert run("draw", MANY, "-o", path) == 3
    assert run("draw", SAMPLES / "demo.yaml", "-o", path) == 2
    assert run("draw", EASY[0], "-o", tmp_path / "one.png") == 2
    assert not [*tmp_path.iterdir()]
    assert run("draw", EASY[0], "-o", path) == run("draw", EASY[0]) == 0
    assert capsys.readouterr().out == path.read_text() == grader.draw(EASY[0]).svg + "\n"

"""Books and pictures, read back as a printer or a viewer would."""

import re
from collections import Counter
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

import pytest
from attrs import evolve
from pypdf import PdfReader

import grader
from grader.cli.app import main
from grader.output.book.fonts import unshowable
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


@pytest.mark.parametrize(
    ("paper", "size"),
    [
        ("A5", (420, 595)),
        ("8x10", (576, 720)),
        ('5,5" \u00d7 8.5"', (396, 612)),
        ("170x240mm", (482, 680)),
        ("29.7 cm x 21 cm", (842, 595)),
        ("3x3", (216, 216)),
    ],
)
def test_any_paper_size(paper, size):
    made = grader.book(EASY[:1], plan={"title": "Any size", "hints": True}, paper=paper)
    assert {tuple(round(side) for side in page.mediabox[2:]) for page in pages(made)} == {size}


def test_a_repeat_is_warned_of():
    relabelled = str(EASY[1]).translate(str.maketrans("12", "21"))
    assert grader.book([*EASY[:2], EASY[0], relabelled]).warnings == (
        "Puzzle 3 repeats puzzle 1.",
        "Puzzle 4 repeats puzzle 2 in disguise.",
    )


def test_captions_name_the_kind_and_print_the_editors_labels(tmp_path):
    rows = [f"{EASY[0]},***,", f"{EASY[1]},,", f"{EASY[2]},gentle,"]
    (path := tmp_path / "own.csv").write_text("\n".join(["puzzle,Level,note", *rows]))
    killer = evolve(next(grader.read(SAMPLES / "killer.yaml")), columns=(("Level", "tough"),))
    made = grader.book([path, killer], label="level", names=False)
    text = " ".join(map(words, pages(made)))
    assert all(own in text for own in ("1 Classic ***", "3 Classic gentle", "4 Killer tough"))
    assert "Easy" not in text and made.warnings == ("Puzzle 2 has no label.",)


def test_a_solution_is_the_same_size_beside_a_samurai():
    made = grader.book([EASY[0], SAMPLES / "samurai.yaml", *EASY[1:3]], paper="6x9")
    sizes = Counter()

    def note(text, matrix, text_matrix, font, size):
        sizes[round(size, 1)] += sum(map(str.isdigit, text))

    pages(made)[-1].extract_text(visitor_text=note)
    (large, samurai), (small, others) = sizes.most_common(2)
    assert (samurai, others) == (369, 3 * 81) and 0.8 < large / small < 1.25


def test_puzzles_come_with_their_grades_and_then_their_solutions():
    title, first, second, back = pages(grader.book(EASY, title="Seven", per_page=4))
    assert "7 puzzles: 7 easy" in words(title)
    assert re.findall(r"(\d) Easy", f"{words(first)} {words(second)}") == list("1234567")
    assert words(second).endswith("3 Seven") and words(back).startswith("Solutions")
    for number, puzzle in enumerate(EASY, 1):
        assert f"{number}Easy{str(puzzle).replace('.', '')}" in digits(first) + digits(second)
        assert f"{number}{grader.grade(puzzle).solution}" in digits(back)


def test_every_font_is_embedded_and_nothing_is_a_bitmap():
    for page in pages(grader.book(EASY[:1], plan={"title": "Fonts", "hints": True})):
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
        ({"paper": "148x210"}, "for millimetres"),
        ({"paper": "big"}, "or give a size"),
        ({"label": "level"}, "no column of labels"),
    ],
)
def test_what_cannot_be_printed_is_refused(options, cause):
    with pytest.raises(grader.GraderError, match=cause):
        grader.book(EASY, **options)


def test_a_name_is_printed_if_the_font_has_it():
    named = [evolve(EASY[0], id="Cafe\u0301"), evolve(EASY[1], id="数独")]
    made = grader.book(named)
    assert "1 Café Easy" in words(pages(made)[0]) and "Puzzle 2's name" in made.warnings[0]
    assert "Caf" not in words(pages(grader.book(named, names=False))[0])


def test_only_puzzles_with_one_solution_are_printed():
    full = grader.grade(EASY[0]).solution
    made = grader.book([MANY, EASY[0], NONE, grader.Unreadable("80 cells"), full])
    assert [report.puzzle for report in made.printed] == [str(EASY[0])]
    assert len(made.left_out) == 4 and all(report.error for report in made.left_out)


def test_a_grade_that_is_only_a_lower_bound_says_so():
    (puzzle,) = grader.generate(seed=1, grade="medium")
    assert "Easy or harder" in words(pages(grader.book([puzzle], up_to="easy"))[0])


def test_a_large_variant_gets_room_and_its_rules():
    made = grader.book([SAMPLES / "samurai.yaml", *EASY[:3]], per_page=6, paper="6x9")
    assert "overlapping grids" in words(pages(made)[0]) and "Classic" not in words(pages(made)[0])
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


def test_a_folder_gets_a_picture_for_each_puzzle(tmp_path, cli):
    folder, killer = tmp_path / "new" / "pictures", SAMPLES / "killer.yaml"
    code, _, err = cli("draw", EASY[0], MANY, killer, "-o", folder)
    assert code == 3 and "0002.svg: not drawn" in err and "2 pictures; 1 left out" in err
    assert (folder / "0001.svg").read_text() == grader.draw(EASY[0]).svg + "\n"
    assert "warning" not in cli("draw", EASY[0], "-o", folder, "--solution")[2]
    names = ["0001-solution.svg", "0001.svg", "0003-Killer.svg"]
    assert sorted(path.name for path in folder.iterdir()) == names
    assert "1 older picture, from 0003-Killer.svg" in cli("draw", EASY[1], "-o", folder)[2]
    assert cli("draw", EASY[0], "-o", f"{tmp_path}/one/")[0] == 0 and (tmp_path / "one").is_dir()


def test_a_puzzles_name_cannot_leave_the_folder():
    (picture,) = grader.draw_many([evolve(EASY[0], id="../../No. 1")])
    assert picture.name == "0001-No-1.svg"

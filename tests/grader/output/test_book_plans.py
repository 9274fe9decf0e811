"""Books made from a plan, with the slips that an editor makes in one."""

import re
from io import BytesIO

import pytest
import yaml
from pypdf import PdfReader

import grader
from grader.base.catalog import catalog_files
from grader.generator.kinds import KINDS
from grader.output.book.kinds import kind_named, kinds_of

SAMPLES = catalog_files("puzzles")
CLASSICS = list(grader.read(SAMPLES["classics"]))
EASY, HARD = CLASSICS[:2], CLASSICS[45:47]
KILLER, THERMO = SAMPLES["killer"], SAMPLES["thermometers"]
PLAN = {
    "title": "Winter",
    "author": "The Desk",
    "copyright": "© 2026\nFirst edition",
    "introduction": ["Hello, <b>you</b> & yours.", "Enjoy."],
    "afterword": "Goodbye.",
    "hints": True,
    "sections": "kind",
    "names": False,
}


def texts(made):
    return [" ".join(p.extract_text().split()) for p in PdfReader(BytesIO(made.pdf)).pages]


@pytest.fixture(scope="module")
def mixed():
    return grader.book([KILLER, *EASY, THERMO, *HARD], plan=PLAN)


def test_the_contents_lead_to_right_hand_pages(mixed):
    pages = texts(mixed)
    assert pages[0].startswith("Winter") and pages[1] == "© 2026 First edition"
    lines = PdfReader(BytesIO(mixed.pdf)).pages[2].extract_text()
    numbers, titles = re.findall(r"\d+", lines), re.findall(r"[A-Z][a-z ]*[a-z]", lines)[1:]
    parts = "Introduction,How to play,Classic,Killer,Thermo,Hints,Solutions,Afterword"
    assert titles == parts.split(",")
    for title, number in zip(titles, map(int, numbers), strict=True):
        assert number % 2 == 1 and pages[number - 1].startswith(title)
    assert pages[3] == "" and "Hello, <b>you</b> & yours. Enjoy." in pages[4]
    assert mixed.pages == len(pages) and mixed.pages % 2 == 0 and not mixed.warnings
    assert mixed.printed[0].to_dict() == grader.grade(EASY[0]).to_dict()
    assert [report.id for report in mixed.printed][-2:] == ["Killer", "Thermometers"]


def test_the_gutter_is_on_the_inside_of_every_page():
    plan = {"margin": "1in", "gutter": "36pt", "introduction": ["Word"] * 120, "paper": "6x9"}
    lefts = {}
    for number, page in enumerate(PdfReader(BytesIO(grader.book(EASY, plan=plan).pdf)).pages, 1):

        def note(text, matrix, text_matrix, font, size, number=number):
            if "Word" in text:
                lefts[number] = round(matrix[4] + text_matrix[4])

        page.extract_text(visitor_text=note)
    assert len(lefts) > 4 and lefts == {number: 108 if number % 2 else 72 for number in lefts}


def test_rules_are_stated_once_if_the_book_says_how_to_play(mixed):
    rule = "Digits in a cage do not repeat"
    assert [page[:11] for page in texts(mixed) if rule in page] == ["How to play"]
    made = grader.book([KILLER], plan={"how-to-play": {"Killer Sudoku": "Mind the cages."}})
    assert "Killer Mind the cages." in " ".join(texts(made)) and rule not in " ".join(texts(made))
    made = grader.book([KILLER], plan={"how-to-play": False})
    assert [page[:8] for page in texts(made) if rule in page] == ["1 Killer"]


def test_every_word_can_be_replaced(mixed):
    def in_russian(phrase):
        return re.sub(r"(\{\w+\})|[A-Za-z]", lambda match: match[1] or "ж", phrase)

    puzzles, plan = [KILLER, *EASY, THERMO, *HARD], {"language": "ru", "hints": True}
    plan |= {"sections": "grade", "names": False, "title": "Зима"}
    first = grader.book(puzzles, plan=plan)
    assert f"leaves {len(first.words)} phrases in English" in first.warnings[0]
    made = grader.book(puzzles, plan=plan | {"words": {w: in_russian(w) for w in first.words}})
    assert not made.warnings and not re.findall("[A-Za-z{}]+", " ".join(texts(made)))


def test_the_listed_words_can_be_pasted_into_the_plan(tmp_path, cli):
    (plan := tmp_path / "plan.yaml").write_text("hints: yes\nlanguage: de\ntitle: Winter\n")
    arguments = "book", HARD[0], "--plan", plan, "-o", tmp_path / "book.pdf"
    _, listed, err = cli(*arguments, "--list-words")
    assert yaml.safe_load(listed)["words"]["Hints"] == "Hints" and "in English" in err
    plan.write_text(plan.read_text() + listed)
    code, _, err = cli(*arguments)
    assert code == 0 and "warning" not in err


def test_a_paragraph_is_replaced_by_its_name():
    words = {
        "(the rule)": "Fill it.",
        "(about hints, with {cell})": "See {cell}.",
        "(lesson: innies-outies)": "Add up.",
    }
    made = grader.book([KILLER], plan={"hints": True, "words": words})
    text = " ".join(texts(made))
    assert all(own in text for own in ("Fill it.", "See r4c7.", "Add up.")) and not made.warnings
    assert "Fill each grid" not in text
    assert made.words["(about strategies)"].startswith("A cell's candidates")


def test_a_replacement_that_misses_is_warned_of():
    made = grader.book(EASY, plan={"words": {"solution": "Answers", "EASY": "Gentle"}})
    assert "1 Gentle" in " ".join(texts(made)) and "did you mean 'Solutions'" in made.warnings[0]


@pytest.mark.parametrize("language", ["en", "de"])
def test_what_a_hint_says_is_true_of_the_solution(language):
    made = grader.book([*CLASSICS[::9], KILLER], plan={"hints": True, "language": language})
    text = " ".join(texts(made))
    text = text[text.index("Each hint gives") : text.index("The strategies")]
    hints = re.split(r"(?<=[ .])\d+ (?=[A-Z][\w -]+, (?:with|after|at the start))", text)[1:]
    for hint, report in zip(hints, made.printed, strict=True):
        solved = {f"r{n // 9 + 1}c{n % 9 + 1}": digit for n, digit in enumerate(report.solution)}
        placed = re.findall(r"So (r\dc\d) is (\d)\.", hint)
        placed += [found[::-1] for found in re.findall(r"next digit is (\d), in (r\dc\d)", hint)]
        assert placed and all(solved[cell] == digit for cell, digit in placed), hint
        for cells, digits in re.findall(r"So ([^.]*) cannot be (.*?)(?:, and |\.)", hint):
            assert all(solved[cell] not in digits for cell in re.findall(r"r\dc\d", cells)), hint


@pytest.mark.parametrize(
    ("sample", "where"),
    [
        ("killer", "box 4 and box 7"),
        ("arrows", "look at 8 and 9 in r9c7 and r9c9"),
        ("sandwiches", "the 29 sandwich in column 8"),
        ("skyscrapers", "the skyscraper clue of column 5 from the top"),
    ],
)
def test_a_hint_says_where_and_what_in_two_sentences(sample, where):
    text = " ".join(texts(grader.book([SAMPLES[sample]], hints=True)))
    hint = text[text.index("reading order. 1 ") : text.index("The strategies")]
    _, _when, look, result = hint.strip().split(". ")
    assert where in look and result.startswith("So ") and "{" not in hint


def test_a_puzzle_goes_to_the_first_section_that_takes_it():
    sections = [{"kind": "thermos, cages"}, {"title": "None", "kind": "samurai"}, "Easy"]
    made = grader.book([HARD[0], *EASY, KILLER], plan={"sections": sections})
    assert [report.puzzle for report in made.printed[1:]] == [*map(str, EASY)]
    assert any(page.startswith("Thermo and Killer Puzzle 1") for page in texts(made))
    assert "section 'None'" in made.warnings[0] and "no section" in made.left_out[0].error


def test_sections_of_labels_rise_in_effort(tmp_path):
    (path := tmp_path / "own.csv").write_text(f"puzzle,level\n{HARD[0]},Awful\n{EASY[0]},Mild\n")
    made = grader.book(path, plan={"sections": "grade", "label": "level"})
    assert re.findall(r"(\w+) Puzzle \d", " ".join(texts(made))) == ["Mild", "Awful"]


def test_an_option_overrides_the_plan():
    made = grader.book(EASY, plan={"title": "Old", "paper": "a5"}, title="New", paper="6x9")
    page = PdfReader(BytesIO(made.pdf)).pages[0]
    assert texts(made)[0].startswith("New") and page.mediabox.width == 432


def test_a_plan_as_people_type_and_save_it(tmp_path):
    text = "Title: Rätsel für Könner\nAuthor:\nPer page: 4\nsections: By grade\nhints: Yes\n"
    text += "introduction: |\n  One\n  line.\n\n  - a\n  - b\n"
    plan = {"title": "Rätsel für Könner", "per-page": 4, "sections": "grade", "hints": True}
    clean = grader.book(EASY, plan=plan | {"introduction": ["One line.", "- a", "- b"]})
    for encoding in "utf-8-sig", "utf-16", "cp1252":
        (path := tmp_path / "plan.yaml").write_bytes(text.replace("\n", "\r\n").encode(encoding))
        assert grader.book(EASY, plan=path).pdf == clean.pdf


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("auther: Me", "did you mean 'author'"),
        ("subtitle: Sudoku: Volume 1", "a colon in quotes"),
        ("subtitle: Sudoku #2", "'#2' would be lost as a comment"),
        ("introduction: 数独", "U\\+6570"),
        ("sections: [{grade: eazy}]", "did you mean 'easy'"),
        ("sections: [{kind: kiler}]", "did you mean 'killer'"),
        ("sections: difficulty", "by grade, by kind"),
        ("per-page: 8", "from 1 to 6"),
        ("margin: 15", "such as 15mm"),
        ("language: German", "such as de"),
        ("words: {'{count} puzzles': '{Anzahl} Rätsel'}", "it has {count}"),
        ("format: 2", "reads plan format 1"),
    ],
)
def test_a_slip_in_a_plan_is_placed(tmp_path, text, cause):
    (path := tmp_path / "plan.yaml").write_text(f"title: Winter\n{text}\n", encoding="utf-8")
    with pytest.raises(grader.GraderError, match=f"plan.yaml, line 2: .*{cause}"):
        grader.book(EASY, plan=path)


def test_every_samples_kind_can_be_named_in_a_plan():
    kinds = {name: kinds_of(next(grader.read(path))) for name, path in SAMPLES.items()}
    assert (kinds["kropki"], kinds["samurai"]) == (("Kropki",), ("Samurai",))
    assert all(kind_named(kind) == kind for own in kinds.values() for kind in own)
    assert all(map(kind_named, KINDS))

"""Pictures that are drawn here, in fonts that the network has not seen, and then read."""

import json
import struct
import zlib
from io import BytesIO
from pathlib import Path
from random import Random

import numpy as np
import pytest
from attrs import evolve
from PIL import Image, ImageDraw
from pypdf import PdfWriter

import grader
from benchmarks.scenes import THEMES, photo, saved, screenshot
from grader.base.errors import InputError
from grader.board.position import Position
from grader.pictures import files
from grader.pictures.files import is_picture, read_pictures
from grader.pictures.rules import settled
from grader.pictures.training.glyphs import penned
from grader.puzzle.layout import Layout
from tests.support import backtrack, classic, random_minimal

SAMPLES = Path(__file__).parents[3] / "catalog" / "puzzles"
GIVENS = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3.."
PUZZLE = classic(GIVENS)
SOLUTION = next(backtrack(PUZZLE.givens))
OPEN = [cell for cell in range(81) if not PUZZLE.givens[cell]]
PLAYED = evolve(PUZZLE, entries=tuple(SOLUTION[n] * (n in OPEN[::5]) for n in range(81)))
SIDE = 60  # pixels to a cell


def read_all(picture, format="PNG"):
    data = picture if isinstance(picture, bytes) else saved(picture, format)
    assert is_picture(data[:16])
    return list(read_pictures(BytesIO(data), "shot"))


def read(picture, format="PNG"):
    [entry] = read_all(picture, format)
    return entry


def assert_exact(entry, puzzle):
    assert entry == puzzle
    assert (entry.doubtful, entry.warnings, entry.pictured) == ((), (), True)


def centre(cell):
    return (cell % 9 + 1) * SIDE, (cell // 9 + 1) * SIDE


def patterned(size, box, symbols=None):
    """A puzzle of any size: a full grid, less some cells."""
    height, width = box
    layout = Layout(size, box, *filter(None, [symbols]))
    full = [(r % height * width + r // height + c) % size + 1 for r, c in layout.positions]
    chance = Random(size)
    return grader.Puzzle(layout, tuple(digit * (chance.random() < 0.6) for digit in full))


@pytest.mark.parametrize("seed", range(4))
def test_a_photo_is_read_askew_and_any_way_up(seed):
    picture = photo(screenshot(PUZZLE, seed=seed), seed).rotate(90 * seed)
    assert_exact(read(picture, "JPEG"), PUZZLE)


@pytest.mark.parametrize("theme", THEMES)
def test_entries_and_pencil_marks_are_kept_apart_from_givens(theme):
    puzzle = evolve(PLAYED, marks=tuple(Position.played(PLAYED).options))
    entry = read(screenshot(puzzle, THEMES[theme], 80, seed=len(theme)), "WEBP")
    if theme == "shaded":  # the selected cell, a given, has lost its shade
        assert entry.doubtful == ("r4c7",) and entry.entries[33] == 9
        entry = evolve(entry, givens=(*entry.givens[:33], 9, *entry.givens[34:]), doubtful=())
        entry = evolve(entry, entries=(*entry.entries[:33], 0, *entry.entries[34:]), warnings=())
    assert_exact(entry, puzzle)


def test_a_few_pencil_marks_are_notes():
    notes = tuple(0b1000100 * (cell in OPEN[1:4]) for cell in range(81))
    puzzle = evolve(PLAYED, notes=notes)
    assert_exact(read(screenshot(puzzle, THEMES["light"])), puzzle)


def test_a_wrong_entry_is_the_players_mistake():
    puzzle = evolve(PLAYED, entries=(3, *PLAYED.entries[1:]))
    assert_exact(read(screenshot(puzzle)), puzzle)


def test_entries_that_look_like_givens_are_said_to():
    entry = read(screenshot(PLAYED, THEMES["print"]._replace(entry="black")))
    assert entry.givens == tuple(map(max, PLAYED.givens, PLAYED.entries))
    assert entry.warnings == (
        "Any entries cannot be told from the givens, so all count as givens.",
    )


def test_a_selected_given_in_white_stays_a_given():
    picture = screenshot(PUZZLE)
    x, y = centre(2)
    cell = x - 28, y - 28, x + 28, y + 28
    picture.paste("#1a4fb0", cell)
    picture.paste(
        "white", cell, screenshot(PUZZLE).crop(cell).convert("L").point(lambda n: 255 - n)
    )
    entry = read(picture)
    assert entry == PUZZLE and entry.doubtful == ("r1c3",)


@pytest.mark.parametrize("theme", ["print", "open", "dark"])
def test_a_grid_may_be_cropped_to_its_edge(theme):
    picture = screenshot(PUZZLE, THEMES[theme]).crop((35, 35, 565, 565))
    assert_exact(read(picture), PUZZLE)


@pytest.mark.parametrize(
    ("size", "box", "symbols", "spelling"),
    [
        (4, (2, 2), None, None),
        (6, (2, 3), None, None),
        (6, (3, 2), None, None),
        (8, (2, 4), None, None),
        (16, (4, 4), None, None),
        (16, (4, 4), "0123456789ABCDEF", None),
        (16, (4, 4), None, {letter: str(int(letter, 17)) for letter in "ABCDEFG"}),
    ],
)
def test_sizes_boxes_and_symbols(size, box, symbols, spelling):
    puzzle = patterned(size, box, symbols)
    assert read(screenshot(puzzle, side=44, seed=size, spelling=spelling)) == puzzle


def test_irregular_regions_are_read_and_named():
    [jigsaw] = grader.read(SAMPLES / "jigsaw.yaml")
    entry = read(screenshot(jigsaw))
    assert entry.givens == jigsaw.givens
    assert {h.cells for h in entry.layout.houses} == {h.cells for h in jigsaw.layout.houses}
    assert "irregular regions" in entry.warnings[0]


@pytest.mark.parametrize("seed", range(6))
def test_what_glare_hides_is_doubted(seed):
    entry = read(photo(screenshot(PUZZLE, seed=seed), seed, glare=True), "JPEG")
    cells = zip(PUZZLE.layout.names, entry.givens, PUZZLE.givens, strict=True)
    assert {name for name, ours, true in cells if ours != true} <= set(entry.doubtful)


def test_a_covered_digit_is_doubted_though_the_rest_has_one_solution():
    picture, (x, y) = screenshot(PUZZLE), centre(30)
    ImageDraw.Draw(picture).ellipse((x - 45, y - 45, x + 45, y + 45), "#e8c0a0")
    entry = read(photo(picture, 1), "JPEG")
    assert len(list(backtrack(entry.givens))) == 1
    assert "r4c4" in entry.doubtful and any("r4c4" in warning for warning in entry.warnings)


def test_handwriting_is_the_players_and_is_doubted():
    picture, chance = screenshot(PUZZLE), Random(0)
    strokes = ["02 20 60 73 35 09 09 89", "00 80 80 39", "60 21 05 19 69 76 44 06"]
    scribble = "00 99 09 90 05 95 40 49 18 81 22 77"
    for cell, stroke in zip((0, 13, 40, 80), (*strokes, scribble), strict=True):
        x, y = centre(cell)
        mask = Image.fromarray(penned(stroke, chance, 0.6, 3))
        picture.paste("#335", (x - mask.width // 2 + 2, y - mask.height // 2), mask)
    entry = read(photo(picture, 2), "JPEG")
    assert entry.givens == PUZZLE.givens
    assert {"r1c1", "r2c5", "r5c5", "r9c9"} <= set(entry.doubtful) and len(entry.doubtful) < 10
    assert [entry.entries[cell] for cell in (0, 13, 40, 80)] == [2, 7, 6, 0]
    assert "Handwriting" in entry.warnings[0]


@pytest.mark.parametrize("start", ["3", "5"])  # the first clashes at once
def test_an_improper_puzzle_is_not_repaired(start):
    puzzle = classic(start + GIVENS[1:])
    entry = read(screenshot(puzzle))
    assert entry == puzzle and "no solution" in entry.warnings[-1]


def test_a_missing_given_is_not_made_up():
    givens = list(random_minimal(1)[0].givens)
    givens[np.flatnonzero(givens)[0]] = 0
    entry = read(screenshot(evolve(PUZZLE, givens=tuple(givens))))
    assert list(entry.givens) == givens and "several solutions" in entry.warnings[-1]


@pytest.mark.parametrize(("chance", "chosen"), [(0.3, 3), (0.001, 8)])
def test_the_rules_choose_only_between_close_readings(chance, chosen):
    givens = np.array(PUZZLE.givens)
    givens[2] = 8
    chances = np.eye(10)[givens]
    chances[2, [3, 8]] = chance, 1 - chance
    assert settled(PUZZLE.layout, givens, chances)[2] == chosen


def test_lines_on_a_proper_puzzle_are_warned_of():
    picture = screenshot(PUZZLE)
    ImageDraw.Draw(picture).line([*map(centre, (37, 38, 39, 40, 41, 42, 43))], "#aaa", 12)
    entry = read(picture)
    assert entry == PUZZLE and "lines" in entry.warnings[0]


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("killer", "cages"),
        ("thermometers", "lines"),
        ("kropki", "dots"),
        ("samurai", "overlap"),
        ("twodoku", "overlap"),
        ("diagonal", "--rules diagonal"),
        ("windoku", "--rules windoku"),
    ],
)
def test_a_variant_is_never_taken_for_a_classic(cli, tmp_path, name, said):
    cli("draw", SAMPLES / f"{name}.yaml", "-o", tmp_path / "drawn.svg")
    [entry] = grader.read(tmp_path / "drawn.svg")
    assert said in getattr(entry, "cause", " ".join(entry.warnings))


@pytest.mark.parametrize("options", [(), ("--solution",), ("--solution", "--no-colour")])
def test_our_own_drawing_reads_back(cli, tmp_path, options):
    cli("draw", GIVENS, *options, "-o", tmp_path / "drawn.svg")
    entries = tuple(SOLUTION[cell] * (cell in OPEN) for cell in range(81)) if options else None
    assert_exact(next(grader.read(tmp_path / "drawn.svg")), evolve(PUZZLE, entries=entries))


def test_our_own_book_reads_back_with_its_solutions(cli, tmp_path):
    puzzles = [random_minimal(seed) for seed in range(3)] * 4
    options = "--per-page", 6, "--paper", "a5", "--jobs", 1, "-o", tmp_path / "book.pdf"
    cli("book", *(str(own) for own, _ in puzzles), *options)
    entries = list(grader.read(tmp_path / "book.pdf"))
    for (puzzle, solution), printed, solved in zip(
        puzzles, entries[:12], entries[12:], strict=True
    ):
        assert_exact(printed, puzzle)
        assert solved.givens == puzzle.givens
        assert tuple(map(max, solved.givens, solved.entries)) == solution
    assert entries[1].source == f"{tmp_path / 'book.pdf'}, page 1, grid 2"


def test_a_scan_has_no_text_and_is_read_a_page_at_a_time():
    file, blank = BytesIO(), Image.new("RGB", (600, 600), "white")
    screenshot(PUZZLE).save(file, "PDF", save_all=True, append_images=[blank, screenshot(PLAYED)])
    entries = read_pictures(BytesIO(file.getvalue()), "scan.pdf")
    assert [(entry.source, entry) for entry in entries] == [
        ("scan.pdf, page 1", PUZZLE),
        ("scan.pdf, page 3", PLAYED),
    ]


def test_a_small_grid_in_step_with_a_larger_is_not_lost():
    small, sheet = patterned(4, (2, 2)), Image.new("RGB", (900, 480), "white")
    sheet.paste(screenshot(large := patterned(6, (2, 3)), side=62), (435, 30))
    sheet.paste(screenshot(small, side=93).crop((0, 0, 430, 465)), (15, 15))
    assert read_all(sheet) == [small, large]


def test_a_keypad_beneath_the_grid_is_no_part_of_it():
    picture = screenshot(PUZZLE).crop((0, 0, 600, 700))
    picture.paste("white", (0, 600, 600, 700))
    picture.paste(screenshot(evolve(PUZZLE, givens=SOLUTION)).crop((0, 25, 600, 95)), (0, 574))
    assert_exact(read(picture), PUZZLE)


def test_a_mirrored_picture_is_refused():
    assert "mirrored" in read(screenshot(PUZZLE).transpose(Image.Transpose.FLIP_LEFT_RIGHT)).cause


def test_neighbouring_grids_come_in_reading_order():
    puzzles = [random_minimal(seed)[0] for seed in range(4)]
    sheet = Image.new("RGB", (800, 800))
    for number, puzzle in enumerate(puzzles):
        sheet.paste(screenshot(puzzle, side=40), (number % 2 * 400, number // 2 * 400))
    assert read_all(sheet) == puzzles


def test_a_small_grid_beside_the_main_one_is_left_out_with_a_word():
    sheet = Image.new("RGB", (900, 600), "white")
    sheet.paste(screenshot(evolve(PUZZLE, givens=SOLUTION), side=28))
    sheet.paste(screenshot(PUZZLE), (300, 0))
    entry = read(sheet)
    assert entry == PUZZLE and "1 smaller grid" in entry.warnings[0]


@pytest.mark.parametrize("box", [(0, 0, 600, 510), (0, 0, 510, 510), (0, 0, 390, 390)])
def test_part_of_a_grid_is_refused(box):
    assert "cut off" in read(screenshot(PUZZLE).crop(box)).cause


@pytest.mark.parametrize("ink", ["black", "white"])
def test_a_drawing_may_have_a_clear_background(ink):
    picture = Image.new("RGBA", (600, 600), ink)
    picture.putalpha(screenshot(PUZZLE).convert("L").point(lambda level: 255 - level))
    assert_exact(read(picture), PUZZLE)


@pytest.mark.parametrize(
    ("mode", "format"), [("P", "GIF"), ("1", "TIFF"), ("CMYK", "JPEG"), ("I;16", "PNG")]
)
def test_other_kinds_of_pixel(mode, format):
    picture, file = screenshot(PUZZLE), BytesIO()
    if mode == "I;16":
        picture = Image.fromarray(np.asarray(picture.convert("L"), np.uint16) * 257)
    picture.convert(mode, dither=Image.Dither.NONE).save(file, format)
    assert read(file.getvalue()) == PUZZLE


def claiming(side):
    """A PNG whose header says that it is so many pixels square."""
    data = saved(Image.new("L", (8, 8)))
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def test_pages_with_no_grid_are_named():
    blank, file = Image.new("RGB", (300, 300), "white"), BytesIO()
    pages = [screenshot(PUZZLE), screenshot(PUZZLE), screenshot(PUZZLE), blank, blank]
    blank.save(file, "PDF", save_all=True, append_images=pages)
    assert [entry.warnings for entry in read_pictures(BytesIO(file.getvalue()), "scan.pdf")] == [
        ("No grid was found on page 1.",),
        (),
        ("No grid was found on pages 5 to 6.",),
    ]


def pdf(pages, password=None):
    writer, file = PdfWriter(), BytesIO()
    for _ in range(pages):
        writer.add_blank_page(200, 200)
    if password:
        writer.encrypt(password)
    writer.write(file)
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda: saved(Image.new("RGB", (300, 200), "white")), "no Sudoku grid"),
        (lambda: saved(Image.new("RGB", (1, 1))), "no Sudoku grid"),
        (lambda: saved(Image.new("RGB", (9_000, 1))), "no Sudoku grid"),
        (lambda: saved(photo(Image.effect_noise((500, 500), 60))), "no Sudoku grid"),
        (lambda: saved(screenshot(PUZZLE))[:2_000], "damaged"),
        (lambda: claiming(9_000), "limit of 65,000,000 pixels"),
        (lambda: claiming(60_000), "limit of 65,000,000 pixels"),
        (lambda: b"\0\0\0\x18ftypheic" + bytes(20), "save it as JPEG"),
        (lambda: b"%PDF-1.7\nnothing more", "damaged"),
        (lambda: b"<svg><path", "damaged"),
        (lambda: b'<svg><image href="other.png"/></svg>', "save it as PNG"),
        (lambda: pdf(1), "no Sudoku grid"),
        (lambda: pdf(1, "secret"), "password"),
        (lambda: pdf(1_001), "limit of 1,000"),
    ],
)
def test_refusals(make, said):
    with pytest.raises(InputError, match=said):
        read_all(make())


def test_an_empty_grid_is_refused():
    assert "no digits" in read(screenshot(classic("." * 81))).cause


def test_the_extra_is_named(monkeypatch):
    monkeypatch.setattr(files, "find_spec", lambda name: None)
    with pytest.raises(InputError, match=r"\[pictures\]"):
        read_all(b"%PDF-1.7")


@pytest.mark.parametrize("command", ["grade", "hint", "count", "explain"])
def test_the_terminal_shows_what_was_read(cli, tmp_path, command):
    screenshot(PLAYED).save(tmp_path / "shot.png")
    code, out, err = cli(command, tmp_path / "shot.png")
    assert code == 0
    assert "|(4) .  3 | .  2  . | 6  . (7)|" in out + err
    assert "Read as 32 givens and 10 entries in brackets." in out + err


def test_a_record_names_the_doubtful_cells(cli, tmp_path):
    picture, (x, y) = screenshot(PUZZLE), centre(30)
    ImageDraw.Draw(picture).ellipse((x - 40, y - 40, x + 40, y + 40), "white")
    picture.save(tmp_path / "shot.png")
    _, out, _ = cli("grade", tmp_path / "shot.png", "--format", "jsonl")
    assert "r4c4" in json.loads(out)["doubtful"]

import copy
import json
import random
import string
from urllib.parse import quote

import pytest
from attrs import evolve

from grader import Grid
from grader.base.errors import InputError
from grader.board.board import Board
from grader.readers.puzzle_files.puzzles import read_yaml
from grader.readers.setters.fpuzzles_grid import read_json
from grader.readers.setters.fpuzzles_rules import RULE_KEYS
from grader.readers.setters.links import is_setters_link, read_link
from grader.readers.setters.lz import unpacked
from grader.rules.named import VOUCH, with_variants
from grader.writers.puzzle_files import puzzles_yaml

LETTERS = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"


def packed(codes):
    """Numbers, each with its width in bits, as lz-string spells them."""
    bits = "".join(f"{number:0{width}b}"[::-1] for number, width in codes)
    bits += "0" * (-len(bits) % 6)
    return "".join(LETTERS[int(bits[n : n + 6], 2)] for n in range(0, len(bits), 6))


def compress(text):
    """A valid lz-string stream, though one that spells out every character."""
    units = memoryview(text.encode("utf-16-le")).cast("H")
    codes = []
    for n, unit in enumerate(units):
        codes += [(unit > 255, max(3, 2 * n + 2).bit_length()), (unit, 16 if unit > 255 else 8)]
    return packed([*codes, (2, (2 * len(units) + 2).bit_length())])


def sample(cells=None, size=4, **keys):
    grid = [[{} for _ in range(size)] for _ in range(size)]
    for (row, column), cell in (cells or {}).items():
        grid[row - 1][column - 1] = cell
    return {"size": size, "grid": grid, **keys}


def typed(rules):
    (puzzle,) = read_yaml(f"format: 1\nsize: 4\nrules: {{{rules}}}", "")
    return puzzle.rules


def compiled(puzzle):
    return Board(puzzle.layout, puzzle.rules)


PAIR, PATH = ["R1C1", "R1C2"], ["R1C1", "R1C2", "R1C3"]
LINES = [{"lines": [PATH]}]
QUAD = [*PAIR, "R2C1", "R2C2"]
KEYS = {
    "diagonal+": (True, "diagonal: rising"),
    "diagonal-": (True, "diagonal: falling"),
    "antiking": (True, "anti-king: true"),
    "antiknight": (True, "anti-knight: true"),
    "disjointgroups": (True, "disjoint: true"),
    "nonconsecutive": (True, "non-consecutive: true"),
    "negative": (["xv", "ratio"], "all-xv-given: true, all-black-dots-given: true"),
    "extraregion": ([{"cells": PATH}], "extra-regions: r1c1-r1c3"),
    "killercage": (
        [{"cells": PAIR, "value": "3"}, {"cells": PATH, "value": 0}],
        "cages: [r1c1 r1c2 = 3, r1c1-r1c3]",
    ),
    "littlekillersum": (
        [{"cell": "R0C3", "direction": "DL", "value": "5"}, {"cell": "R0C1", "direction": "DR"}],
        "little-killers: r1c2 down-left = 5",
    ),
    "sandwichsum": (
        [{"cell": "R0C2", "value": "0"}, {"cell": "R3C5", "value": 5}, {"cell": "R1C0"}],
        "sandwiches: [column 2 = 0, row 3 = 5]",
    ),
    "arrow": (
        [{"cells": ["R1C1"], "lines": [PATH, ["R1C1", "R2C1", "R3C1"]]}, {"cells": ["R4C4"]}],
        "arrows: [r1c1 = r1c2 r1c3, r1c1 = r2c1 r3c1]",
    ),
    "thermometer": ([{"lines": [PATH, ["R4C4"]]}], "thermometers: r1c1-r1c3"),
    "palindrome": (LINES, "palindromes: r1c1-r1c3"),
    "betweenline": (LINES, "between-lines: r1c1-r1c3"),
    "renban": (LINES, "renbans: r1c1-r1c3"),
    "whispers": ([*LINES, {"lines": [PAIR], "value": "3"}], "whispers: [r1c1-r1c3, r1c1 r1c2 = 3]"),
    "regionsumline": (LINES, "region-sum-lines: r1c1-r1c3"),
    "difference": ([{"cells": PAIR[::-1]}], "white-dots: r1c1 r1c2"),
    "ratio": ([{"cells": PAIR, "value": "3"}], "black-dots: r1c1 r1c2 = 3"),
    "xv": ([{"cells": PAIR, "value": "v"}, {"cells": PAIR}], "xv: r1c1 r1c2 = V"),
    **{key: ([{"cell": "R2C3"}], f"{key}: r2c3") for key in ("odd", "even", "minimum", "maximum")},
    "quadruple": (
        [{"cells": QUAD, "values": [2, 1]}, {"cells": QUAD, "values": []}],
        "quadruples: r1c1 r1c2 r2c1 r2c2 = 1 2",
    ),
    "clone": ([{"cells": PAIR, "cloneCells": ["R3C2", "R3C3"]}], "clones: r1c1 r1c2 = r3c2 r3c3"),
}
TITLE = "Knights 🐴 ÿÿÿ ～～～"  # noqa: RUF001
PAYLOAD = compress(
    json.dumps(sample({(1, 2): {"value": 3, "given": True}}, title=TITLE), ensure_ascii=False)
)


@pytest.mark.parametrize("key", KEYS)
def test_each_key_is_the_rule_of_the_same_meaning(key):
    value, rules = KEYS[key]
    assert read_json(sample(**{key: value})).rules == typed(rules)
    assert read_json(sample(**{key: []})).rules == read_json(sample(**{key: False})).rules == ()


def test_older_files_keep_rules_in_cells():
    puzzle = read_json(sample({(1, 1): {"parity": "Odd", "extreme": "Maximum"}}))
    assert puzzle.rules == typed("odd: r1c1, maximum: r1c1")


def test_only_givens_and_given_marks_are_clues():
    cells = {(1, 1): {"value": 1, "given": True}, (1, 2): {"value": 2}}
    puzzle = read_json(sample(cells | {(1, 3): {"centerPencilMarks": [3, 4]}}))
    assert (puzzle.givens[:2], puzzle.entries[:2]) == ((1, 0), (0, 2))
    assert (puzzle.marks[:4], puzzle.marks_are_clues) == ((0b10, 0b100, 0b11000, 0b11110), False)
    puzzle = read_json(sample(cells | {(1, 3): {"givenPencilMarks": [3, 4]}}))
    assert (puzzle.marks[:4], puzzle.marks_are_clues) == ((0b10, 0b11110, 0b11000, 0b11110), True)


def test_regions():
    jigsaw = read_json(sample({(1, 3): {"region": 0}, (2, 2): {"region": 1}})).layout
    assert jigsaw.regions[:8] == (0, 0, 0, 1, 0, 1, 1, 1)
    unboxed = read_json(sample({(r, c): {"region": None} for r in (1, 2) for c in (1, 2)})).layout
    assert [house.kind for house in unboxed.houses].count("box") == 3
    tall = {(r + 1, c + 1): {"region": r // 3 * 3 + c // 2} for r in range(6) for c in range(6)}
    assert read_json(sample(tall, size=6)).layout.box == (3, 2)


def test_drawings_that_say_nothing_new_are_let_by():
    drawn = sample(renban=LINES, line=[{"lines": [PATH[::-1]]}], cage=[{"value": "title: Mine"}])
    assert read_json(drawn).rules == typed("renbans: r1c1-r1c3")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ([], "needs a 'size' and a 'grid'"),
        (sample() | {"size": 6}, "6 rows of 6 cells"),
        (sample(size=3), "outside the limits"),
        (sample(fogofwar=[{}], text=[{}]), "the rule 'fogofwar' and the drawing 'text'"),
        (sample(line=[{"lines": [PATH], "fromConstraint": "Renban"}]), "the drawing 'line'"),
        (sample(cage=[{"cells": PAIR, "value": "3"}]), "the drawing 'cage'"),
        (sample(cage=[{"value": "antiknight: true"}]), "the drawing 'cage'"),
        (sample(negative=["foglight"]), "'foglight' is not supported"),
        (sample(killercage=[{"cells": PAIR, "value": "<10"}]), "'killercage': expected a whole"),
        (sample(killercage=[{"cells": PAIR, "product": 6}]), "'product' may be a rule"),
        (sample({(2, 1): {"doubler": True}}), "in r2c1: 'doubler' may be a rule"),
        (sample({(2, 1): {"value": 5, "given": True}}), "in r2c1: 5 is not a digit"),
        (sample({(1, 3): {"region": 0}}), "has 5 cells instead of 4"),
        (sample(arrow=[{"cells": PAIR[::-1], "lines": [["R1C1", "R2C1"]]}]), "stored backwards"),
        (sample(arrow=[{"cells": ["R4C4"], "lines": [PAIR]}]), "does not start on its circle"),
        (sample(size=10, arrow=[{"cells": PAIR, "lines": [["R1C1", "R2C1"]]}]), "past 9"),
        (sample(regionsumline=[{"lines": [[*PATH, "R1C1"]]}]), "the loop at r1c1"),
        (sample(sandwichsum=[{"cell": "R0C0", "value": "0"}]), "not at the end of a row"),
        (sample(odd=[{"cell": "R1C1"}] * 2001), "too many clues"),
    ],
)
def test_refusals_name_the_cause(data, cause):
    with pytest.raises(InputError) as refusal:
        compiled(read_json(data))
    assert cause in refusal.value.cause


@pytest.mark.parametrize(
    "link",
    [
        "{}",
        "fpuzzles{}",
        "https://www.f-puzzles.com/?load={}",
        "f-puzzles.com/?load={}==&x=1#top",
        "https://sudokupad.app/fpuzzles{}?setting-nogrid=1",
        "https://beta.sudokupad.app/sudoku/fpuz{}",
        "https://app.crackingthecryptic.com/sudoku/abc?puzzleid=fpuzzles{}",
    ],
)
def test_links(link):
    assert "+" in PAYLOAD and "/" in PAYLOAD
    wrapped = PAYLOAD[:70] + "\r\n" + PAYLOAD[70:]
    for payload in PAYLOAD, quote(PAYLOAD, safe=""), PAYLOAD.replace("+", " "), wrapped:
        assert is_setters_link(link.format(payload))
        puzzle = read_link(link.format(payload))
        assert (str(puzzle), puzzle.id) == (".3" + "." * 14, TITLE)


@pytest.mark.parametrize("text", ["https://example.org/f-puzzles.com/", "sudokupad.apple", "123"])
def test_what_is_no_link(text):
    assert not is_setters_link(text)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("https://sudokupad.app/abc123", "holds only an id"),
        ("https://f-puzzles.com/?id=yabc", "holds only an id"),
        ("https://f-puzzles.com/", "holds no puzzle"),
        (f"https://sudokupad.app/scl{PAYLOAD}", "holds the picture"),
        (f"https://sudokupad.app/ctc{PAYLOAD}", "holds the picture"),
        (PAYLOAD[:-20], "cut short"),
        (PAYLOAD + "!", "holds '!'"),
        (compress('{"size":'), "other than JSON"),
        (compress('{"a":' + "[" * 2000), "other than JSON"),
        ("N4Ig" + "A" * 1_000_000, "longer than the limit"),
    ],
    ids=lambda value: value[:30],
)
def test_links_that_cannot_be_read(link, cause):
    with pytest.raises(InputError, match=cause):
        read_link(link)


def test_unpacking_stops_at_the_limit():
    def bomb(rounds):  # each code stands for one more "a" than the last
        growth = [(code, code.bit_length()) for code in range(4, 4 + rounds)]
        return packed([(0, 2), (97, 8), *growth, (2, (4 + rounds).bit_length())])

    assert unpacked(bomb(3)) == "a" * 10
    with pytest.raises(InputError, match="more than the limit of 1,000,000"):
        read_link("fpuzzles" + bomb(2_000))
    with pytest.raises(InputError, match="longer than the limit of 30,000"):
        read_link("fpuzzles" + bomb(50_000))  # over a gigabyte


JUNK = [
    None,
    True,
    0,
    -1,
    4,
    1.5,
    10**30,
    float("nan"),
    "",
    "3",
    "R1C1",
    "R0C9",
    "\ud800",
    [],
    [[]],
    {},
    PAIR,
]


def slots(value):
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from slots(value[key])


def test_mutations_are_read_or_refused():
    chance = random.Random(1)
    cell = {"value": 1, "given": True, "region": 0, "givenPencilMarks": [1], "parity": "Odd"}
    keys = {key: value for key, (value, _) in KEYS.items()}
    whole = json.dumps(
        sample({(1, 1): cell}, title="T", line=LINES, cage=[{"value": "rules: x"}], **keys)
    )
    read = 0
    for _ in range(600):
        data = json.loads(whole)
        holder, key = chance.choice(list(slots(data)))
        holder[key] = copy.copy(chance.choice(JUNK))
        try:
            puzzle = read_json(data)
        except InputError:
            continue
        read += 1
        compiled(with_variants(puzzle, (VOUCH,)))
    assert 50 < read < 550


def test_a_damaged_payload_is_read_or_refused():
    chance = random.Random(1)
    refused = 0
    for _ in range(300):
        place = chance.randrange(4, len(PAYLOAD))
        try:
            read_link(PAYLOAD[:place] + chance.choice(LETTERS) + PAYLOAD[place + 1 :])
        except InputError:
            refused += 1
    assert refused > 150


def rows(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def test_published_puzzles_fit_their_solutions(reference):
    for row in rows(reference / "variants.jsonl"):
        puzzle = read_link(row["fpuzzles"])
        solution = tuple(int(symbol, 36) for symbol in row["solution"])
        assert all(given in (0, d) for given, d in zip(puzzle.givens, solution, strict=True))
        assert Grid.start(evolve(puzzle, givens=solution)).meets_constraints(), row["id"]
        assert list(read_yaml("".join(puzzles_yaml([puzzle])), "")) == [puzzle]


def test_published_puzzles_with_other_rules_are_refused_by_name_or_read(reference):
    for row in rows(reference / "variants-unsupported.jsonl"):
        if row["key"] in RULE_KEYS:
            assert compiled(read_link(row["fpuzzles"])).layout.size, row["id"]
        else:
            with pytest.raises(InputError, match=repr(row["key"])):
                compiled(read_link(row["fpuzzles"]))

import json
import pickle
from importlib.metadata import EntryPoint

import pytest

import grader
from grader.board.position import Position
from grader.rules import kinds
from grader.rules.custom import functions, plugins
from grader.search.solutions import first_two
from tests.batches import finished
from tests.grader.rules.test_meanings import BORDERS, GRIDS

PLUGIN = '''
from math import prod

from grader import rule


@rule("odd-sums")
def odd_sum(a, b):
    """Neighbours add to an odd number."""
    return (a + b) % 2


@rule("peaks")
def peak(a, b, c):
    return (a < b) == (b > c)


@rule("products", over="cells")
def product(*digits, value):
    """Its digits <multiply> to its number."""
    return prod(digits) == value


@rule("spread", over="all-pairs")
def spread(a, b, *, size):
    return a + b != size + 1


@rule("lows")
def low(digit):
    return digit < 3


@rule("no-threes", over="borders")
def no_three(a, b):
    return a + b != 3


@rule("downhill")
def downhill(a, b, *, cells):
    return cells[0].box == cells[1].box or a > b


@rule("own-rows", over="borders")
def own_row(a, b, *, cells):
    return str(cells[0]) != "r2c3" or a == cells[0].row + cells[1].column - 4 or b < 3
'''


@pytest.fixture(autouse=True)
def _no_rule_outlives_its_test():
    yield
    kinds.PLUGGED.clear()


@pytest.fixture
def plugin(tmp_path):
    (path := tmp_path / "mine.py").write_text(PLUGIN)
    return path


def under(rules, givens="." * 16):
    return f"format: 1\nsize: 4\ngivens: '{givens}'\nrules: {{{rules}}}\n"


PUZZLE = under(
    "products: [r1c1 r1c2 r2c3 = 2, r3c1 r4c2 = 6], odd-sums: r1c3 r2c4", "1.3............."
)


@pytest.mark.parametrize(
    ("rules", "obeys"),
    [
        ("odd-sums: r1c1 r2c2 r3c3", lambda g: (g[0] + g[5]) % 2 and (g[5] + g[10]) % 2),
        ("peaks: r1c1-r1c4", lambda g: g[0] < g[1] > g[2] < g[3] or g[0] > g[1] < g[2] > g[3]),
        ("products: r1c1 r3c3 r4c2 = 8", lambda g: g[0] * g[10] * g[13] == 8),
        ("spread: r1c2 r2c3 r3c2", lambda g: 5 not in (g[1] + g[6], g[1] + g[9], g[6] + g[9])),
        ("lows: r1c1 r3c3", lambda g: g[0] < 3 and g[10] < 3),
        ("downhill: r1c1-r1c3 r2c3 r3c3", lambda g: g[1] > g[2] and g[6] > g[10]),
        ("own-rows: true", lambda g: (g[6] == 2 or g[7] < 3) and (g[6] == 1 or g[10] < 3)),
        ("products: r1c1-r1c4 r2c1-r2c4 r3c1 r4c3 = 2304", lambda g: g[8] * g[14] == 4),
        ("no-threes: true", lambda g: all(g[a] + g[b] != 3 for a, b in BORDERS)),
        (
            "either: [{products: r1c1 = 2}, {peaks: r1c1-r1c3}]",
            lambda g: g[0] == 2 or (g[0] < g[1]) == (g[1] > g[2]),
        ),
    ],
)
def test_each_form_counts_the_right_grids_and_is_plain_data(plugin, rules, obeys):
    count = grader.count_solutions(under(rules), plugins=plugin, list=True, limit=300)
    assert sorted(count.grids) == sorted("".join(map(str, g)) for g in GRIDS if obeys(g))
    (puzzle,) = grader.read(under(rules))
    assert next(grader.read(grader.convert(puzzle).text)) == puzzle
    kinds.PLUGGED.clear()
    assert pickle.loads(pickle.dumps(puzzle)) == puzzle


def test_every_command_takes_it(cli, plugin, tmp_path):
    (file := tmp_path / "mine.yaml").write_text(PUZZLE)
    assert "needs --plugin" in cli("grade", file, "--format", "jsonl")[1]
    for command in "grade", "check", "hint", "count", "inspect", "convert", "draw":
        kinds.PLUGGED.clear()
        assert cli(command, file, "--plugin", plugin)[0] == 0, command
    page = tmp_path / "page.html"
    assert cli("explain", file, "--plugin", plugin, "--html", page)[0] == 0
    assert "A cage marked P: Its digits " in page.read_text(encoding="utf-8")
    assert "<multiply>" not in page.read_text(encoding="utf-8")


def test_worker_processes_grade_it(plugin, tmp_path):
    (file := tmp_path / "many.yaml").write_text("---\n".join([PUZZLE] * 6))
    _, out, _ = finished("grade", file, "--plugin", plugin, "--jobs", "2", "--format", "jsonl")
    assert [json.loads(line)["status"] for line in out.splitlines()] == ["solved"] * 6


LONG = (
    "format: 1\n"
    "givens: ..3..5.6.....1...25..9.6..185..6....4.7.3.5.6....9..241..6.2..56...7.....8.3..6..\n"
    "rules: {products: r1c1-r1c9 = VALUE}\n"
)


def test_a_clue_may_have_more_cells_than_can_be_tabulated(plugin):
    assert grader.grade(LONG.replace("VALUE", "362880"), plugins=plugin).status == "solved"
    wrong = next(grader.read(LONG.replace("VALUE", "362881")))
    assert first_two(Position.start(wrong)) == []


def test_a_long_clue_finds_its_plugin_in_a_process_that_lacks_it(plugin):
    (puzzle,) = grader.read(under("products: r1c1-r1c4 r2c1-r2c4 r3c1 r4c3 = 576"), plugins=plugin)
    plugins._tests.clear()
    ones = sum(grid[8] == grid[14] == 1 for grid in GRIDS)
    assert grader.count_solutions(pickle.loads(pickle.dumps(puzzle))).solutions == ones > 0


def test_a_fault_in_a_long_clue_is_named():
    faulty = grader.rule("products", over="cells")(lambda *own, value: 1 / (own[0] == 1) > 0)
    report = grader.grade(LONG.replace("VALUE", "1"), plugins=faulty)
    assert report.status == "failed"
    assert "the rule products" in report.error and "ZeroDivisionError" in report.error


def test_it_arrives_by_an_entry_point(plugin, monkeypatch):
    point = EntryPoint("mine", plugin.stem, kinds.ENTRY_POINT_GROUP)
    monkeypatch.syspath_prepend(plugin.parent)
    monkeypatch.setattr(
        "importlib.metadata.entry_points", lambda group: [point] * (group == point.group)
    )
    kinds._load_installed.cache_clear()
    assert grader.count_solutions(PUZZLE).solutions == 1


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("return 1 / (a - 2) > 0", "failed on the digits (2, 1): ZeroDivisionError"),
        ("a + b == 5", "it returned None, not True or False"),
        ("while True: pass", "was still running"),
        ("raise SystemExit", "SystemExit"),
    ],
)
def test_a_faulty_rule_is_named(tmp_path, monkeypatch, body, cause):
    monkeypatch.setattr(functions, "MAX_SECONDS", 0.05 if "while" in body else 60)
    code = f"import grader\n@grader.rule('bad')\ndef bad(a, b):\n    {body}\n"
    (path := tmp_path / "faulty.py").write_text(code)
    report = grader.grade(under("bad: r1c1 r1c2"), plugins=path)
    assert report.status == "unreadable"
    assert f"the rule bad, of the plugin {path}" in report.error
    assert cause in report.error


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("products: r1c1 r1c2", "expected something like"),
        ("odd-sums: r1c1 r1c2 = 3", "takes no number"),
        ("peaks: r1c1 r1c2", "has 2 cells but needs 3"),
        ("odd-sum: r1c1 r1c2", "did you mean 'odd-sums'"),
    ],
)
def test_a_clue_that_does_not_fit_its_rule_is_refused(plugin, rules, cause):
    assert cause in next(grader.read(under(rules), plugins=plugin)).cause


@pytest.mark.parametrize(
    ("declare", "cause"),
    [
        (lambda: grader.rule(len), "needs a key"),
        (lambda: grader.rule("mine", lengths=(2, 5))(lambda a, b, c: True), r"within \(3, 25"),
        (lambda: grader.rule("mine", propose=max)(lambda a, b: True), "propose only a value"),
        (lambda: grader.rule("cages"), "built-in rule"),
        (lambda: grader.rule("mine", over="lines"), "did you mean 'line'"),
        (lambda: grader.rule("mine", over="borders")(lambda a: True), "must take two digits"),
        (lambda: grader.rule("mine")(lambda a, *, total: True), "cannot be given"),
    ],
)
def test_a_wrong_declaration_is_refused(declare, cause):
    with pytest.raises(grader.GraderError, match=cause):
        declare()


def test_the_plugin_that_is_named_is_the_one_that_counts():
    low, high = grader.rule("mine")(lambda a: a < 2), grader.rule("mine")(lambda a: a > 2)
    counts = [
        grader.count_solutions(under("mine: r1c1"), plugins=own, limit=300)
        for own in (low, high, low)
    ]
    assert [count.solutions for count in counts] == [72, 144, 72]
    with pytest.raises(grader.GraderError, match="both declare mine"):
        grader.read("." * 16, plugins=[low, high])

import textwrap
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

import grader
from grader.base.errors import PluginError
from grader.solving import registry
from tests.support import ladder, random_minimal

PUZZLE, SOLUTION = random_minimal(0)


@pytest.fixture
def plugin(tmp_path):
    def write(body, declaration='"mine", rating=0.5'):
        path = tmp_path / "mine.py"
        head = f"import time\nfrom grader import strategy\n@strategy({declaration})\n"
        path.write_text(f"{head}def mine(grid):\n{textwrap.indent(body, '    ')}\n")
        return path

    return write


def test_a_plugin_takes_its_place_by_rating(plugin):
    techniques = list(ladder(plugins=[plugin("return []", '"mine", rating=4.25')]))
    place = [technique.name for technique in techniques].index("mine")
    assert techniques[place - 1].lowest_rating <= 4.25 <= techniques[place + 1].lowest_rating


def test_a_declared_function_is_a_plugin():
    @grader.strategy("lone", rating=0.5)
    def lone(grid):
        for cell in grid.cells:
            if len(digits := grid.candidates(cell)) == 1:
                yield grid.step(f"{cell} has one candidate.", place=[(cell, *digits)])

    report = grader.grade(PUZZLE, plugins=[lone])
    assert report.status == "solved"
    assert report.strategies["lone"] > 10


def test_a_module_in_the_current_folder_is_found(plugin, monkeypatch):
    monkeypatch.chdir(plugin("return []").parent)
    assert "mine" in [technique.name for technique in ladder(plugins=["mine"])]


FIRST = PUZZLE.givens.index(0)


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ("yield 1 / 0", "failed", "ZeroDivisionError: division by zero (mine.py, line 5)"),
        ("raise SystemExit(0)", "failed", "SystemExit"),
        ("yield grid.step('Nothing.')", "failed", "changes nothing"),
        ("yield 'r1c1'", "failed", "not a step"),
        ("return 5", "failed", "must `yield` its steps"),
        ("return grid.step('One.', remove=[(grid.cells[0], 1)])", "failed", "must `yield`"),
        ("yield grid.step('Bare.', remove=(grid.cells[0], 1))", "failed", "(cell, digit) pairs"),
        (
            f"yield grid.step('No.', remove=[({FIRST}, {SOLUTION[FIRST]})])",
            "failed",
            f"removed {SOLUTION[FIRST]} in r1c{FIRST + 1}, which is the true digit",
        ),
        (
            "for c in grid.cells: yield grid.step('No.', place=[(c, min(grid.candidates(c)))])",
            "failed",
            "where the true digit is",
        ),
        ("while True: pass", "timeout", "had not returned"),
        ("while True:\n try: time.sleep(0.1)\n except Exception: pass", "timeout", "had not"),
        ("time.sleep(3)", "timeout", "had not returned"),
    ],
)
@pytest.mark.parametrize("in_thread", [False, True])
def test_a_faulty_plugin_is_named_and_gives_no_wrong_grade(plugin, body, status, cause, in_thread):
    timeout = 1 if status == "timeout" else 60
    grade = partial(grader.grade, PUZZLE, plugins=[plugin(body)], timeout=timeout)
    with ThreadPoolExecutor() as pool:
        report = pool.submit(grade).result() if in_thread else grade()
    assert report.status == status
    assert "the strategy mine, of the plugin" in report.error
    assert cause in report.error
    assert report.hardest is None


@pytest.mark.parametrize(
    ("body", "declaration", "cause"),
    [
        ("return [", '"mine", rating=1', "SyntaxError"),
        ("return []", '"x-wing", rating=1', "takes the name 'x-wing' of a built-in"),
        ("return []", '"My Own", rating=1', "no strategy name"),
        ("return []", '"mine", rating=float("nan")', "must be a number"),
        ("return []", '"mine"', "needs a rating"),
    ],
)
def test_a_plugin_that_cannot_load_is_named(plugin, body, declaration, cause):
    with pytest.raises(PluginError, match=cause) as error:
        ladder(plugins=[plugin(body, declaration)])
    assert "mine.py" in str(error.value)


@pytest.mark.parametrize("name", ["no_such_module", "no/such.py", "json"])
def test_a_plugin_that_is_not_there_is_named(name):
    with pytest.raises(PluginError, match=name):
        ladder(plugins=[name])


def test_a_plugin_that_never_finishes_loading_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(registry, "MAX_SECONDS_TO_LOAD", 0.05)
    (path := tmp_path / "stuck.py").write_text("while True: pass")
    with pytest.raises(PluginError, match=r"stuck\.py failed to load: it was still running"):
        ladder(plugins=[path])


def test_a_plugin_is_loaded_and_stopped_with_no_thread_and_no_alarm(plugin, monkeypatch):
    monkeypatch.delattr("signal.setitimer", raising=False)
    monkeypatch.delattr("threading.Thread.start")
    report = grader.grade(PUZZLE, plugins=[plugin("while True: pass")], timeout=1)
    assert report.status == "timeout" and "had not returned" in report.error


@pytest.mark.parametrize(
    ("answer", "status"), [("board.lane_kinds[0]", "solved"), ("1 / 0", "failed")]
)
def test_a_plugins_singles_are_folded_and_guarded(tmp_path, answer, status):
    lines = [
        "from grader import strategy, toolkit",
        "@strategy('lone', rating=0.5)",
        "@toolkit.finds_singles(lambda board, truth, _: toolkit.Proof('Alone.', (truth,)))",
        f"def lone(board): return {{'': toolkit.SinglesIn(board.singles, {answer})}}",
    ]
    (path := tmp_path / "lone.py").write_text("\n".join(lines))
    told = grader.explain(PUZZLE, plugins=[path])
    assert told.status == status
    assert {s.is_single for s in told.steps if s.strategy == "lone"} == (
        {True} if told.grade else set()
    )

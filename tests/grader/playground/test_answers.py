"""The one function that both forms of the playground run."""

import json

import pytest

import grader
from grader.base.catalog import catalog_files
from grader.base.clock import OutOfTimeError
from grader.commands.generating import GenerateRequest
from grader.playground.answers import reply_to_page
from grader.playground.files import web_files
from tests.explained import CHAIN, POINTING

MENU = json.loads(web_files()["menu.json"])
SOLUTION = grader.grade(POINTING).solution


def ask(command, **body):
    return json.loads(reply_to_page(command, json.dumps(body)))


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("grade", {"scale": "se"}),
        ("grade", {"rules": ["diagonal"]}),
        ("check", {"up_to": "easy"}),
        ("explain", {"full": True, "without": "pointing"}),
        ("hint", {"level": 2}),
        ("hint", {"all": True, "only": ["pointing", "claiming"]}),
        ("why", {"candidate": "r1c2=3"}),
        ("inspect", {}),
    ],
)
def test_a_reply_is_the_librarys_record(command, options):
    entry = next(grader.read_text(POINTING))
    expected = getattr(grader, command)(puzzle=entry, **options).to_dict()
    assert ask(command, puzzle=POINTING, **options) == [200, expected]


def test_a_practice_position_can_be_sent_back():
    status, record = ask("practice", strategy="pointing", seed=1)
    assert status == 200 and record["candidates"]
    assert ask("hint", puzzle=record["game"])[1]["steps"][0]["strategy"] == "pointing"


def test_new_puzzles_are_the_librarys_and_can_be_sent_back():
    order = {"count": 2, "kind": "killer", "size": 6, "grade": "easy"}
    status, record = ask("generate", **order)
    assert (status, record["error"]) == (200, None)
    ours = grader.generate(**order, seed=record["seed"])
    for made, puzzle in zip(record["puzzles"], ours, strict=True):
        assert next(grader.read_text(made["game"])) == puzzle
        assert ask("grade", puzzle=made["game"])[1]["solution"] == made["solution"]


def test_an_order_that_cannot_be_finished_keeps_what_was_made(monkeypatch):
    def one_only(request):
        yield next(made(request))
        raise OutOfTimeError

    made = GenerateRequest.made
    monkeypatch.setattr(GenerateRequest, "made", one_only)
    status, record = ask("generate", count=3)
    assert (status, len(record["puzzles"])) == (200, 1) and "time ran out" in record["error"]


@pytest.mark.parametrize(
    ("command", "body", "status", "cause"),
    [
        ("generate", {"count": 51, "grade": "easy,hard"}, 400, "at most 100 puzzles"),
        ("generate", {"timeout": 61}, 400, "at most 60 seconds"),
        ("generate", {"scale": "README.md"}, 400, "unknown scale"),
        ("generate", {"clues": "17", "timeout": 0.01}, 422, "gave up"),
        ("picture", {"picture": "é"}, 400, "not in base 64"),
        ("picture", {"picture": "UkVBRE1FLm1k"}, 400, "not a PNG"),
    ],
)
def test_orders_and_pictures_have_their_limits(command, body, status, cause):
    answered, record = ask(command, **body)
    assert answered == status and cause in record["error"]


def test_a_variants_givens_can_be_replaced():
    text = MENU["variants"]["thermometers"]
    _, record = ask("read", puzzle=text, givens={"r1c1": 5})
    before, after = (next(grader.read_text(own)) for own in (text, record["game"]))
    assert (after.rules, str(after)) == (before.rules, "5" + "." * 80)


def test_a_players_position_is_checked_and_continued():
    right = int(SOLUTION[1])
    game = {"entries": {"r1c2": right % 9 + 1}, "marks": {"r2c1": [3, 7], "r2c2": []}}
    mistakes = ask("hint", puzzle=POINTING, **game)[1]["mistakes"]
    assert [(m["kind"], m["cell"]) for m in mistakes] == [
        ("wrong-entry", "r1c2"),
        ("erased-mark", "r2c1"),
    ]
    steps = ask("explain", puzzle=POINTING, entries={"r1c2": right}, from_here=True)[1]["steps"]
    assert sum(len(step["placements"]) for step in steps) == POINTING.count(".") - 1


def test_a_pasted_grid_of_candidates_is_a_game_and_a_sukaku_stays_clues():
    position = grader.check(CHAIN, up_to="easy").position
    _, game = ask("read", puzzle=position.pencil_marks, view=True)
    assert len(game["marks"]) == position.digits.count(0)
    cell, marks = next(iter(game["marks"].items()))
    hints = [ask("hint", puzzle=position.pencil_marks, marks={cell: [d]})[1] for d in marks]
    assert sum(not hint["mistakes"] for hint in hints) == 1

    pairs = ({int(d), int(d) % 9 + 1} if n else {int(d)} for n, d in enumerate(SOLUTION))
    sukaku = "".join(str(d) if d in pair else "." for pair in pairs for d in range(1, 10))
    status, hint = ask("hint", puzzle=sukaku, entries={}, marks={})
    assert (status, hint["status"]) == (200, "solved") and hint["steps"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"entries": {"r1c1": 4}}, "r1c1 holds a given"),
        ({"entries": {"r1c2": 10}}, "10 in r1c2 is not a digit"),
        ({"marks": {"r1c2": [-1]}}, "-1 in r1c2 is not a digit"),
        ({"marks": {"r10c1": [1]}}, "r10c1 is not on the board"),
        ({"timeout": 61}, "at most 60 seconds"),
        ({"timeout": 0}, "above 0"),
        ({"rules": "diagonl"}, "diagonal"),
        ({"only": "x-wng"}, "x-wing"),
        ({"puzzle": f"{POINTING}\n{CHAIN}"}, "several puzzles"),
    ],
)
def test_a_bad_request_names_its_cause(options, cause):
    status, record = ask("hint", **{"puzzle": POINTING} | options)
    assert status == 400 and cause in record["error"]


@pytest.mark.parametrize("command", ["read", "grade", "explain", "check", "hint", "inspect"])
def test_no_request_names_a_file(command, tmp_path):
    (path := tmp_path / "puzzle.txt").write_text(POINTING)
    for name in (str(path), str(tmp_path), "-", ""):
        status, record = ask(command, puzzle=name)
        assert (status, record["status"], record["puzzle"]) == (422, "unreadable", None)


def test_no_request_names_a_scale_file():
    status, record = ask("grade", puzzle=POINTING, scale=str(catalog_files("scales")["se"]))
    assert status == 400 and "scale" in record["error"]


def test_the_samples_are_what_they_are_called():
    assert {name: grader.grade(text).grade for name, text in MENU["classics"].items()} == {
        name: name for name in MENU["classics"]
    }
    for name, text in MENU["variants"].items():
        status, record = ask("read", puzzle=text, view=True)
        assert status == 200 and record["view"]["board"]["rules"], name


def test_a_puzzle_whose_givens_clash_can_still_be_shown():
    assert ask("read", puzzle="11" + "." * 79, view=True)[1]["view"]["board"]["givens"] == {
        "r1c1": 1,
        "r1c2": 1,
    }

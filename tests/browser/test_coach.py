"""The playground's coach, for each way of playing."""

import pytest

import grader
from tests.browser.playing import (
    SHORT_PHONE,
    SOLUTION,
    choose,
    expect,
    intercept,
    press,
    put,
    says,
    spot,
)
from tests.explained import CHAIN, POINTING

STUCK = str(grader.check(POINTING, up_to="easy").position)  # 3 must leave r1c2 and r1c3


def whole_hint(tab):
    for words in ("Look at", "Use "):
        press(tab, "h")
        says(tab, words)
    press(tab, "h")
    tab.wait_for_selector(".walk")


def test_notes_are_never_judged_and_marks_are(play):
    tab = play(STUCK)
    press(tab, "Shift+Digit3 k")
    expect(tab.locator(".advice")).to_have_text("No mistakes so far.")
    press(tab, "Delete c 3 s")
    says(tab, "The marks in r1c2 leave out its digit.")
    assert SOLUTION[1] not in tab.text_content(".advice")
    choose(tab, "They are notes")
    expect(tab.locator(".spoken")).to_have_text("r1c2 notes 3")
    press(tab, f"m Shift+Digit{SOLUTION[1]} k")
    choose(tab, "Mend it")
    expect(tab.locator(".spoken")).to_have_text("r1c2 marks 3 6 notes 3")


def test_pencilling_a_digit_that_the_cell_sees_says_where_it_is(play):
    tab = play(STUCK)
    press(tab, "Shift+Digit4")
    says(tab, "r1c2 sees the 4 in r1c1, so 4 is not pencilled there.")
    expect(tab.locator(".pencil")).to_have_count(0)


def test_with_digits_alone_a_hint_goes_on_to_a_digit_and_pencils_nothing(play):
    tab = play(STUCK)
    whole_hint(tab)
    expect(tab.locator(".words h2")).to_contain_text("pointing")
    expect(tab.locator(".board .badge, .board .pencil")).to_have_text(["3"] * 4)
    choose(tab, "Play it")
    expect(tab.locator(".filled, .pencil")).to_have_text(["6"])


def test_with_full_marks_a_hint_is_one_removal(play):
    tab = play(STUCK)
    press(tab, "m")
    whole_hint(tab)
    choose(tab, "Play it")
    expect(tab.locator(".spoken")).to_have_text("r1c2 marks 6")


def test_why_marks_its_candidate_folds_routine_and_ends_by_settling_it(play):
    tab = play()
    choose(tab, "Why?")
    tab.mouse.click(*spot(tab, "r4c1", 3))
    expect(tab.locator(".banner")).to_have_text("Is r4c1 3? No.")
    scenes = int(tab.inner_text(".count").split()[2])
    assert scenes < len(grader.why("r4c1=3", POINTING).steps) / 2
    for number in range(1, scenes + 1):
        expect(tab.locator(".count")).to_contain_text(f"{number} of")
        expect(tab.locator(".board .asked")).to_have_count(1)
        press(tab, "ArrowRight")
    expect(tab.locator(".result")).to_contain_text("3 from r4c1")


def test_the_solve_with_the_fewest_steps_is_offered(play):
    tab = play(CHAIN)
    press(tab, "s")
    choose(tab, "Fewest steps")
    tab.wait_for_url("**fewest=1")
    tab.reload()
    tab.get_by_role("button", name="Easiest steps").wait_for()
    press(tab, "ArrowRight")
    steps = grader.explain(CHAIN, fewest=True).steps
    expect(tab.locator(".count")).to_have_text(f"1 of {len(steps)}")


def test_practice_knows_a_partial_a_wrong_and_a_right_answer(play):
    tab = play()
    tab.evaluate("Math.random = () => 0")
    choose(tab, "Practise")
    tab.get_by_text("Fish, and other").click()
    tab.get_by_role("button", name="x-wing").click()
    says(tab, "Find the x-wing, and take out")
    exercise = next(grader.practice("x-wing", seed=0))
    (cell, digit), *others = goal = exercise.steps[0].eliminations
    true = grader.grade(exercise.game).solution[exercise.game.layout.cell_named(cell)]
    assert others
    press(tab, "k")
    says(tab, "0 of")
    put(tab, cell, true)
    says(tab, f"Not that one: the x-wing does not remove {true} from {cell}.")
    press(tab, f"z {digit}")
    says(tab, f"1 of {len(goal)}")
    tab.wait_for_url("**marks=*")
    tab.reload()
    says(tab, f"1 of {len(goal)}")
    says(tab, "Find the x-wing")
    press(tab, "Space")
    for other in others:  # digits in those cells hide the marks, but are no answer
        put(tab, other.cell, other.digit % 9 + 1)
    says(tab, "Not that one: the x-wing does not put")
    press(tab, "z " * len(others) + "Space")
    for other in others:
        put(tab, *other)
    says(tab, "Yes: that is the x-wing.")


def test_a_task_shared_by_release_2_is_still_judged(play):
    exercise = next(grader.practice("pointing", seed=0))
    game, gone = exercise.game, exercise.steps[0].eliminations
    cells = zip(game.layout.names, exercise.position.candidates, strict=True)
    marks = ["".join(str(d) for d in own if (cell, d) not in gone) for cell, own in cells]
    fields = {"entries": game.layout.written(game.entries), "marks": "-".join(marks)}
    tab = play(grader.convert(game, "yaml").text, fields | {"practice": "pointing"})
    says(tab, "Yes: that is the pointing.")


def test_on_a_short_phone_the_coach_has_five_lines(play):
    tab = play(**SHORT_PHONE)
    tab.wait_for_selector(".grade")
    lines = "e => e.clientHeight / parseFloat(getComputedStyle(e).lineHeight)"
    assert tab.locator(".advice").evaluate(lines) >= 5
    assert tab.evaluate("document.documentElement.scrollHeight") == 553


@pytest.mark.parametrize("event", ["chosen", "drop", "paste"])
def test_a_picture_is_seen_beside_its_reading_corrected_and_played(play, event):
    scenes = pytest.importorskip("benchmarks.scenes", reason="the pictures extra is not installed")
    shot = scenes.saved(scenes.screenshot(next(grader.read_text(POINTING))))
    tab = play(CHAIN)

    def misread(route):
        record = route.fetch().json()
        assert record["puzzle"] == POINTING
        record["view"]["board"]["givens"]["r1c4"] = 3
        route.fulfill(json=record | {"doubtful": ["r1c1", "r1c4"], "entries": {"r1c2": 6}})

    intercept(tab, "**/api/picture", misread)
    if event == "chosen":  # and too large to send as it is
        file = {"name": "a.png", "mimeType": "image/png", "buffer": shot + bytes(1_000_000)}
        tab.set_input_files("#chosen-file", file)
    else:
        tab.evaluate(GIVE_FILE, [event, list(shot)])
    expect(tab.locator(".picture img")).to_be_visible()
    expect(tab.locator(".doubtful")).to_have_count(2)
    choose(tab, "r1c1 is right")
    expect(tab.locator(".spoken")).to_have_text("r1c4 given 3 doubtful")
    press(tab, "8")
    expect(tab.locator(".doubtful")).to_have_count(0)
    choose(tab, "Done: play it")
    tab.wait_for_url(f"**#puzzle={POINTING}&entries=.6")


GIVE_FILE = """([type, bytes]) => {
  const data = new DataTransfer();
  data.items.add(new File([new Uint8Array(bytes)], "a.png", { type: "image/png" }));
  const Kind = type === "drop" ? DragEvent : ClipboardEvent;
  dispatchEvent(new Kind(type, { dataTransfer: data, clipboardData: data }));
}"""

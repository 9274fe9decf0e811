"""The playground in Chromium, from the server. test_site.py has its other form."""

from urllib.parse import urlencode

import pytest

import grader
from tests.explained import CHAIN, POINTING, TRIAL, X_WING
from tests.serving import ENDLESS, served

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed").expect

SOLUTION = grader.grade(POINTING).solution
PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="module")
def server():
    with served("--timeout", "600") as running:
        yield running


@pytest.fixture
def play(visit, server):
    def open_game(puzzle=POINTING, fields=None, **settings):
        address = f"{server.address}#{urlencode({'puzzle': puzzle} | (fields or {}))}"
        tab = visit(address, server.address, **settings)
        tab.wait_for_selector(".board")
        return tab

    return open_game


def press(tab, keys):
    for key in keys.split():
        tab.keyboard.press(key)


def choose(tab, name):
    tab.get_by_role("button", name=name, exact=True).click()


def spot(tab, cell, digit=5):
    """Where a pencil mark of a 9x9 is on the screen."""
    row, column = (int(n) - 1 for n in cell[1:].split("c"))
    point = [column * 100 + 20 + 30 * ((digit - 1) % 3), row * 100 + 20 + 30 * ((digit - 1) // 3)]
    script = "(b, p) => { const {x, y} = new DOMPoint(...p).matrixTransform(b.getScreenCTM());"
    return tab.locator(".board").evaluate(script + " return [x, y]; }", point)


def test_a_game_by_keyboard_alone(play):
    tab = play()
    cell, advice = tab.locator(".spoken"), tab.locator(".advice")
    expect(tab.locator("#grade")).to_contain_text("Medium 2.2 Hardest: pointing")
    press(tab, "Shift+Digit3 Space 6 Space")
    expect(cell).to_have_text("r1c2 marks 3 6")
    press(tab, "3 k")
    expect(advice).to_contain_text("The 3 in r1c2 is wrong.")
    press(tab, "Control+z")
    expect(cell).to_have_text("r1c2 marks 3 6")
    press(tab, "y 6 ArrowLeft 9")
    expect(cell).to_have_text("r1c1 given 4")
    press(tab, "h")
    expect(advice).to_contain_text("Look at")
    expect(advice).not_to_contain_text("Use")
    press(tab, "h")
    expect(advice).to_contain_text("Use hidden-single")
    press(tab, "h")
    expect(tab.locator(".result")).to_contain_text("So place")
    press(tab, "Enter")
    expect(tab.locator(".filled")).to_have_count(2)
    press(tab, "s")
    expect(tab.locator(".words h2")).to_have_text("Your position")
    press(tab, "End Shift+Tab Shift+Tab Escape")
    expect(tab.locator(".filled")).to_have_count(2)
    press(tab, "o")
    tab.keyboard.insert_text(CHAIN)
    press(tab, "Control+Enter")
    expect(tab.locator("#grade")).to_contain_text("Diabolical")


def test_a_game_survives_a_reload_and_can_be_shared(play, visit, server):
    tab = play()
    press(tab, "6 ArrowRight Shift+Digit9 Shift+Digit5")
    tab.wait_for_url("**marks=--59")
    choose(tab, "Dark theme")
    tab.reload()
    expect(tab.locator(".pencil")).to_have_text(["5", "9"])
    assert tab.evaluate("document.documentElement.style.colorScheme") == "dark"
    choose(tab, "Share")
    friend = visit(tab.input_value("#with-position"), server.address)
    expect(friend.locator(".filled, .pencil")).to_have_text(["6", "5", "9"])
    press(tab, "Escape z")
    expect(tab.locator(".pencil")).to_have_text(["9"])
    tab.wait_for_url("**marks=--9")
    tab.goto(server.address)
    expect(tab.locator(".filled, .pencil")).to_have_text(["6", "9"])


def test_an_erased_mark_is_found_and_mended(play):
    tab = play()
    press(tab, f"m Shift+Digit{SOLUTION[1]} k")
    expect(tab.locator(".advice")).to_contain_text("r1c2 has lost a pencil mark")
    choose(tab, "Mend it")
    choose(tab, "Check")
    expect(tab.locator(".advice")).to_have_text("No mistakes so far.")


def test_a_click_on_a_candidate_asks_why(play):
    tab = play()
    choose(tab, "Why?")
    tab.mouse.click(*spot(tab, "r1c2", 3))
    expect(tab.locator(".banner")).to_contain_text("Is r1c2 3? No")
    choose(tab, "Play it")
    assert "3" not in tab.text_content(".spoken") and tab.locator(".pencil").count()


def test_the_rest_of_the_solve_has_an_address_and_can_be_taken_up(play):
    tab = play(fields={"step": 3})
    expect(tab.locator(".count")).to_contain_text("3 of")
    press(tab, "End")
    choose(tab, "Play from here")
    expect(tab.locator(".advice")).to_have_text("Solved. Well done!")
    assert "".join(tab.locator(".digit").all_text_contents()) == SOLUTION


def test_practice_gives_the_lesson_and_knows_the_answer(play):
    tab = play()
    tab.evaluate("Math.random = () => 0")
    choose(tab, "Practise")
    choose(tab, "pointing")
    expect(tab.locator(".advice")).to_contain_text("Find the pointing")
    expect(tab.get_by_role("button", name="Pencil")).to_have_attribute("aria-pressed", "true")
    assert len(tab.locator(".advice p").nth(1).inner_text()) > 40
    for cell, digit in next(grader.practice("pointing", seed=0)).steps[0].eliminations:
        tab.mouse.click(*spot(tab, cell))
        press(tab, str(digit))
    expect(tab.locator(".praise")).to_contain_text("Yes")


def test_a_puzzle_is_typed_into_an_empty_grid(play):
    tab = play()
    choose(tab, "Open")
    choose(tab, "Type it into an empty grid")
    expect(tab.locator(".given")).to_have_count(0)
    tab.keyboard.type(X_WING[:2] + "7")
    press(tab, "Backspace")
    tab.keyboard.type(X_WING[2:-1] + "9")
    choose(tab, "Done: play it")
    choose(tab, "Edit the givens")
    expect(tab.locator(".given")).to_have_count(0)
    tab.mouse.click(*spot(tab, "r9c9"))
    press(tab, f"{X_WING[-1]} {X_WING[-1]}")
    choose(tab, "Done: play it")
    tab.wait_for_url(f"**#puzzle={X_WING}")


def test_bad_input_shows_its_cause_in_place_and_text_stays_text(play):
    tab, markup = play(), "<img src=x onerror=console.error(1)>"
    choose(tab, "Open")
    tab.fill("#text", POINTING[:-1])
    choose(tab, "Play it")
    expect(tab.locator("#cause")).to_contain_text("80")
    assert tab.input_value("#text") == POINTING[:-1]
    tab.fill("#text", f"format: 1\ntitle: {markup}\ngivens: '44{POINTING[2:]}'")
    choose(tab, "Play it")
    expect(tab.locator("h1")).to_have_text(markup)
    expect(tab.locator("#grade")).to_contain_text("r1c2")


def test_a_long_solve_can_be_cancelled_and_play_goes_on(play):
    tab = play(ENDLESS)
    press(tab, "s p")
    expect(tab.locator(".filled")).to_have_text("P")  # on this grid a letter is a digit
    with tab.expect_event("requestfailed", lambda request: request.url.endswith("grade")):
        tab.locator("#grade").get_by_text("Cancel").click()
    expect(tab.locator("#grade")).to_contain_text("Not graded")


def test_it_is_played_by_touch_on_a_phone(play):
    tab = play(**PHONE)
    tab.touchscreen.tap(*spot(tab, "r1c3"))
    tab.locator(".pad").get_by_text("9").tap()
    expect(tab.locator(".spoken")).to_have_text("r1c3 9")
    for size in ({"width": 390, "height": 720}, {"width": 844, "height": 390}):
        tab.set_viewport_size(size)
        for part in tab.locator(".board, .pad, .tools, .advice").all():
            expect(part).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("settings", [{}, PHONE | {"color_scheme": "dark"}], ids=["desk", "phone"])
def test_it_has_no_barriers(play, barriers, settings):
    tab = play(TRIAL, **settings)
    press(tab, "5 k")
    tab.wait_for_selector(".grade")
    tab.wait_for_selector(".advice .trouble")
    found = barriers(tab)
    press(tab, "z s")
    tab.click(".skip")
    found += barriers(tab)
    for dialog in ("Open", "Practise", "Share"):
        choose(tab, dialog)
        found += barriers(tab)
        choose(tab, "Close")
    assert found == []

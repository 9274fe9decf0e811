"""The playground in Chromium, from the server. test_site.py has its other form."""

import json
import time

import pytest

import grader
from tests.browser.playing import (
    BUSY_BACK,
    PHONE,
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
from tests.explained import CHAIN, POINTING, TRIAL, X_WING
from tests.serving import ENDLESS, ROOT


def test_a_game_by_keyboard_alone(play):
    tab = play()
    cell, advice = tab.locator(".spoken"), tab.locator(".advice")
    expect(tab.locator("#grade")).to_contain_text("Medium 2.2 Hardest: pointing")
    press(tab, "Shift+Digit3 Space 6 Space Control+Digit6")
    expect(cell).to_have_text("r1c2 marks 6 notes 3 6")
    press(tab, "3 k")
    expect(advice).to_contain_text("The 3 in r1c2 is wrong.")
    press(tab, "Control+z")
    expect(cell).to_have_text("r1c2 marks 6 notes 3 6")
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
    tab.wait_for_url("**notes=--59")
    choose(tab, "Dark theme")
    tab.reload()
    expect(tab.locator(".pencil")).to_have_text(["5", "9"])
    assert tab.evaluate("document.documentElement.style.colorScheme") == "dark"
    choose(tab, "Share")
    friend = visit(tab.input_value("#with-position"), server.address)
    expect(friend.locator(".filled, .pencil")).to_have_text(["6", "5", "9"])
    press(tab, "Escape z")
    expect(tab.locator(".pencil")).to_have_text(["9"])
    tab.wait_for_url("**notes=--9")
    tab.goto(server.address)
    expect(tab.locator(".filled, .pencil")).to_have_text(["6", "9"])


def test_each_game_keeps_its_own_moves(play):
    tab = play()
    press(tab, "6 ArrowRight 9 o")
    choose(tab, "Easy")
    expect(tab.locator("#grade")).to_contain_text("Easy")
    press(tab, "1")
    tab.go_back()
    expect(tab.locator(".filled")).to_have_text(["6", "9"])
    press(tab, "z")
    expect(tab.locator(".filled")).to_have_text(["6"])
    tab.reload()
    expect(tab.locator(".filled")).to_have_text(["6"])
    press(tab, "y o")
    expect(tab.locator("#games button")).to_contain_text(["to go", "Easy"])
    tab.locator("#games button").last.click()
    expect(tab.locator(".filled")).to_have_text(["1"])


def test_back_and_forward_straight_after_quick_moves_lose_none(play):
    tab = play()
    press(tab, "6 ArrowRight 9 o")
    choose(tab, "Easy")
    expect(tab.locator("#grade")).to_contain_text("Easy")
    for keys, kept in {"21": "1", "43": "13", "65": "135"}.items():
        tab.evaluate(BUSY_BACK, keys)
        expect(tab.locator(".filled")).to_have_text(["6", "9"])
        tab.go_forward()
        expect(tab.locator(".filled")).to_have_text(list(kept))


def test_a_move_made_while_back_is_loading_stays_in_its_own_game(play):
    tab, is_slow = play(), False
    intercept(tab, "**/api/read", lambda route: is_slow or route.continue_())
    press(tab, "6 o")
    choose(tab, "Easy")
    expect(tab.locator("#grade")).to_contain_text("Easy")
    is_slow = True
    with tab.expect_request("**/api/read"):
        tab.go_back()
    press(tab, "1")
    is_slow = False
    tab.reload()
    expect(tab.locator(".filled")).to_have_text(["6"])
    tab.go_forward()
    expect(tab.locator(".filled")).to_have_text(["1"])


def test_after_a_mistyped_address_the_game_goes_on_and_survives_a_reload(play, server):
    tab = play()
    tab.goto(f"{server.address}#puzzle={POINTING[:-1]}")
    expect(tab.locator("#cause")).to_contain_text("80")
    choose(tab, "Close")
    press(tab, "6")
    tab.reload()
    expect(tab.locator(".filled")).to_have_text(["6"])


@pytest.mark.parametrize("delay", [0, 0.5], ids=["quick-server", "slow-server"])
def test_a_reload_straight_after_quick_moves_loses_none(play, server, delay):
    tab = play()
    intercept(tab, server.address, lambda route: time.sleep(delay) or route.continue_())
    press(tab, "6 ArrowRight 9")
    tab.wait_for_url("**entries=.69")
    with tab.expect_event("load"):
        tab.evaluate("""async () => {
            await new Promise((resolve) => setTimeout(resolve, 200)); // so the first is written
            for (const key of "zzyy")
                document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
            location.reload();
        }""")
    expect(tab.locator(".filled")).to_have_text(["6", "9"])


def test_a_shared_link_opens_as_text_and_loses_no_game(play):
    tab = play()
    press(tab, "6 o")
    tab.fill("#text", f" https://example.org/sudoku/#puzzle={POINTING}&entries=..9&notes=-3\n")
    choose(tab, "Play it")
    expect(tab.locator(".filled, .note")).to_have_text(["9", "3"])
    press(tab, "z")
    expect(tab.locator(".filled, .note")).to_have_text(["6"])


def test_undo_does_not_wipe_a_game_that_came_by_link(play):
    tab = play(fields={"entries": ".69"})
    press(tab, "z")
    expect(tab.locator(".filled")).to_have_text(["6", "9"])


# As release 2.0.0 wrote them, after 6 in r1c2 and then 9 and 5 pencilled in r1c3.
OLD_ADDRESS = f"#puzzle={POINTING}&entries=.6&marks=--59"
OLD_PAST = [
    {"entries": {}, "marks": {}},
    {"entries": {"r1c2": 6}, "marks": {}},
    {"entries": {"r1c2": 6}, "marks": {"r1c3": [9]}},
]


@pytest.mark.parametrize("first", ["", f"#puzzle={CHAIN}"], ids=["at-once", "after-another"])
def test_a_game_saved_by_release_2_opens_whole(visit, server, first):
    kept = {"game": {"address": OLD_ADDRESS, "past": OLD_PAST}, "theme": "dark"}
    items = [{"name": f"sudoku-grader {key}", "value": json.dumps(kept[key])} for key in kept]
    storage = {"origins": [{"origin": server.address.rstrip("/"), "localStorage": items}]}
    tab = visit(server.address + first, server.address, storage_state=storage)
    tab.wait_for_selector(".board")
    if first:
        press(tab, "5 o")
        tab.locator("#games button").last.click()
    expect(tab.locator(".filled, .mark")).to_have_text(["6", "5", "9"])
    assert tab.evaluate("document.documentElement.style.colorScheme") == "dark"
    for shown in (["6", "9"], ["6"], []):
        press(tab, "z")
        expect(tab.locator(".filled, .mark")).to_have_text(shown)
    press(tab, "Shift+Digit3 k")
    says(tab, "No mistakes")


def test_a_game_saved_by_release_3_opens_whole(visit, server):
    kept = json.loads((ROOT / "tests" / "stored" / "3.0.0" / "playground.json").read_text())
    storage = {"origins": [{"origin": server.address.rstrip("/"), "localStorage": kept}]}
    tab = visit(server.address, server.address, storage_state=storage)
    expect(tab.locator(".filled")).to_have_text(["6"])
    tab.wait_for_url("**entries=.6&marks=--59&notes=-------7")
    press(tab, "y")
    expect(tab.locator(".filled")).to_have_text(["6", "3"])
    press(tab, "z z z z z")
    expect(tab.locator(".filled, .mark, .note")).to_have_count(0)


def test_the_addresses_of_release_2_open_whole(visit, server):
    tab = visit(f"{server.address}{OLD_ADDRESS}&step=2", server.address)
    expect(tab.locator(".count")).to_contain_text("2 of")
    press(tab, "Escape")
    expect(tab.locator(".filled, .mark")).to_have_text(["6", "5", "9"])
    tab.wait_for_url(f"**{OLD_ADDRESS}")
    tab.goto(f"{server.address}#puzzle={'.' * 81}&rules=diagonal&typing=1&entries=4..8")
    expect(tab.locator(".given")).to_have_text(["4", "8"])
    choose(tab, "Done: play it")
    says(tab, "diagonal")
    expect(tab.locator(".given")).to_have_text(["4", "8"])


def test_the_rest_of_the_solve_has_an_address_and_can_be_taken_up(play):
    tab = play(fields={"step": 3})
    expect(tab.locator(".count")).to_contain_text("3 of")
    press(tab, "End")
    choose(tab, "Play from here")
    says(tab, "Solved. Well done!")
    assert "".join(tab.locator(".digit").all_text_contents()) == SOLUTION
    tab.wait_for_url(lambda address: "step" not in address)
    tab.reload()
    says(tab, "Solved. Well done!")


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
    says(tab, "Choose a cell")
    tab.mouse.click(*spot(tab, "r9c9"))
    press(tab, f"{X_WING[-1]} {X_WING[-1]}")
    choose(tab, "Done: play it")
    tab.wait_for_url(f"**#puzzle={X_WING}")


def test_a_miscopied_puzzle_with_one_solution_is_edited_and_the_game_kept(play):
    tab = play(POINTING[:2] + "9" + POINTING[3:], {"entries": ".6", "notes": "----5"})
    tab.wait_for_selector(".grade")
    choose(tab, "Edit the givens")
    says(tab, "Choose a cell")
    put(tab, "r1c3", "Delete")
    choose(tab, "Done: play it")
    tab.wait_for_url(f"**#puzzle={POINTING}&entries=.6&notes=----5")


@pytest.mark.parametrize(
    ("puzzle", "rules"),
    [("44" + POINTING[2:], ""), ("1" + "." * 79 + "1", "diagonal"), ("43" + POINTING[2:], "")],
    ids=["in-a-row", "by-a-rule", "further-on"],
)
def test_givens_that_clash_are_marked(play, puzzle, rules):
    tab = play(puzzle, {"rules": rules})
    clash = grader.check(puzzle, rules=rules).clash
    assert len(clash) > 1
    tab.wait_for_selector(".of-wrong")
    for cell in clash[0], clash[-1]:
        tab.mouse.click(*spot(tab, cell))
        expect(tab.locator(".spoken")).to_contain_text("wrong")


def test_a_proxys_error_page_is_told_in_plain_words(play):
    tab = play()
    intercept(tab, "**/api/hint", lambda route: route.fulfill(status=502, body="<h1>Oops</h1>"))
    press(tab, "h")
    says(tab, "could not be reached: a web page came back (502")


def test_space_still_changes_the_mode_after_a_click_on_a_button(play):
    tab = play()
    for clicks in (["Erase"], ["Check"], ["Dark theme"], ["Share", "Close"]):
        for name in clicks:
            choose(tab, name)
        for mode in ("notes", "digit"):
            press(tab, "Space")
            expect(tab.locator(".pad")).to_have_attribute("data-mode", mode)


def test_a_new_puzzle_is_made_to_order(play):
    tab = play()
    tab.evaluate("Math.random = () => 0")
    choose(tab, "New")
    for name, value in {"Kind": "killer", "Mixed with": "diagonal", "Grid": "6"}.items():
        tab.get_by_role("combobox", name=name).select_option(value)
    choose(tab, "Make it")
    expect(tab.locator(".pad button")).to_have_count(6)
    expect(tab.locator("#grade")).to_contain_text("Easy")
    says(tab, "cage")
    says(tab, "diagonal")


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
    for size in (PHONE["viewport"], SHORT_PHONE["viewport"], {"width": 844, "height": 390}):
        tab.set_viewport_size(size)
        for part in tab.locator(".board, .pad, .toolbar, .advice").all():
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
    for dialog in ("New", "Open", "Practise", "Share"):
        choose(tab, dialog)
        found += barriers(tab)
        choose(tab, "Close")
    assert found == []

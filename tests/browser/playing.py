"""Driving the playground."""

import pytest

import grader
from tests.explained import POINTING

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed").expect

SOLUTION = grader.grade(POINTING).solution
PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
SHORT_PHONE = PHONE | {"viewport": {"width": 375, "height": 553}}

# Quick moves and then Back, on a machine so busy that the address is still to be written.
BUSY_BACK = """(keys) => new Promise((resolve) => {
  addEventListener("hashchange", () => resolve(), { once: true });
  for (const key of keys)
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  history.back();
  for (const start = Date.now(); Date.now() - start < 300; );
})"""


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


def put(tab, cell, keys):
    tab.mouse.click(*spot(tab, cell))
    press(tab, str(keys))


def says(tab, words):
    expect(tab.locator(".advice")).to_contain_text(words)


def intercept(tab, address, answer):
    """Chromium may let a request by just after it is told to stop them, but not on a new page."""
    tab.route(address, answer)
    tab.reload()
    tab.wait_for_selector(".board")

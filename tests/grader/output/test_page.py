"""The page, in a real browser that is given no network."""

import shutil

import pytest
from attrs import evolve

from grader import Unreadable, strategy
from grader.library.explaining import explain
from grader.output.page import page
from tests.explained import CHAIN, POINTING, X_WING, sample
from tests.support import classic, random_minimal

# What the board shows, read from the places of its texts.
SHOWN = """() => {
  const board = document.querySelector(".shown .view .board");
  const read = (selector) => [...board.querySelectorAll(selector)].map((element) => {
    const at = element.transform.baseVal[0]?.matrix;
    const [x, y] = at ? [at.e, at.f] : [element.x.baseVal[0].value, element.y.baseVal[0].value];
    return `${element.textContent}r${Math.ceil(y / 100)}c${Math.ceil(x / 100)}`;
  }).sort();
  return {
    digits: read(".digit"),
    placements: read(".placements"),
    eliminations: read(".eliminations"),
    links: ["strong", "weak"].map((kind) => board.querySelectorAll(`.link.${kind}`).length),
    result: document.querySelector(".shown .current .result")?.textContent,
  };
}"""
# Presses the key through the whole path, in one call for speed.
WALK = f"""(count) => Array.from({{length: count}}, () => {{
  dispatchEvent(new KeyboardEvent("keydown", {{key: "ArrowRight"}}));
  return ({SHOWN})();
}})"""


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    chromium = shutil.which("chromium")
    if not chromium:
        pytest.skip("there is no chromium on the PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(
            executable_path=chromium, args=["--disable-background-networking"]
        )


@pytest.fixture
def opened(browser, tmp_path):
    """Opens a page. It must log no error, and ask for nothing but itself."""
    context, errors, requests = browser.new_context(offline=True), [], []
    path = tmp_path / "page.html"

    def open_page(*explanations):
        path.write_text(page(explanations), encoding="utf-8")
        tab = context.new_page()
        tab.on("console", lambda message: errors.append(message.text))
        tab.on("pageerror", errors.append)
        tab.on("request", lambda request: requests.append(request.url))
        tab.goto(path.as_uri())
        return tab

    yield open_page
    context.close()
    assert not errors and set(requests) == {path.as_uri()}


def texts(marks):
    return sorted(f"{digit}{cell}" for cell, digit in marks if digit)


def digits(position):
    return texts(zip(position.puzzle.layout.names, position.digits, strict=True))


@pytest.mark.parametrize(
    ("puzzle", "feature"),
    [
        (X_WING, ".entry b:text-is('x-wing')"),
        (CHAIN, ".notation"),
        ("killer", ".cage"),
        ("samurai", ".large"),
        ("miracle", ".start p:has-text('knight')"),
    ],
    ids=["x-wing", "chain", "killer", "samurai", "miracle"],
)
def test_every_step_is_drawn_as_its_data_says(opened, puzzle, feature):
    explanation = explain(sample(puzzle) if puzzle.isalpha() else puzzle)
    tab = opened(explanation)
    assert tab.locator(feature).count()
    *frames, last = tab.evaluate(WALK, len(explanation.steps) + 1)
    for step, shown in zip(explanation.steps, frames, strict=True):
        strong = [link.strong for link in step.links]
        assert shown == {
            "digits": digits(step.before),
            "placements": texts(step.placements),
            "eliminations": texts(step.eliminations),
            "links": [strong.count(True), strong.count(False)],
            "result": step.result,
        }
    assert last["digits"] == digits(explanation.position) and explanation.status == "solved"


def test_buttons_keys_the_list_and_the_strip_all_move(opened):
    steps = explain(CHAIN).steps
    keys = [number for number, step in enumerate(steps, 1) if not step.is_single]
    tab = opened(explain(CHAIN))
    assert tab.locator(".previous").is_disabled()
    for action, target, number in [
        (tab.click, ".next", 1),
        (tab.keyboard.press, "ArrowRight", 2),
        (tab.click, ".previous", 1),
        (tab.click, ".skip", keys[0]),
        (tab.keyboard.press, "Shift+ArrowRight", keys[1]),
        (tab.keyboard.press, "ArrowLeft", keys[1] - 1),
        (tab.click, ".entry.key >> nth=-1", keys[-1]),
        (tab.click, ".strip i >> nth=2", 3),
    ]:
        action(target)
        assert tab.inner_text(".count") == f"{number} of {len(steps)}"
    tab.keyboard.press("End")
    assert tab.locator(".next").is_disabled()


def test_it_fits_a_phone_and_prints_a_board_for_each_key_step(opened):
    explanation = explain(CHAIN)
    tab = opened(explanation)
    tab.set_viewport_size({"width": 340, "height": 640})
    tab.click(".skip")
    assert tab.evaluate("document.documentElement.scrollWidth") <= 340
    tab.emulate_media(media="print")
    tab.wait_for_selector(".end .board")
    key_steps = sum(not step.is_single for step in explanation.steps)
    assert tab.locator(".board:visible").count() == key_steps + 2


def test_titles_and_a_plugins_words_stay_text(opened):
    markup = "</title></script><script>console.error(1)</script><img src=x>"

    @strategy("chatty", rating=0.5)
    def chatty(grid):
        for cell in grid.cells[:1]:
            yield grid.step(markup, place=[(cell, random_minimal(8)[1][cell])], cells=[cell])

    tab = opened(explain(classic(POINTING, id=markup), plugins=[chatty], full=True))
    tab.click(".next")
    assert tab.inner_text("h1") == markup and markup in tab.title()
    assert markup in tab.inner_text(".current")
    assert tab.locator(".view .placements").count() == tab.locator(".view .of-cells").count() == 1


def test_several_puzzles_share_a_page_whatever_their_status(opened):
    many = explain("." * 81)
    clash = explain(evolve(classic("11" + "." * 79), id="Oops"))
    tab = opened(explain(Unreadable("80 cells")), many, clash, explain(POINTING))
    assert "80 cells" in tab.inner_text(".shown")
    tab.keyboard.press("ArrowRight")
    tab.select_option("select", index=1)
    tab.keyboard.press("End")
    assert tab.evaluate(SHOWN)["digits"] == texts(
        zip(many.position.puzzle.layout.names, many.two_solutions[1], strict=True)
    )
    tab.select_option("select", label="Oops: no-solution")
    tab.click(".shown .next")
    assert tab.get_attribute(".shown .of-cells", "d").count("M") == 2

"""The page, in a real browser that is given no network."""

import random

import pytest
from attrs import evolve

from grader import Unreadable, hint, read, strategy
from grader.base.catalog import catalog_files
from grader.commands.explaining import explain
from grader.output.page import page
from grader.reports.explaining import explain_entry
from grader.solving.ladder import read_settings
from tests.browser.playing import BUSY_BACK
from tests.explained import CHAIN, POINTING, TRIAL, X_WING, sample
from tests.support import classic, random_minimal

# What the board shows, read from the places of its texts.
SHOWN = """() => {
  const board = document.querySelector(".board");
  const read = (selector) => [...board.querySelectorAll(selector)].map((element) => {
    const at = element.transform.baseVal[0]?.matrix;
    const [x, y] = at ? [at.e, at.f] : [element.x.baseVal[0].value, element.y.baseVal[0].value];
    return `${element.textContent}r${Math.ceil(y / 100)}c${Math.ceil(x / 100)}`;
  }).sort();
  return {
    digits: read(".digit"),
    placements: read(".badge.placements"),
    eliminations: read(".eliminations"),
    links: ["strong", "weak"].map((kind) => board.querySelectorAll(`.link.${kind}`).length),
    result: document.querySelector(".result")?.textContent,
  };
}"""
# Presses the key through the whole path, in one call for speed.
WALK = f"""(count) => Array.from({{length: count}}, () => {{
  dispatchEvent(new KeyboardEvent("keydown", {{key: "ArrowRight"}}));
  return ({SHOWN})();
}})"""


# For each arrow of each step: whether it stays on a 9x9 board with its head on top, and the
# candidate that is nearest to its head.
HEADS = """(steps) => steps.map((step) => {
  location.hash = `step=${step}`;
  dispatchEvent(new Event("popstate"));
  const board = document.querySelector(".board");
  const marks = [...board.querySelectorAll(".pencil, .badge")].map((mark) => {
    const at = mark.transform.baseVal[0]?.matrix;
    const [x, y] = at ? [at.e, at.f] : [mark.x.baseVal[0].value, mark.y.baseVal[0].value];
    return {x, y, name: `${mark.textContent}r${Math.ceil(y / 100)}c${Math.ceil(x / 100)}`};
  });
  return [...board.querySelectorAll(".head")].map((head, n) => {
    const isOnBoard = [head, board.querySelectorAll(".link")[n]].every((part) => {
      const box = part.getBBox();
      return Math.min(box.x, box.y) >= 0 && Math.max(box.x + box.width, box.y + box.height) <= 900;
    });
    const [x, y] = ["x", "y"].map((axis) => [...head.points].reduce((s, p) => s + p[axis] / 3, 0));
    const away = (mark) => Math.hypot(mark.x - x, mark.y - y);
    const spot = new DOMPoint(x, y).matrixTransform(board.getScreenCTM());
    const isOnTop = document.elementFromPoint(spot.x, spot.y).matches(".head");
    return [isOnTop && isOnBoard, marks.reduce((a, b) => (away(a) < away(b) ? a : b)).name];
  });
})"""
# Goes down through the lines of an argument, and tells what is shown at each.
LINES = """(count) => Array.from({length: count}, () => {
  dispatchEvent(new KeyboardEvent("keydown", {key: "ArrowDown"}));
  const board = document.querySelector(".board");
  const [line, words] = [".walked [aria-current] .line", ".argument"].map(
    (selector) => document.querySelector(selector));
  const [top, first] = [line, words].map((own) => own.getBoundingClientRect().top);
  return {
    text: line.textContent,
    isInSight: top >= first - 1 && top + 15 < first + words.clientHeight,
    links: board.querySelectorAll(".link").length,
    supposed: [...board.querySelectorAll(".supposed")].map((digit) => {
      const [row, column] = [digit.y, digit.x].map((at) => Math.ceil(at.baseVal[0].value / 100));
      return `${digit.textContent}r${row}c${column}`;
    }),
    clash: board.querySelector(".of-clash")?.getAttribute("d").match(/M/g).length ?? 0,
  };
})"""
IN_SIGHT = """(elements) => elements.length > 0 && elements.every((element) => {
  const {left, top, right, bottom} = element.getBoundingClientRect();
  const frame = (element.parentNode.closest(".view") ?? document.body).getBoundingClientRect();
  return left >= Math.max(0, frame.left) - 1 && right <= Math.min(innerWidth, frame.right) + 1
    && top >= Math.max(0, frame.top) - 1 && bottom <= Math.min(innerHeight, frame.bottom) + 1;
})"""
LINKED = ".5..8....7..6..2...6..5.8.7..432...5.........5...184..9.1.7..3...3..4..2....3..4."
XY_WING = ".4...1...9......3..87...96.....96...7.6.3.1.2...27.....94...87..2......3...5...1."


@pytest.fixture
def opened(visit, tmp_path):
    """Opens a page, which is given no network."""

    def open_page(*explanations, size=(1280, 800), at="", **settings):
        (path := tmp_path / "page.html").write_text(page(explanations), encoding="utf-8")
        viewport = dict(zip(("width", "height"), size, strict=True))
        return visit(path.as_uri() + at, path.as_uri(), offline=True, viewport=viewport, **settings)

    return open_page


def in_sight(tab, selector):
    return tab.locator(selector).evaluate_all(IN_SIGHT)


def numbers_of(explanation, is_wanted):
    return [number for number, step in enumerate(explanation.steps, 1) if is_wanted(step)]


def links_at_a_glance(step):
    links = list({link[:2]: link for link in step.links}.values())
    return links if len(links) <= 24 or not step.walk else []


def texts(marks):
    return sorted(f"{digit}{cell}" for cell, digit in marks if digit)


def digits(position):
    return texts(zip(position.puzzle.layout.names, position.digits, strict=True))


@pytest.mark.parametrize(
    ("puzzle", "feature"),
    [
        (X_WING, ".entry b:text-is('x-wing')"),
        (CHAIN, ".strip .key"),
        ("killer", ".cage"),
        ("samurai", ".large"),
        ("miracle", ".rules li:has-text('knight')"),
    ],
    ids=["x-wing", "chain", "killer", "samurai", "miracle"],
)
def test_every_step_is_drawn_as_its_data_says(opened, puzzle, feature):
    explanation = explain(sample(puzzle) if puzzle.isalpha() else puzzle)
    tab = opened(explanation)
    assert tab.locator(feature).count()
    *frames, last = tab.evaluate(WALK, len(explanation.steps) + 1)
    for step, shown in zip(explanation.steps, frames, strict=True):
        strong = [link.strong for link in links_at_a_glance(step)]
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
    keys = [number for number, step in enumerate(steps, 1) if not step.is_routine]
    tab = opened(explain(CHAIN))
    assert tab.locator(".previous").is_disabled()
    for action, target, number in [
        (tab.click, ".next", 1),
        (tab.keyboard.press, "ArrowRight", 2),
        (tab.click, ".previous", 1),
        (tab.click, ".skip", keys[0]),
        (tab.keyboard.press, "Shift+ArrowRight", keys[1]),
        (tab.keyboard.press, "ArrowLeft", keys[1] - 1),
        (tab.click, ".entry:is(.key, .beyond) >> nth=-1", keys[-1]),
        (tab.click, ".strip i >> nth=2", 3),
    ]:
        action(target)
        assert tab.inner_text(".count") == f"{number} of {len(steps)}"
    tab.keyboard.press("End")
    assert tab.locator(".next").is_disabled()


def test_every_arrow_stays_on_the_board_and_ends_nearest_its_own_candidate(opened):
    puzzles = [
        LINKED,
        XY_WING,
        CHAIN,
        TRIAL,
        *list(read(catalog_files("puzzles")["classics"]))[-8:],
    ]
    explanations, seen = [explain(puzzle, full=True) for puzzle in puzzles], 0
    for explanation in explanations:
        numbers = numbers_of(explanation, links_at_a_glance)[:12]
        tab = opened(explanation)
        for number, heads in zip(numbers, tab.evaluate(HEADS, numbers), strict=True):
            ends = [link.end for link in links_at_a_glance(explanation.steps[number - 1])]
            assert len(heads) == len(ends)
            for (is_on_top, nearest), end in zip(heads, ends, strict=True):
                assert is_on_top and nearest in texts(end), (explanation.puzzle, number)
            seen += len(heads)
        tab.close()
    assert seen > 200


@pytest.mark.parametrize("size", [(390, 720), (844, 390), (320, 568), (1280, 800)], ids=str)
def test_the_board_the_words_and_the_conclusion_share_the_screen(opened, size):
    explanation = explain(TRIAL)
    longest = max(explanation.steps, key=lambda step: len(step.text))
    number = explanation.steps.index(longest) + 1
    tab = opened(explanation, size=size, at=f"#step={number}")
    assert tab.inner_text(".result") == longest.result
    assert in_sight(tab, ".board, .next, .words h2, .argument, .result")
    assert tab.evaluate("document.documentElement.scrollWidth") <= size[0]
    tab.locator(".argument").evaluate("(text) => text.scrollTo(0, 999)")
    tab.click(".previous")
    tab.click(".next")
    assert tab.locator(".argument").evaluate("(text) => text.scrollTop") == 0


def test_a_large_board_keeps_the_step_and_its_numbers_in_sight(opened):
    explanation = explain(sample("samurai"))
    tab = opened(explanation, size=(390, 720))
    for number in range(1, len(explanation.steps), 40):
        tab.evaluate(HEADS, [number])
        assert tab.locator(".enlarged").count()
        assert in_sight(tab, ".board .badge, .ruled .lit")
    tab.click(".zoom")
    assert in_sight(tab, ".board")


def test_it_prints_the_chosen_puzzle_with_marks_that_can_be_read(opened):
    large = explain(sample("samurai"))
    tab = opened(explain(CHAIN), large, size=(700, 1000), at="#puzzle=2")  # A4, less its margins
    tab.emulate_media(media="print")
    tab.wait_for_selector(".printed")
    key_steps = numbers_of(large, lambda step: not step.is_routine)
    assert tab.locator(".board:visible").count() == len(key_steps) + 2
    assert tab.locator("h1:visible").count() == 1
    points = "(marks) => marks.map((m) => m.getAttribute('font-size') * m.getScreenCTM().a * 0.75)"
    assert min(tab.locator(".printed .pencil").evaluate_all(points)) > 6.5


def showing(strategy):
    """An explanation whose one step is the catalog's example of a strategy."""
    step = hint(catalog_files("examples")[strategy], only=strategy, level=3).steps[-1]
    return evolve(explain(POINTING), steps=(step,))


def test_a_forcing_chains_branches_differ_and_show_one_at_a_time(opened):
    explanation = showing("forcing-chain")
    branches, tab = explanation.steps[0].branches, opened(explanation, at="#step=1")
    assert len(branches) > 1
    hues = "(links) => new Set(links.map((link) => getComputedStyle(link).stroke)).size"
    assert tab.locator(".board .link").evaluate_all(hues) == len(branches)
    for branch in branches:
        tab.keyboard.press("b")
        assert tab.locator(".lines .line").all_inner_texts() == [branch.text, *branch.lines]
        assert tab.locator(".board .link").count() == len(branch.links)
    tab.click(".whole")
    assert tab.locator(".lines .branch").count() == len(explanation.steps[0].walk)


def test_a_step_has_an_address(opened):
    tab = opened(explain(POINTING), explain(CHAIN))
    tab.select_option("select", index=1)
    tab.click(".strip i >> nth=14")
    tab.wait_for_url("**#puzzle=2&step=15")
    tab.reload()
    assert tab.inner_text(".count") == f"15 of {len(explain(CHAIN).steps)}"


def test_back_to_a_steps_address_holds_on_a_busy_machine(opened):
    tab = opened(explain(CHAIN), at="#step=15")
    tab.goto(tab.url.replace("step=15", "step=3"))
    tab.evaluate(BUSY_BACK, ["ArrowRight"])
    assert tab.inner_text(".count").startswith("15 of")


def test_a_puzzle_that_stalls_at_once_shows_its_candidates(opened):
    stalled = explain(str(explain(CHAIN, up_to="easy").position), up_to="easy")
    assert not stalled.steps
    tab = opened(stalled)
    tab.keyboard.press("End")
    assert tab.locator(".pencil").count() == sum(map(len, stalled.position.candidates)) > 0


@pytest.mark.parametrize(("theme", "size"), [("light", (390, 720)), ("dark", (1280, 800))])
def test_it_has_no_barriers(opened, barriers, theme, size):
    shown = showing("forcing-chain"), explain(POINTING)
    tab = opened(*shown, size=size, at="#step=1", color_scheme=theme)
    assert barriers(tab) == []
    tab.click(".down")
    assert barriers(tab) == []
    tab.keyboard.press("Home")
    assert barriers(tab) == []


def test_titles_and_a_plugins_words_stay_text(opened):
    markup = "</title></script><script>console.error(1)</script><img src=x>"

    @strategy("chatty", rating=0.5)
    def chatty(grid):
        for cell in grid.cells[:1]:
            yield grid.step(markup, place=[(cell, random_minimal(8)[1][cell])], cells=[cell])

    tab = opened(explain(classic(POINTING, id=markup), plugins=[chatty], full=True))
    tab.click(".next")
    assert tab.text_content("h1") == markup and markup in tab.title()
    assert markup in tab.inner_text(".words")
    assert tab.locator(".view .placements").count() == tab.locator(".view .of-cells").count() == 1


def test_several_puzzles_share_a_page_whatever_their_status(opened):
    many = explain("." * 81)
    clash = explain(evolve(classic("11" + "." * 79), id="Oops"))
    tab = opened(explain(Unreadable("80 cells")), many, clash, explain(POINTING))
    assert "80 cells" in tab.inner_text("main")
    tab.keyboard.press("ArrowRight")
    tab.select_option("select", index=1)
    tab.keyboard.press("End")
    assert tab.evaluate(SHOWN)["digits"] == texts(
        zip(many.position.puzzle.layout.names, many.two_solutions[1], strict=True)
    )
    tab.select_option("select", label="Oops: no-solution")
    tab.click(".next")
    assert tab.get_attribute(".of-wrong", "d").count("M") == 2


def assert_walks(tab, lines, earlier=()):
    """Each line has its own arrows, and the digits that the lines before it have supposed."""
    supposed = set(earlier)
    for line, shown in zip(lines, tab.evaluate(LINES, len(lines)), strict=True):
        marked = {cell for cell, _ in (*line.true, *line.false)}
        assert sorted(shown.pop("supposed")) == texts(m for m in supposed if m.cell not in marked)
        assert shown == {
            "text": line.text,
            "isInSight": True,
            "links": len(line.links),
            "clash": len(line.clash),
        }
        supposed |= set(line.places)


def test_a_nested_chain_is_walked_a_line_at_a_time_and_each_lemma_where_it_applies(opened):
    explanation = showing("nested-chain")
    step, tab = explanation.steps[0], opened(explanation, size=(375, 553), at="#step=1")
    assert len(step.links) > 40 and tab.locator(".board .link").count() == 0
    assert_walks(tab, step.walk)
    assert step.walk[-1].clash and "the contradiction" in tab.inner_text(".legend:visible")
    n, line = [(n, line) for n, line in enumerate(step.walk) if line.lemma][2]
    tab.get_by_role("button", name=f"Show lemma {line.lemma}", exact=True).click()
    lemma = step.lemmas[line.lemma - 1]
    assert lemma.text in tab.inner_text(".argument")
    assert_walks(tab, lemma.walk, [mark for earlier in step.walk[:n] for mark in earlier.places])
    tab.click(".back")
    assert tab.inner_text(".walked [aria-current] .line") == line.text


def test_a_chain_is_walked_by_its_buttons_and_ends_by_showing_its_result(opened):
    explanation = showing("aic")
    step, tab = explanation.steps[0], opened(explanation, at="#step=1")
    for line in step.walk:
        tab.click(".down")
        assert tab.locator(".board .link").count() == len(line.links)
        assert tab.locator(".board .eliminations").count() == (
            len(step.eliminations) if line is step.walk[-1] else 0
        )
    assert tab.locator(".board .supposed").count() == 0


def test_the_key_says_what_the_reason_means_by_each_mark(opened):
    keys = {
        "als-xz": ["the other candidates", "one of these is true", "removed", "set A", "set B"],
        "simple-coloring": ["first colour", "second colour", "removed"],
        "aic": ["taken as true", "taken as false", "removed"],
    }
    tab = opened(*map(showing, keys))
    for n, key in enumerate(keys.values()):
        tab.select_option("select", index=n)
        tab.click(".next")
        shown = tab.locator(".legend:visible li").all_inner_texts()
        assert [words for words in shown if not words.startswith("if ")] == key
        assert tab.locator(".board .shading").count() == sum("set " in words for words in key)


def test_it_opens_with_the_warnings_and_the_key_steps_and_offers_the_fewest(opened):
    puzzle = classic(CHAIN, warnings=("Its rules in prose were not read.",))
    explanation = explain_entry(puzzle, read_settings(), with_other=True)
    tab = opened(explanation, explain(evolve(puzzle, givens=(0,) * 81)))
    assert "1 warning" in tab.inner_text("header") and "in prose" in tab.inner_text(".warning")
    tab.click(".key-steps button >> nth=0")
    first = numbers_of(explanation, lambda step: step.key)[0]
    assert tab.inner_text(".count") == f"{first} of {len(explanation.steps)}"
    tab.click(".fewest")
    tab.keyboard.press("End")
    assert tab.inner_text(".forum") == explain(CHAIN, fewest=True).forum != explanation.forum
    tab.wait_for_url("**#path=fewest&step=*")
    tab.reload()
    assert tab.get_attribute(".fewest", "aria-pressed") == "true"
    tab.select_option("select", index=1)
    tab.keyboard.press("End")
    assert "in prose" in tab.inner_text(".warning") and tab.is_hidden(".fewest")


def test_on_a_phone_no_words_are_cut_off_without_a_cue(opened):
    clipped = """() => [...document.querySelectorAll("header p, .words, .words *")]
      .filter((own) => own.clientHeight && own.scrollHeight > own.clientHeight + 4)
      .filter((own) => getComputedStyle(own).overflowY !== "visible").map((own) => own.className)"""
    explanation = showing("sk-loop")
    tab = opened(explanation, size=(375, 553))
    for wanted in ".rules, .argument > p >> nth=-1", ".result":
        assert tab.evaluate(clipped) == ["argument"] and tab.is_visible(".more")
        tab.locator(".argument").evaluate("(text) => text.scrollTo(0, 9999)")
        tab.wait_for_selector(".more", state="hidden")
        assert tab.locator(wanted).is_visible()
        tab.click(".next")


def test_on_a_phone_a_16x16s_candidates_can_be_read(opened):
    symbols, chance = "123456789ABCDEFG", random.Random(1)
    full = [symbols[(4 * r + r // 4 + c) % 16] for r in range(16) for c in range(16)]
    solve = explain("".join(own if chance.random() < 0.7 else "." for own in full))
    corners = ("r1c1", "r16c16")
    wide = evolve(solve.steps[0], cells=corners)
    tab = opened(evolve(solve, steps=(wide,)), size=(375, 553), at="#step=1")
    pixels = "(marks) => marks.map((m) => m.getAttribute('font-size') * m.getScreenCTM().a)"
    assert min(tab.locator(".pencil").evaluate_all(pixels)) > 9
    assert in_sight(tab, ".board .badge")


def test_a_players_mistakes_do_not_look_like_their_right_digits(opened):
    played = explain(POINTING, from_here=True, entries="r1c2=3 r1c8=2", marks="r2c7=13")
    tab = opened(played)
    assert tab.locator(".board .digit.wrong").all_text_contents() == ["3"]
    assert tab.locator(".board .struck").count() == tab.locator(".board .asked").count() == 1


def test_choices_are_drawn_and_defined(opened):
    tab = opened(explain(sample("spelt-out")))
    assert "?A" in tab.locator(".board .label").all_text_contents()
    rules = tab.inner_text(".rules")
    assert (
        "where the board has ?A" in rules and "Xth digit" in rules and "cannot be stated" in rules
    )

"""Real browsers. A test skips if its browser, or a package from `npm install`, is missing."""

import re
import shutil
from urllib.parse import urlencode

import pytest

from tests.explained import POINTING
from tests.serving import ROOT, served


@pytest.fixture(scope="module")
def chromium():
    playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    if not (program := shutil.which("chromium")):
        pytest.skip("there is no chromium on the PATH")
    playwright.expect.set_options(timeout=90_000)
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(
            executable_path=program, args=["--disable-background-networking"]
        )
        yield browser
        browser.close()


@pytest.fixture
def visit(chromium):
    """Opens an address in a new tab. It must raise no error, and load nothing from elsewhere."""
    contexts, faults = [], []

    def open_tab(address, home, **settings):
        def note_request(request):
            if not request.url.startswith(home):
                faults.append(request.url)

        def note_message(message):
            if not re.search(
                "status of (4|502)", message.text
            ):  # a refusal, which the page shows in place
                faults.append(message.text)

        contexts.append(context := chromium.new_context(**settings))
        context.set_default_timeout(90_000)
        context.on("request", note_request)
        tab = context.new_page()
        tab.on("console", note_message)
        tab.on("pageerror", lambda error: faults.append(error))
        tab.goto(address)
        return tab

    yield open_tab
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture(scope="session")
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


@pytest.fixture(scope="session")
def npm_package():
    def find(name):
        if not (folder := ROOT / "node_modules" / name).is_dir():
            pytest.skip(f"{name} is not installed: run npm install, which needs Node.js")
        return folder

    return find


@pytest.fixture
def barriers(npm_package):
    """What axe-core finds wrong with a tab as it stands."""
    script = (npm_package("axe-core") / "axe.min.js").read_text(encoding="utf-8")

    def find(tab):
        if not tab.evaluate("'axe' in window"):
            tab.evaluate(script)
        found = tab.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        return [(fault["id"], node["html"][:120]) for fault in found for node in fault["nodes"]]

    return find

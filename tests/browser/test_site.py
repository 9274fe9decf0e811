"""The static site, on a plain file server and not at its root. Pyodide is slow to start."""

import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

import grader
from grader.base.catalog import catalog_files
from grader.playground.static_site import build
from grader.readers.setters.lz import packed
from tests.explained import POINTING
from tests.serving import ENDLESS

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed").expect

# Each command, and each reader that needs a library, through the page's own engine.
ASK = """async (requests) => {
  const line = new (await import("./playground/web/engine.js")).Line();
  const records = [];
  for (const [command, body] of requests) records.push(await line.ask(command, body));
  return records;
}"""


class QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture
def site(npm_package, tmp_path):
    build(tmp_path / "sudoku", npm_package("pyodide"))
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietFiles, directory=tmp_path)) as host:
        threading.Thread(target=host.serve_forever).start()
        yield f"http://127.0.0.1:{host.server_port}/sudoku/"
        host.shutdown()


def test_it_answers_as_the_library_does_and_a_long_solve_can_be_ended(site, visit):
    tab = visit(f"{site}#puzzle={POINTING}", site)
    expect(tab.locator("#grade")).to_contain_text("Medium 2.2")
    tab.keyboard.press("h")
    expect(tab.locator(".advice")).to_have_text(grader.hint(POINTING, level=1).steps[0].reason)

    cells = [{"value": int(d), "given": True} if d != "." else {} for d in POINTING]
    drawn = json.dumps({"size": 9, "grid": [cells[n : n + 9] for n in range(0, 81, 9)]})
    link = f"https://www.f-puzzles.com/?load={packed(drawn)}"
    xml = (
        f'<?xml version="1.0"?><opensudoku><game data="{POINTING.replace(".", "0")}"/></opensudoku>'
    )
    asked = [
        ("grade", {"puzzle": link}),
        ("hint", {"puzzle": catalog_files("puzzles")["killer"].read_text(encoding="utf-8")}),
        ("inspect", {"puzzle": POINTING}),
        ("check", {"puzzle": xml}),
        ("explain", {"puzzle": POINTING}),
        ("why", {"puzzle": POINTING, "candidate": "r1c2=3"}),
    ]
    *records, practice = tab.evaluate(ASK, [*asked, ("practice", {"strategy": "pointing"})])
    for (command, body), record in zip(asked, records, strict=True):
        entry = next(grader.read_text(body["puzzle"]))
        assert record == getattr(grader, command)(**body | {"puzzle": entry}).to_dict()
    assert practice["steps"][0]["strategy"] == "pointing"

    order = {"kind": "killer", "size": 4, "seed": 1}
    [made] = tab.evaluate(ASK, [("generate", order)])[0]["puzzles"]
    assert next(grader.read_text(made["game"])) == next(grader.generate(**order))

    [worker] = tab.workers
    tab.set_input_files("#chosen-file", {"name": "a.png", "mimeType": "image/png", "buffer": b""})
    expect(tab.locator("#cause")).to_contain_text("needs the server")
    tab.fill("#text", ENDLESS)
    tab.keyboard.press("Control+Enter")
    expect(tab.locator(".pad button")).to_have_count(25)
    tab.keyboard.press("7")
    expect(tab.locator(".filled")).to_have_text("7")
    assert tab.evaluate(ASK, [("hint", {"puzzle": POINTING})])[0]["steps"]  # on a second worker
    with worker.expect_event("close"):
        tab.locator("#grade").get_by_text("Cancel").click()
    tab.go_back()
    expect(tab.locator("#grade")).to_contain_text("Medium 2.2")

"""A smoke test in the system's Firefox, which Playwright cannot drive. Marionette is built in."""

import json
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack

import pytest

import grader
from grader.output.page import page
from tests.explained import CHAIN, POINTING
from tests.serving import served

PREFERENCES = 'user_pref("marionette.port", 0);\nuser_pref("network.dns.disabled", true);\n'


class Firefox:
    def __init__(self, connection):
        self.stream = connection.makefile("rwb")
        self.receive()
        self.ask("NewSession", timeouts={"implicit": 90_000})

    def receive(self):
        length = b"".join(iter(lambda: self.stream.read(1) or b":", b":"))
        return json.loads(self.stream.read(int(length)))

    def ask(self, command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        *_, error, result = self.receive()
        assert not error
        return result

    def find(self, selector):
        found = self.ask("FindElement", using="css selector", value=selector)
        return next(iter(found["value"].values()))

    def text(self, selector):
        return self.ask("GetElementText", id=self.find(selector))["value"]


@pytest.fixture
def firefox(tmp_path):
    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        pytest.skip("there is no firefox on the PATH")
    (profile := tmp_path / "profile").mkdir()
    (profile / "user.js").write_text(PREFERENCES)
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with ExitStack() as stack:
        process = stack.enter_context(subprocess.Popen(command))
        stack.callback(process.terminate)
        port = profile / "MarionetteActivePort"
        while not (port.exists() and port.read_text()):
            assert process.poll() is None
            time.sleep(0.1)
        address = "127.0.0.1", int(port.read_text())
        yield Firefox(stack.enter_context(socket.create_connection(address)))


def test_the_playground_and_the_page_work(firefox, tmp_path):
    with served() as server:
        firefox.ask("Navigate", url=f"{server.address}#puzzle={POINTING}")
        assert firefox.text(".grade") == "Medium 2.2"
        firefox.ask("ElementSendKeys", id=firefox.find(".view"), text="3k")
        assert firefox.text(".advice .trouble") == "The 3 in r1c2 is wrong."

    explanation = grader.explain(CHAIN)
    number, step = next((n, step) for n, step in enumerate(explanation.steps, 1) if step.links)
    (path := tmp_path / "page.html").write_text(page([explanation]), encoding="utf-8")
    firefox.ask("Navigate", url=f"{path.as_uri()}#step={number}")
    assert firefox.text(".result") == step.result
    board, head = (firefox.ask("GetElementRect", id=firefox.find(s)) for s in (".board", ".head"))
    assert board["width"] > 300 and board["height"] == pytest.approx(board["width"], abs=2)
    assert board["x"] < head["x"] < board["x"] + board["width"]

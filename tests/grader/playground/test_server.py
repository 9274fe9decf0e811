"""`serve`, as a process of its own."""

import json
import os
import re
import signal
import socket
import sys
import time
from base64 import b64encode
from pathlib import Path

import pytest

import grader
from grader.base.catalog import catalog_files
from tests.batches import CLASH, EASY, TWO_SOLUTIONS, descendants
from tests.explained import POINTING, TRIAL
from tests.serving import ENDLESS, ROOT, served


@pytest.fixture(scope="module")
def server():
    with served("--timeout", "600") as running:
        yield running


def until(is_so):
    while not is_so():
        time.sleep(0.05)


def test_it_answers_on_the_loopback_address(server):
    assert server.address.startswith("http://127.0.0.1:")
    expected = grader.hint(next(grader.read_text(POINTING)), level=2).to_dict()
    assert server.post("hint", puzzle=POINTING, level=2) == (200, expected)


def test_openapi_describes_each_command_and_no_option_is_a_file(server):
    paths = json.loads(server.send("GET", "/openapi.json")[1])["paths"]
    commands = ["grade", "explain", "check", "hint", "why", "inspect", "practice", "read"]
    commands += ["count", "convert", "draw", "generate", "picture"]
    assert set(paths) == {f"/api/{command}" for command in commands}
    schema = paths["/api/why"]["post"]["requestBody"]["content"]["application/json"]["schema"]
    assert sorted(schema["required"]) == ["candidate", "puzzle"]
    assert all(option["description"] for option in schema["properties"].values())
    assert schema["additionalProperties"] is False


ASKED = [
    ("grade", {"puzzle": POINTING}),
    ("grade", {"puzzle": TWO_SOLUTIONS}),
    ("check", {"puzzle": POINTING, "up_to": "easy"}),
    ("check", {"puzzle": CLASH}),
    ("explain", {"puzzle": TRIAL, "view": True}),
    ("explain", {"puzzle": catalog_files("puzzles")["killer"].read_text(encoding="utf-8")}),
    ("hint", {"puzzle": POINTING, "level": 1, "notes": {"r1c2": [3]}}),
    ("hint", {"puzzle": POINTING, "entries": {"r1c2": 3}}),
    ("hint", {"puzzle": POINTING, "all": True}),
    ("why", {"puzzle": POINTING, "candidate": "r1c2=3"}),
    ("count", {"puzzle": TWO_SOLUTIONS, "list": True}),
    ("inspect", {"puzzle": POINTING}),
    ("convert", {"puzzle": POINTING, "to": "yaml"}),
    ("draw", {"puzzle": POINTING}),
    ("practice", {"strategy": "pointing", "seed": 1}),
    ("read", {"puzzle": POINTING, "marks": {"r1c2": [3]}, "notes": {"r1c3": [5]}, "view": True}),
    ("generate", {"count": 2, "seed": 1, "clues": [28, 32]}),
    ("generate", {"kind": "killer", "size": 4, "seed": 1}),
    ("picture", {}),
]


@pytest.fixture(scope="module")
def openapi(server):
    return json.loads(server.send("GET", "/openapi.json")[1])


@pytest.mark.parametrize(("command", "body"), ASKED, ids=[command for command, _ in ASKED])
def test_a_real_request_and_its_reply_fit_their_openapi_types(server, openapi, command, body):
    jsonschema = pytest.importorskip("jsonschema")
    assert {f"/api/{command}" for command, _ in ASKED} == set(openapi["paths"])
    if command == "picture":
        scenes = pytest.importorskip("benchmarks.scenes", reason="it needs the pictures extra")
        shot = scenes.saved(scenes.screenshot(next(grader.read_text(POINTING))))
        body = {"picture": b64encode(shot).decode()}
    described = openapi["paths"][f"/api/{command}"]["post"]
    status, record = server.post(command, **body)
    assert status == 200, record

    def fits(value, part):
        schema = part["content"]["application/json"]["schema"]
        validator = jsonschema.Draft202012Validator(schema | {"components": openapi["components"]})
        return [
            f"{error.json_path}: {error.message[:200]}" for error in validator.iter_errors(value)
        ]

    assert fits(body, described["requestBody"]) == []
    assert fits(record, described["responses"]["200"]) == []
    assert fits(record | {"other": 1}, described["responses"]["200"]) != []


def test_the_operators_scale_is_the_default_and_no_request_names_it(tmp_path, cli):
    text = catalog_files("scales")["newspaper"].read_text(encoding="utf-8")
    (path := tmp_path / "mine.yaml").write_text(text.replace("name: newspaper", "name: mine"))
    expected = grader.grade(POINTING, scale=path)
    assert expected.scale.startswith("mine")
    with served("--scale", str(path)) as server:
        assert server.post("grade", puzzle=POINTING, scale=str(path))[0] == 400
        path.unlink()
        record = server.post("grade", puzzle=POINTING)[1]
        assert (record["scale"], record["grade"]) == (expected.scale, expected.grade)
        assert server.post("grade", puzzle=POINTING, scale="se")[1]["scale"].startswith("se")
        grades = json.loads(server.send("GET", "/menu.json")[1])["grades"]
        [made] = server.post("generate", grade=grades[0], seed=1)[1]["puzzles"]
        assert (made["scale"], made["grade"]) == (expected.scale, grades[0])
    code, _, errors = cli("serve", "--scale", path)
    assert code == 2 and "cannot open the scale" in errors


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ("", 400, "Invalid JSON"),
        (b"\xff\xfe", 400, "Invalid JSON"),
        ("[" * 5000, 400, "Invalid JSON"),
        ("[]", 400, "object"),
        ("{}", 400, "puzzle: Field required"),
        ('{"puzzle": 5}', 400, "puzzle: Input should be a valid string"),
        ('{"puzzle": "", "level": 4}', 400, "level"),
        ('{"puzzle": "", "timeout": NaN}', 400, "timeout"),
        ('{"puzzle": "", "plugins": ["mine.py"]}', 400, "plugins: this command has no such"),
        ('{"puzzle": "README.md"}', 422, "no puzzles"),
        ('{"puzzle": "%s"}' % ("." * 1_000_000), 413, "1,000,000 bytes"),
    ],
    ids=range(11),
)
def test_a_bad_body_gets_a_4xx_and_its_cause(server, body, status, cause):
    answered, content = server.send("POST", "/api/hint", body)
    assert answered == status and cause in json.loads(content)["error"]


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [("GET", "/api/hint", 405), ("POST", "/api/solve", 404), ("GET", "/playground/api.py", 404)],
)
def test_a_wrong_address_says_which_are_right(server, method, path, status):
    answered, content = server.send(method, path)
    assert answered == status and "grade, explain" in json.loads(content)["error"]


def test_a_request_has_its_own_time_limit(server):
    status, record = server.post("grade", puzzle=ENDLESS, timeout=0.05)
    assert (status, record["status"]) == (200, "timeout")


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_a_slow_puzzle_holds_up_no_other_and_ends_with_its_client(server):
    before, slow = descendants(server.process.pid), server.connect()
    slow.request("POST", "/api/grade", json.dumps({"puzzle": ENDLESS}))
    for _ in range(10):
        assert server.post("hint", puzzle=POINTING)[0] == 200
    slow.sock.setblocking(False)
    with pytest.raises(BlockingIOError):
        slow.sock.recv(1)
    slow.close()
    until(lambda: not all(Path(f"/proc/{pid}").exists() for pid in before))
    assert server.post("hint", puzzle=POINTING)[0] == 200


def test_ctrl_c_is_quiet_while_a_puzzle_is_being_solved():
    with served() as server:
        slow = server.connect()
        slow.request("POST", "/api/grade", json.dumps({"puzzle": ENDLESS}))
        assert server.post("hint", puzzle=POINTING)[0] == 200
    slow.close()


def test_what_stops_it_from_starting_is_named(cli, monkeypatch):
    pytest.importorskip("fastapi", reason="the serve extra is not installed")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        code, _, errors = cli("serve", "--port", port := taken.getsockname()[1])
    assert code == 2 and f"cannot listen on 127.0.0.1, port {port}" in errors
    assert "above 0" in cli("serve", "--timeout", "inf")[2]
    monkeypatch.delitem(sys.modules, "grader.playground.api")
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    assert 'pip install ".[serve]"' in cli("serve")[2]


def test_the_example_in_the_docs(server):
    docs = (ROOT / "docs" / "playground.md").read_text(encoding="utf-8")
    request, shown = map(json.loads, re.findall(r"```json.*?\n(.*?)```", docs, re.DOTALL))
    assert shown.items() <= server.post("hint", **request)[1].items()


@pytest.mark.parametrize(
    ("host", "status"),
    [("localhost:1", 200), ("LOCALHOST", 200), ("[::1]:80", 200), ("other.example", 400)],
)
def test_on_loopback_it_answers_only_to_its_own_names(server, host, status):
    connection = server.connect()
    connection.request("GET", "/", headers={"Host": host})
    assert connection.getresponse().status == status


def test_a_proxys_name_can_be_allowed():
    with served("--allow-host", "sudoku.example") as server:
        connection = server.connect()
        connection.request("GET", "/", headers={"Host": "sudoku.example"})
        assert connection.getresponse().status == 200


@pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")
def test_killing_its_idle_workers_costs_no_request():
    with served() as server:
        assert server.post("grade", puzzle=EASY)[0] == 200
        helpers = descendants(server.process.pid)
        workers = [worker for helper in helpers for worker in descendants(helper)]
        assert workers
        for worker in workers:
            os.kill(worker, signal.SIGKILL)
        assert [server.post("grade", puzzle=EASY)[0] for _ in range(10)] == [200] * 10

"""The library, the terminal and the web offer a command's options alike."""

import inspect
import json

import pytest

import grader
from grader.commands.requests import parameters
from grader.playground.answers import COMMANDS, keys_of, reply
from tests import surface
from tests.batches import XY_WING, records

SHARED = sorted(set(COMMANDS) & set(surface.COMMANDS))
FUNCTIONS = {"count": "count_solutions"}


@pytest.mark.parametrize("command", SHARED)
def test_each_option_is_at_every_door_that_it_names(command):
    request = COMMANDS[command]
    keywords = inspect.signature(getattr(grader, FUNCTIONS.get(command, command))).parameters
    words = surface.printed(command, "--help")
    assert {own.name for own in parameters(request, "library")} <= keywords.keys()
    assert "plugins" in keywords and "--plugin" in words
    assert "plugins" not in {own.name for own in keys_of(command)}
    for own in parameters(request, "terminal"):
        flags = own.option.flags or [f"--{own.name.replace('_', '-')}"]
        assert own.option.is_argument or flags[0] in words, own.name


@pytest.mark.parametrize("command", ["grade", "check", "hint", "count", "inspect"])
def test_each_door_gives_the_same_record(cli, command):
    ours = getattr(grader, FUNCTIONS.get(command, command))(XY_WING).to_dict()
    (printed,) = records(cli(command, XY_WING, "--format", "jsonl")[1])
    served = json.loads(reply(command, {"puzzle": XY_WING}).body)
    ours = json.loads(json.dumps(ours))
    for record in ours, printed, served:
        del record["source"]
    assert ours == printed == served

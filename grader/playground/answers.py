"""From a request to its record. The server's workers and the static site both run this."""

import json
from http import HTTPStatus
from typing import NamedTuple

import grader
from grader.base.catalog import catalog_files
from grader.base.clock import OutOfTimeError
from grader.base.errors import GraderError, OptionError
from grader.base.words import unknown
from grader.output import wording
from grader.output.page.scenes import scene_data, solve_scenes, step_scenes
from grader.output.yaml_puzzles import puzzles_yaml
from grader.playground import requests
from grader.playground.games import entry_of, game_record, game_view
from grader.puzzle.puzzle import Entry, Puzzle
from grader.reports.result import Record, about
from grader.solving.ladder import DEFAULT_TIMEOUT, Options, read_settings
from grader.solving.solver import Status


class Reply(NamedTuple):
    status: int  # as in HTTP
    body: str  # JSON


def refusal(status: int, error: str) -> Reply:
    return Reply(status, json.dumps({"error": error}))


def reply(request: requests.Request, limit: float = DEFAULT_TIMEOUT) -> Reply:
    """The record of a request that may take `limit` seconds, or why there is none."""
    try:
        record = _record(request, _options(request, limit))
    except GraderError as error:
        return refusal(HTTPStatus.BAD_REQUEST, str(error))
    except OutOfTimeError:
        return refusal(HTTPStatus.UNPROCESSABLE_ENTITY, "out of time before it could be read")
    is_unreadable = record.get("status") == Status.UNREADABLE
    status = HTTPStatus.UNPROCESSABLE_ENTITY if is_unreadable else HTTPStatus.OK
    return Reply(status, json.dumps(record, separators=(",", ":")))


def reply_to_page(command: str, body: str) -> str:
    """For the static site, whose only client is its own page: [status, record]."""
    status, record = reply(requests.COMMANDS[command](**json.loads(body)))
    return f"[{status:d},{record}]"


def _options(request: requests.Request, limit: float) -> Options:
    timeout = limit if request.timeout is None else request.timeout
    if timeout > limit:
        raise OptionError(f"the timeout may be at most {limit:g} seconds")
    if not isinstance(request, requests.OnScale):
        return Options(timeout=timeout)
    if (scale := request.scale) not in (scales := catalog_files("scales")):  # it would name a file
        raise OptionError(unknown("scale", scale, scales))
    return Options(scale=scale, up_to=request.up_to, without=request.without, timeout=timeout)


def _record(request: requests.Request, options: Options) -> Record:
    if isinstance(request, requests.Practice):
        exercise = next(grader.practice(request.strategy, seed=request.seed, **options))
        return exercise.to_dict() | {"game": "".join(puzzles_yaml([exercise.game]))}
    assert isinstance(request, requests.AboutPuzzle)
    entry = entry_of(request, read_settings(options))
    match request:
        case requests.Read() if isinstance(entry, Puzzle):
            facts = {key: about(entry)[key] for key in ("id", "puzzle", "warnings")}
            return facts | game_record(entry) | ({"view": game_view(entry)} if request.view else {})
        case requests.Check():
            return grader.check(entry, **options).to_dict()
        case requests.Inspect():
            return grader.inspect(entry, timeout=options["timeout"]).to_dict()
        case requests.Explain() | requests.Hint() | requests.Why():
            return _with_steps(request, entry, options)
    return grader.grade(entry, **options).to_dict()


def _with_steps(
    request: requests.Explain | requests.Hint | requests.Why, entry: Entry, options: Options
) -> Record:
    result: grader.Explanation | grader.Hint
    if isinstance(request, requests.Explain):
        result = grader.explain(entry, full=request.full, from_here=request.from_here, **options)
    elif isinstance(request, requests.Hint):
        level, only = request.level, request.only
        result = grader.hint(entry, level=level, all=request.all, only=only, **options)
    else:
        result = grader.why(request.candidate, entry, **options)
    if not request.view:
        return result.to_dict()
    view: Record
    if isinstance(result, grader.Explanation):
        view = {"scenes": scene_data(solve_scenes(result)), "summary": wording.summary(result)}
    else:
        view = {"scenes": scene_data(step_scenes(result.steps))}
    return result.to_dict() | {"view": view}

"""From a request's JSON to its record. The server's workers and the static site both run this."""

import json
from http import HTTPStatus
from itertools import islice
from typing import Annotated, Any, NamedTuple

from grader.base.catalog import catalog_files
from grader.base.clock import OutOfTimeError
from grader.base.errors import GraderError, InputError, OptionError
from grader.base.words import unknown
from grader.commands.converting import ConvertRequest
from grader.commands.counting import CountRequest, InspectRequest
from grader.commands.explaining import CheckRequest, ExplainRequest, HintRequest, WhyRequest
from grader.commands.grading import GradeRequest
from grader.commands.practising import PracticeRequest
from grader.commands.printing import DrawRequest
from grader.commands.reading import read_text
from grader.commands.requests import OnScale, Option, Parameter, Timed, WithRules, parameters
from grader.generator.making import GaveUpError
from grader.playground.games import NewPuzzlesRequest, PictureRequest, ReadRequest
from grader.playground.views import view_of
from grader.puzzle.puzzle import Entry, Puzzle
from grader.reports.result import Record
from grader.solving.ladder import DEFAULT_TIMEOUT
from grader.solving.solver import Status
from grader.writers.puzzle_files import puzzles_yaml

COMMANDS: dict[str, Any] = {
    "grade": GradeRequest,
    "explain": ExplainRequest,
    "check": CheckRequest,
    "hint": HintRequest,
    "why": WhyRequest,
    "count": CountRequest,
    "inspect": InspectRequest,
    "convert": ConvertRequest,
    "draw": DrawRequest,
    "practice": PracticeRequest,
    "read": ReadRequest,
    "picture": PictureRequest,
    "generate": NewPuzzlesRequest,
}
WITH_VIEWS = ("explain", "hint", "why", "read", "picture")
MOST_LISTED = 10_000  # solutions in one reply


class Service(NamedTuple):
    """What the operator has chosen."""

    limit: float = DEFAULT_TIMEOUT  # the seconds that one request may take
    scale: str | None = None  # for a request that names none


class Reply(NamedTuple):
    status: int  # as in HTTP
    body: str  # JSON


def _beside_options(
    puzzle: Annotated[
        str, Option("One puzzle in any text format, or a link. Never a file's name.")
    ],
    view: Annotated[bool, Option("Adds what the playground draws from, which may change.")] = False,
) -> None:
    """What a body may hold beside its command's options."""


def _takes_puzzle(kind: type) -> bool:
    return issubclass(kind, WithRules) and kind is not NewPuzzlesRequest


def keys_of(command: str) -> list[Parameter]:
    kind, (puzzle, view) = COMMANDS[command], parameters(_beside_options, "web")
    beside = [puzzle] * _takes_puzzle(kind) + [view] * (command in WITH_VIEWS)
    return [*beside, *parameters(kind, "web")]


def refusal(status: int, error: str) -> Reply:
    return Reply(status, json.dumps({"error": error}))


def reply(command: str, body: Record, service: Service | None = None) -> Reply:
    """The record of a request, or why there is none."""
    try:
        record = _record(COMMANDS[command], dict(body), service or Service())
    except GaveUpError as error:
        return refusal(HTTPStatus.UNPROCESSABLE_ENTITY, str(error))
    except GraderError as error:
        return refusal(HTTPStatus.BAD_REQUEST, str(error))
    except OutOfTimeError:
        return refusal(HTTPStatus.UNPROCESSABLE_ENTITY, "out of time before it could be read")
    is_unreadable = record.get("status") == Status.UNREADABLE
    status = HTTPStatus.UNPROCESSABLE_ENTITY if is_unreadable else HTTPStatus.OK
    return Reply(status, json.dumps(record, separators=(",", ":")))


def reply_to_page(command: str, body: str) -> str:
    """For the static site, whose only client is its own page: [status, record]."""
    status, record = reply(command, json.loads(body))
    return f"[{status:d},{record}]"


def _record(kind: Any, options: Record, service: Service) -> Record:
    text, has_view = options.pop("puzzle", ""), options.pop("view", False)
    _check_limits(options, service.limit)
    if issubclass(kind, Timed) and options.get("timeout") is None:
        options["timeout"] = service.limit
    if issubclass(kind, OnScale) and options.get("scale") is None:
        options["scale"] = service.scale
    request = kind(**options)
    if isinstance(request, PracticeRequest):
        exercise = next(request.answer())
        return exercise.to_dict() | {"game": next(puzzles_yaml([exercise.game]))}
    result = request.answer(*[_entry(text, request.variants)] if _takes_puzzle(kind) else [])
    record: Record = result.to_dict()
    return record | {"view": view} if has_view and (view := view_of(result)) else record


def _check_limits(options: Record, limit: float) -> None:
    if (options.get("timeout") or 0) > limit:
        raise OptionError(f"the timeout may be at most {limit:g} seconds")
    scales = catalog_files("scales")
    if options.get("scale") not in (None, *scales):  # it would name a file
        raise OptionError(unknown("scale", options["scale"], scales))
    if options.get("list") and options.get("limit", 0) > MOST_LISTED:
        raise OptionError(f"a reply lists at most {MOST_LISTED:,} solutions")


def _entry(text: str, variants: tuple[str, ...]) -> Entry:
    entries = list(islice(read_text(text, rules=variants), 2))
    unread = [entry for entry in entries if not isinstance(entry, Puzzle)]
    if len(entries) > 1 and not unread:
        raise InputError("this holds several puzzles; give one at a time")
    return (unread or entries)[0]

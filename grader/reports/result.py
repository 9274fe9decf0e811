"""What every answer about a puzzle has, and its record."""

from collections.abc import Callable, Mapping
from enum import Enum
from functools import cache, lru_cache, wraps
from typing import Any, ParamSpec, TypeVar

from attrs import evolve, field, fields, frozen

from grader.base.clock import cuts_noted
from grader.puzzle.puzzle import Columns, Entry, Puzzle
from grader.solving.solver import Status

Record = dict[str, Any]

UNRECORDED = {"recorded": False}  # the metadata of a field that records leave out
OWN_KEY = "columns"
DEFINITION = "definition"


class Recorded:
    """An attrs class whose fields are its command's record."""

    __slots__ = ()

    def to_dict(self) -> Record:
        """The record that the command prints with `--format jsonl`, as plain data."""
        return {key: plain(getattr(self, key)) for key in self.record_fields()} | {
            **self._derived()
        }

    @classmethod
    @cache
    def record_fields(cls) -> tuple[str, ...]:
        """The entry and its status, then the answer, then what went wrong."""
        names = [own.name for own in fields(cls) if own.metadata.get("recorded", True)]  # type: ignore[arg-type]
        last = [
            name
            for name in ("error", "two_solutions", "warnings", "doubtful", DEFINITION)
            if name in names
        ]
        return (*(name for name in names if name not in (*last, OWN_KEY)), *last)

    def _derived(self) -> Mapping[str, Any]:
        """The record's values that are not simply fields, as a TypedDict."""
        return {}


@frozen(kw_only=True)
class Result(Recorded):
    """An answer about one entry."""

    source: str = ""
    line: int | None = None
    id: str | None = None
    puzzle: str | None = None
    status: Status
    error: str | None = None
    warnings: tuple[str, ...] = ()  # about what was read but deserves a remark
    doubtful: tuple[str, ...] = ()  # the cells of a picture that may have been misread
    definition: Record | None = field(default=None, hash=False)  # a variant's puzzle file, as data
    columns: Columns = ()  # the input's own, and a variant's `rules` or `yaml`

    def to_dict(self) -> Record:
        return super().to_dict() | {OWN_KEY: by_name(self.columns)}


AnyResult = TypeVar("AnyResult", bound=Result)
_Arguments = ParamSpec("_Arguments")


def warning_of_cuts(answer: Callable[_Arguments, AnyResult]) -> Callable[_Arguments, AnyResult]:
    """Makes a result say so wherever the clock has had a part in it."""

    @wraps(answer)
    def warned(*arguments: _Arguments.args, **keywords: _Arguments.kwargs) -> AnyResult:
        with cuts_noted() as cuts:
            result = answer(*arguments, **keywords)
        return evolve(result, warnings=tuple(dict.fromkeys((*result.warnings, *cuts))))

    return warned


def about(entry: Entry, solution: str | None = None) -> Record:
    """The fields that a result takes from its entry, given the one solution if it is known."""
    puzzle, definition, warnings = None, None, entry.warnings
    if isinstance(entry, Puzzle):
        puzzle = str(entry)
        if entry.rules or (entry.columns and entry.columns[-1][0] == "yaml"):
            from grader.writers.puzzle_files import puzzle_data

            definition = puzzle_data(entry)
        if solution and entry.stated_solution not in (None, solution):
            warnings += (_disagreement(entry, solution),)
    return {
        "source": entry.source,
        "line": entry.line,
        "id": entry.id,
        "puzzle": puzzle,
        "warnings": warnings,
        "doubtful": entry.doubtful if isinstance(entry, Puzzle) else (),
        DEFINITION: definition,
        "columns": entry.columns,
    }


def _disagreement(puzzle: Puzzle, solution: str) -> str:
    cells = zip(puzzle.layout.names, puzzle.stated_solution or "", solution, strict=False)
    where = (
        f": it has {theirs} at {name}, not {ours}" for name, theirs, ours in cells if theirs != ours
    )
    return f"The stated solution is not the one that was found{next(where, '')}."


def plain(value: Any) -> Any:
    """A value as JSON would give it back. Anything else needs a `to_dict` of its own."""
    if isinstance(value, Enum):
        return value.value
    if value is None or isinstance(value, str | int | float):
        return value
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    return [*map(plain, value)] if isinstance(value, tuple | list) else value.to_dict()


def by_name(columns: Columns) -> dict[str, str]:
    """An input's own columns, with any repeated name numbered."""
    named = dict(columns)
    if len(named) < len(columns):
        names = numbered(tuple(name for name, _ in columns))
        return {name: value for name, (_, value) in zip(names, columns, strict=True)}
    return named


@lru_cache(maxsize=64)
def numbered(names: tuple[str, ...]) -> tuple[str, ...]:
    """The names, each repeat with a number that makes it new: note, note_2."""
    taken, counts, distinct = set(names), dict.fromkeys(names, 0), []
    for name in names:
        counts[name] += 1
        if counts[name] > 1:
            while f"{name}_{counts[name]}" in taken:
                counts[name] += 1
            name = f"{name}_{counts[name]}"
            taken.add(name)
        distinct.append(name)
    return tuple(distinct)

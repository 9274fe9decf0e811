"""Runs a plugin's search so that, whatever it does, it is named and no grade is wrong."""

from collections.abc import Callable
from typing import TypeVar

from grader.base.bits import CandidateSet, lowest
from grader.base.clock import OutOfTimeError
from grader.base.errors import PluginError
from grader.base.watchdog import within_time
from grader.board.finding import HARDER, Finding
from grader.board.grid import Grid
from grader.solving.ladder import Technique
from grader.solving.registry import describe

Result = TypeVar("Result")


def fault(technique: Technique, what: str) -> str:
    origin = technique.strategy.origin
    return f"the strategy {technique.name}{origin and f', of the plugin {origin},'} {what}"


def guarded(technique: Technique, work: Callable[[], Result]) -> Result:
    """Runs a plugin's code. If it raises or hangs, the error names it."""
    try:
        return within_time(work)
    except OutOfTimeError:
        raise OutOfTimeError(fault(technique, "had not returned")) from None
    except (Exception, SystemExit) as error:
        raise PluginError(fault(technique, f"failed: {describe(error)}")) from error


def guarded_search(technique: Technique, grid: Grid, every: bool = False) -> list[Finding]:
    """A plugin's findings, each of which changes the grid."""

    def search() -> list[Finding]:
        applies_to = technique.strategy.applies_to
        if applies_to and not applies_to(grid.board):
            return []
        found: dict[tuple[int, int], Finding] = {}
        for finding in technique.search(grid) or ():
            if finding is not HARDER:
                finding = _checked(finding, grid)
                found.setdefault((finding.places, finding.removes), finding)
            elif found and not every:
                break
        return list(found.values())

    return guarded(technique, search)


def _checked(finding: object, grid: Grid) -> Finding:
    if not isinstance(finding, Finding):
        raise PluginError(f"it yielded a {type(finding).__name__}, not a step from grid.step(...)")
    if absent := finding.places & ~grid.possible:
        name = grid.board.names.candidate(lowest(absent))
        raise PluginError(f"it placed {name}, which is not a candidate")
    if filled := finding.removes & grid.placed:
        name = grid.board.names.candidate(lowest(filled))
        raise PluginError(f"it removed {name}, which is already placed")
    if not (finding.places | finding.removes) & grid.live:
        raise PluginError("it yielded a step that changes nothing")
    return finding._replace(places=finding.places & grid.live, removes=finding.removes & grid.live)


def mistake(finding: Finding, grid: Grid, solution: CandidateSet) -> str | None:
    """What a finding gets wrong, if anything."""
    names = grid.board.names
    if true := finding.removes & solution:
        return f"removed {names.candidate(lowest(true))}, which is the true digit"
    if false := finding.places & ~solution:
        true = solution & grid.board.in_cell[grid.board.cell_of(lowest(false))]
        digit = names.digit(grid.board.digit_of(lowest(true)))
        return f"placed {names.candidate(lowest(false))}, where the true digit is {digit}"
    return None

"""Runs a plugin's code so that, whatever it does, it is named and no grade is wrong."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from attrs import evolve

from grader.base.bits import CandidateSet, each, lowest, union
from grader.base.clock import OutOfTimeError
from grader.base.errors import PluginError
from grader.base.watchdog import within_time
from grader.board.board import Board
from grader.board.finding import HARDER, Finding, Findings, Link, Proof, Shading
from grader.board.grid import Grid
from grader.board.singles import SinglesFilters
from grader.kernel.singles import SinglesIn
from grader.puzzle.layout import House
from grader.solving.registry import describe
from grader.solving.strategy import Strategy

Result = TypeVar("Result")


def fault(strategy: Strategy, what: str) -> str:
    origin = strategy.origin
    return f"the strategy {strategy.name}{origin and f', of the plugin {origin},'} {what}"


def guarded(strategy: Strategy, work: Callable[[], Result]) -> Result:
    """Runs a plugin's code. If it raises or hangs, the error names it."""
    try:
        return within_time(work)
    except OutOfTimeError:
        raise OutOfTimeError(fault(strategy, "had not returned")) from None
    except (Exception, SystemExit) as error:
        raise PluginError(fault(strategy, f"failed: {describe(error)}")) from error


def guarded_search(
    strategy: Strategy, find: Callable[[Grid], Findings], grid: Grid, every: bool = False
) -> list[Finding]:
    """A plugin's findings, each of which changes the grid."""

    def search() -> list[Finding]:
        applies_to = strategy.applies_to
        if applies_to and not applies_to(grid.board):
            return []
        found: dict[object, Finding] = {}
        findings: object = find(grid) or ()
        if isinstance(findings, Finding) or not isinstance(findings, Iterable):
            raise PluginError("it must `yield` its steps, or return a list of them")
        for finding in findings:
            if finding is not HARDER:
                finding = _checked(finding, grid)
                found.setdefault((finding.places, finding.removes, finding.learns), finding)
            elif found and not every:
                break
        return list(found.values())

    return guarded(strategy, search)


def guarded_filters(
    strategy: Strategy, filters: Callable[[Board], SinglesFilters], board: Board
) -> SinglesFilters:
    def checked() -> SinglesFilters:
        made = dict(filters(board))
        if not all(isinstance(own, SinglesIn) for own in made.values()):
            raise PluginError("each of its forms must be a SinglesIn(board.singles, lanes)")
        return made

    return guarded(strategy, checked)


def guarded_proof(strategy: Strategy, tell: Callable[[], Proof], grid: Grid) -> Proof:
    return guarded(strategy, lambda: _checked_proof(tell(), grid))


def _checked(finding: object, grid: Grid) -> Finding:
    if not isinstance(finding, Finding):
        raise PluginError(f"it yielded a {type(finding).__name__}, not a step from grid.step(...)")
    if absent := finding.places & ~grid.possible:
        name = grid.board.names.candidate(lowest(absent))
        raise PluginError(f"it placed {name}, which is not a candidate")
    if filled := finding.removes & grid.placed:
        name = grid.board.names.candidate(lowest(filled))
        raise PluginError(f"it removed {name}, which is already placed")
    learns = tuple(fact for fact in finding.learns if fact not in grid.learnt)
    if not (finding.places | finding.removes) & grid.live and not learns:
        raise PluginError("it yielded a step that changes nothing")
    return finding._replace(
        places=finding.places & grid.live, removes=finding.removes & grid.live, learns=learns
    )


def _checked_proof(proof: object, grid: Grid) -> Proof:
    """A plugin's proof, in which everything is of its type and on the board."""
    if not isinstance(proof, Proof):
        raise PluginError(f"its proof is a {type(proof).__name__}, not a Proof")
    board = grid.board
    if not all(isinstance(house, House) for house in proof.houses):
        raise PluginError("its houses are not houses of the grid")
    ends = union(link.start | link.end for link in proof.links)
    for stage in proof.stages:
        marks = stage.true | stage.places, stage.false | stage.removes, stage.cells | stage.clash
        _checked_proof(Proof("", None, *marks, stage.houses, stage.links), grid)
        if stage.lemma not in range(len(proof.lemmas) + 1) and proof.lemmas:
            raise PluginError(f"a stage of its proof uses lemma {stage.lemma}, which it lacks")
    shaded = [Shading(str(meaning), cells) for meaning, cells in proof.shadings]
    cells = [*(cell for house in proof.houses for cell in house.cells), *each(abs(proof.cells))]
    if (
        (proof.pattern | proof.accent | ends) & ~board.all_candidates
        or proof.cells < 0
        or any(own.cells >> len(board.cells) for own in shaded)
        or not all(isinstance(cell, int) and cell in board.cells for cell in cells)
        or not all(isinstance(t, int) and 0 <= t < len(board.truths) for t in proof.truths or ())
    ):
        raise PluginError("its proof points outside the grid")
    lines = [proof.lines] if isinstance(proof.lines, str) else proof.lines
    return evolve(
        proof,
        text=str(proof.text),
        lines=tuple(map(str, lines)),
        notation=str(proof.notation),
        shorthand=str(proof.shorthand),
        meanings=(str(proof.meanings[0]), str(proof.meanings[1])),
        shadings=tuple(shaded),
        stages=tuple(evolve(stage, text=str(stage.text)) for stage in proof.stages),
        lemmas=tuple(_checked_proof(lemma, grid) for lemma in proof.lemmas),
        branches=tuple(_checked_proof(branch, grid) for branch in proof.branches),
        links=tuple(Link(link.start, link.end, bool(link.strong)) for link in proof.links),
    )


def mistake(finding: Finding, grid: Grid, solution: CandidateSet) -> str | None:
    """What a finding gets wrong, if anything."""
    names = grid.board.names
    if true := finding.removes & solution:
        return f"removed {names.candidate(lowest(true))}, which is the true digit"
    if false := finding.places & ~solution:
        true = solution & grid.board.in_cell[grid.board.cell_of(lowest(false))]
        digit = names.digit(grid.board.digit_of(lowest(true)))
        return f"placed {names.candidate(lowest(false))}, where the true digit is {digit}"
    for fact in finding.learns:
        if not fact.holds(grid.board.values_of(solution)):
            return f"noted that {fact.said(grid.board)}, which is false"
    return None

"""The steps of a solve, each a finding with the position that it stands in."""

from collections.abc import Iterable, Iterator

from grader.base.bits import CellSet, bitset, each, union
from grader.base.caches import lazy
from grader.board.anchors import anchors, names_in
from grader.board.finding import Finding, Proof, Reason
from grader.board.grid import Grid
from grader.board.learnt import bits_of
from grader.solving.guard import guarded, guarded_proof
from grader.solving.ladder import Technique
from grader.solving.rounds import Round
from grader.solving.scale import has_clues
from grader.steps.data import Data, as_data

_ROUTINE_WORK = 24
_INTERSECTIONS = "pointing", "claiming"


class LoggedStep:
    """One step, still in bit sets."""

    def __init__(self, grid: Grid, technique: Technique, finding: Finding) -> None:
        self.grid = grid
        self.technique = technique
        self.finding = finding
        self.places = finding.places
        self.removes = finding.removes
        self.learns = finding.learns
        self.rating = technique.ratings[finding.form, finding.length]
        self.is_single = technique.is_single
        self._named: CellSet = 0

    @property
    def is_routine(self) -> bool:
        """Bookkeeping: the light steps on a drawn clue, and among clues a plain intersection."""
        strategy = self.technique.strategy
        if strategy.name in _INTERSECTIONS and not self.finding.form and has_clues(self.grid.board):
            return True
        if self.is_single or strategy.origin or not strategy.routine:
            return self.is_single or strategy.routine
        return self.finding.length <= _ROUTINE_WORK and not self.proof.houses

    @lazy
    def proof(self) -> Proof:
        """Raises PluginError if a plugin cannot put its step into words."""
        strategy = self.technique.strategy
        return guarded_proof(strategy, self._told, self.grid) if strategy.origin else self._told()

    @lazy
    def reason(self) -> Reason:
        return self.finding.reason

    def _told(self) -> Proof:
        with self.grid.board.names.noted() as named:
            proof = self.reason.proof(self.finding.grid)
            for fact in self.learns:
                fact.said(self.grid.board)
        self._named = bitset(named)
        return proof

    @lazy
    def reason_data(self) -> Data:
        strategy, board = self.technique.strategy, self.grid.board

        def write() -> Data:
            return as_data(self.reason, board)

        return guarded(strategy, write) if strategy.origin else write()

    @property
    def cells(self) -> CellSet:
        """Every cell of the pattern."""
        return self.proof.cells | self.grid.board.cells_in(self.proof.pattern | self.proof.accent)

    @property
    def named(self) -> CellSet:
        """The other cells that its words name."""
        clues = {*names_in(self.reason_data), *(house.name for house in self.proof.houses)}
        called = bitset(cell for name in clues for cell in anchors(name, self.grid.board.layout))
        return ~self.cells & (self._named | called)

    @lazy
    def facts(self) -> int:
        """What must no longer be `unknown` in a position for the step to hold there."""
        board, truths = self.grid.board, self.proof.truths
        seen = board.all_candidates if truths is None else union(board.truths[t] for t in truths)
        learnt = self.grid.learnt if truths is None else self.proof.learnt
        return seen & ~self.grid.live | bits_of(board, learnt)

    @lazy
    def result(self) -> int:
        return self.places | self.removes | bits_of(self.grid.board, self.learns)

    @lazy
    def settles(self) -> int:
        """What is not `unknown` after the step, wherever it is played."""
        conflicts = self.grid.board.conflicts
        return self.result | union(conflicts[c] for c in each(self.places))

    def changes(self, grid: Grid) -> int:
        """What it would still place, remove or learn in a position."""
        return self.result & grid.unknown

    def played_on(self, grid: Grid) -> Grid:
        return grid.after(self.places & grid.live, self.removes & grid.live, self.learns)


def logged(rounds: Iterable[Round]) -> Iterator[LoggedStep]:
    """Every step of a solve, each in the position of its round."""
    for played in rounds:
        for finding in played.findings:
            yield LoggedStep(played.grid, played.technique, finding)


def one_by_one(rounds: Iterable[Round]) -> Iterator[LoggedStep]:
    """Every step of a solve, less whatever the steps before it in its round have done."""
    for played in rounds:
        grid, done = played.grid, 0
        for step in logged([played]):
            new = step.changes(grid) or step.result & ~done
            done |= new
            finding = step.finding._replace(places=step.places & new, removes=step.removes & new)
            # A step whose pattern the round has since changed is shown where it was found.
            intact = step.is_single or _is_intact(step, grid)
            yield LoggedStep(grid if intact else played.grid, step.technique, finding)
            grid = step.played_on(grid)


def _is_intact(step: LoggedStep, grid: Grid) -> bool:
    proof, gone = step.proof, step.grid.live & ~grid.live
    if proof.truths is None:
        return not gone
    spoken_of = union(grid.board.truths[truth] for truth in proof.truths)
    linked = union(link.start | link.end for link in proof.links)
    return bool(step.changes(grid)) and not gone & (
        spoken_of | linked | proof.pattern | proof.accent
    )

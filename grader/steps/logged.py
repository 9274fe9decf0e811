"""The steps of a solve, each a finding with the position that it stands in."""

from collections.abc import Iterable, Iterator

from grader.base.bits import CandidateSet, CellSet, each, union
from grader.base.caches import lazy
from grader.board.finding import Finding, Proof
from grader.board.grid import Grid
from grader.solving.guard import guarded, guarded_proof
from grader.solving.ladder import Technique
from grader.solving.rounds import Round
from grader.steps.data import Data, as_data


class LoggedStep:
    """One step, still in bit sets."""

    def __init__(self, grid: Grid, technique: Technique, finding: Finding) -> None:
        self.grid = grid
        self.technique = technique
        self.finding = finding
        self.places = finding.places
        self.removes = finding.removes
        self.rating = technique.ratings[finding.form, finding.length]
        self.is_single = technique.is_single

    @lazy
    def proof(self) -> Proof:
        """Raises PluginError if a plugin cannot put its step into words."""
        if not self.technique.strategy.origin:
            return self.finding.proof()
        return guarded_proof(self.technique.strategy, self.finding, self.grid)

    @property
    def reason_data(self) -> Data:
        strategy, board = self.technique.strategy, self.grid.board

        def write() -> Data:
            return as_data(self.finding.reason, board)

        return guarded(strategy, write) if strategy.origin else write()

    @property
    def cells(self) -> CellSet:
        """Every cell of the pattern."""
        return self.proof.cells | self.grid.board.cells_in(self.proof.pattern | self.proof.accent)

    @lazy
    def facts(self) -> CandidateSet:
        """The candidates that must no longer be live for the step to hold."""
        board, truths = self.grid.board, self.proof.truths
        seen = board.all_candidates if truths is None else union(board.truths[t] for t in truths)
        return seen & ~self.grid.live

    @lazy
    def settles(self) -> CandidateSet:
        """The candidates that are not live after the step, wherever it is played."""
        conflicts = self.grid.board.conflicts
        return self.removes | self.places | union(conflicts[c] for c in each(self.places))

    def changes(self, grid: Grid) -> CandidateSet:
        """What it would still place or remove in a position."""
        return (self.places | self.removes) & grid.live

    def played_on(self, grid: Grid) -> Grid:
        return grid.after(self.places & grid.live, self.removes & grid.live)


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
            new = step.changes(grid) or (step.places | step.removes) & ~done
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

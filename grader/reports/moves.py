"""A finding together with the position that it stands in."""

from collections.abc import Iterable, Iterator

from attrs import evolve

from grader.base.bits import CandidateSet, each, union
from grader.base.caches import lazy
from grader.base.errors import PluginError
from grader.board.finding import Finding, Link, Proof
from grader.board.grid import Grid
from grader.puzzle.layout import House
from grader.solving.ladder import Technique
from grader.solving.rounds import Round


class Move:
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
        from grader.solving.guard import guarded

        return guarded(self.technique, lambda: _checked(self.finding.proof(), self.grid))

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


def logged(rounds: Iterable[Round]) -> Iterator[Move]:
    """Every step of a solve, each in the position of its round."""
    for played in rounds:
        for finding in played.findings:
            yield Move(played.grid, played.technique, finding)


def one_by_one(rounds: Iterable[Round]) -> Iterator[Move]:
    """Every step of a solve, less whatever the steps before it in its round have done."""
    for played in rounds:
        grid, done = played.grid, 0
        for move in logged([played]):
            new = move.changes(grid) or (move.places | move.removes) & ~done
            done |= new
            finding = move.finding._replace(places=move.places & new, removes=move.removes & new)
            # A step whose pattern the round has since changed is shown where it was found.
            intact = move.is_single or _is_intact(move, grid)
            yield Move(grid if intact else played.grid, move.technique, finding)
            grid = move.played_on(grid)


def _is_intact(move: Move, grid: Grid) -> bool:
    proof, gone = move.proof, move.grid.live & ~grid.live
    if proof.truths is None:
        return not gone
    spoken_of = union(grid.board.truths[truth] for truth in proof.truths)
    linked = union(link.start | link.end for link in proof.links)
    return bool(move.changes(grid)) and not gone & (
        spoken_of | linked | proof.pattern | proof.accent
    )


def _checked(proof: object, grid: Grid) -> Proof:
    """A plugin's proof, in which everything is of its type and on the board."""
    if not isinstance(proof, Proof):
        raise PluginError(f"its proof is a {type(proof).__name__}, not a Proof")
    board = grid.board
    if not all(isinstance(house, House) for house in proof.houses):
        raise PluginError("its houses are not houses of the grid")
    ends = union(link.start | link.end for link in proof.links)
    cells = [*(cell for house in proof.houses for cell in house.cells), *each(abs(proof.cells))]
    if (
        (proof.pattern | proof.accent | ends) & ~board.all_candidates
        or proof.cells < 0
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
        links=tuple(Link(link.start, link.end, bool(link.strong)) for link in proof.links),
    )

"""The short path: a solve's log, less the steps that it could have done without.

Steps are dropped by the facts that their proofs rest on. Those that stay are then found again,
by their own strategies, in the positions that the shorter path reaches. So each is true as worded
of the grid beside it, even if a proof listed too few facts.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby

from grader.base.bits import CandidateSet, union
from grader.base.clock import OutOfTimeError, check_time, time_left, time_limit
from grader.board.finding import HARDER, Findings
from grader.board.grid import Grid
from grader.reports.moves import Move, logged
from grader.solving.solver import Solve

_MOST_TO_POLISH = 12  # steps beyond singles; polishing costs a replay with searches for each


def short_path(solve: Solve, goal: Grid) -> list[Move] | None:
    """Steps from where a solve began to a position that it reached, none harder than its own.

    None if the strategies do not find their way again.
    """
    if not solve.rounds:
        return []
    search = _Shortening(solve, goal)
    path = search.retold(search.pruned(_needed(list(logged(solve.rounds)), goal)))
    if path is None:
        return None
    with suppress(OutOfTimeError):
        # A step that is found again may remove more than it did, and so make others needless.
        while shorter := search.shorter(path, search.pruned(_key_moves(path))):
            path = shorter
        # A pattern may also survive, a little larger, without a fact that its proof used.
        if (count := len(_key_moves(path))) <= _MOST_TO_POLISH:
            for n in reversed(range(count)):
                plan = _key_moves(path)
                path = search.shorter(path, plan[:n] + plan[n + 1 :], hopeful=True) or path
    return path


def _key_moves(moves: list[Move]) -> list[Move]:
    return [move for move in moves if not move.is_single]


def _needed(log: list[Move], goal: Grid) -> list[Move]:
    """The steps beyond singles that the goal, or a later step that is needed, rests on."""
    wanted = log[0].grid.live & ~goal.live
    kept: list[Move] = []
    for _, moves in groupby(reversed(log), key=lambda move: move.grid):
        facts = 0
        for move in moves:
            if move.settles & wanted:
                wanted &= ~move.settles
                facts |= move.facts
                kept.append(move)
        wanted |= facts
        check_time()
    return _key_moves(kept[::-1])


class _Shortening:
    def __init__(self, solve: Solve, goal: Grid) -> None:
        self._solve = solve
        self._start = solve.rounds[0].grid
        self._to_settle: CandidateSet = self._start.live & ~goal.live
        self._ceiling = max(played.rating for played in solve.rounds)
        self._singles = [technique for technique in solve.ladder if technique.is_single]

    def pruned(self, moves: list[Move]) -> list[Move]:
        """The moves less each, from the hardest down, without which the goal is still reached."""
        # Whatever has been dropped when half the time is gone stays dropped.
        with time_limit(time_left() / 2), suppress(OutOfTimeError):
            for move in sorted(moves, key=lambda move: move.rating)[::-1]:
                check_time()
                others = [other for other in moves if other is not move]
                if self._reaches_goal(others):
                    moves = others
        return moves

    def shorter(
        self, path: list[Move], plan: list[Move], hopeful: bool = False
    ) -> list[Move] | None:
        """The plan retold, if that has fewer steps beyond singles than the path."""
        count = len(_key_moves(path))
        new = self.retold(plan, hopeful) if len(plan) < count else None
        return new if new and len(_key_moves(new)) < count else None

    def retold(self, plan: list[Move], hopeful: bool = False) -> list[Move] | None:
        """Singles wherever there are any, and otherwise the easiest move of the plan that holds.

        If `hopeful`, it looks for a move even before the facts that it rested on are known.
        """
        plan = sorted(plan, key=lambda move: move.rating)
        grid, path = self._start, []
        while grid.live & self._to_settle:
            check_time()
            moves = self._singles_in(grid) or self._planned(grid, plan, hopeful)
            if not moves and (hopeful or not (moves := self._unplanned(grid))):
                return None
            for move in moves:
                if move.changes(grid):
                    path.append(Move(grid, move.technique, move.finding))
                    grid = move.played_on(grid)
        return path

    def _reaches_goal(self, moves: list[Move]) -> bool:
        grid = self._start
        while (live := grid.live) & self._to_settle:
            ready = [move for move in moves if not move.facts & live]
            moves = [move for move in moves if move.facts & live] if ready else moves
            if not (ready := ready or self._singles_in(grid)):
                return False
            places = union(move.places for move in ready)
            grid = grid.after(places & live, union(move.removes for move in ready) & live)
        return True

    def _singles_in(self, grid: Grid) -> list[Move]:
        """The easiest singles in a position."""
        for technique in self._singles if grid.singles else ():
            moves = [Move(grid, technique, f) for f in self._solve_from(grid).findings(technique)]
            if allowed := [move for move in moves if move.rating <= self._ceiling]:
                return allowed
        return []

    def _planned(self, grid: Grid, plan: list[Move], hopeful: bool) -> list[Move]:
        ready = [move for move in plan if not move.facts & grid.live]
        if hopeful:
            ready += [m for m in plan if m not in ready and not m.technique.strategy.costly]
        for move in ready:
            if grid.lanes == move.grid.lanes:
                return [move]
            if (wanted := move.changes(grid)) and (found := list(self._found_again(move, grid))):
                return [max(found, key=lambda new: _worth(new, wanted))]
        return []

    def _found_again(self, move: Move, grid: Grid) -> Iterator[Move]:
        """The steps of the move's strategy, no harder than it, that do some of its work here."""
        technique, wanted = move.technique, move.changes(grid)
        findings: Findings = (
            self._solve_from(grid).findings(technique, every=True)
            if technique.strategy.origin
            else technique.search(grid)
        )
        enough = False
        for finding in findings:
            if finding is not HARDER:
                new = Move(grid, technique, finding)
                if new.rating <= move.rating and new.settles & wanted:
                    yield new
                enough = enough or new.rating > move.rating or not wanted & ~new.settles
            elif enough:
                return

    def _unplanned(self, grid: Grid) -> list[Move]:
        """An ordinary step, for when a planned pattern has fallen apart into simpler ones."""
        found = self._solve_from(grid).next_round()
        return list(logged([found]))[:1] if found and found.rating <= self._ceiling else []

    def _solve_from(self, grid: Grid) -> Solve:
        solve = Solve(grid, self._solve.ladder)
        solve.solutions = self._solve.solutions
        return solve


def _worth(move: Move, wanted: CandidateSet) -> tuple[int, float, int, int]:
    done = (move.settles & wanted).bit_count()
    return done, -move.rating, -move.finding.length, (move.places | move.removes).bit_count()

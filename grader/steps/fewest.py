"""The solve with the fewest steps beyond the basics: singles, intersections and subsets.

A beam search. It tries every step in sight, plays the basics that follow, and goes on from the
positions that have the fewest candidates left. Only counts bound it, so all machines agree.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from grader.base.clock import check_time, spare_time
from grader.base.errors import PluginError
from grader.board.grid import Grid
from grader.solving.ladder import Ladder, Technique
from grader.solving.rounds import Round, round_of
from grader.solving.solver import Solve, Status
from grader.steps.ideas import by_idea
from grader.steps.logged import LoggedStep, one_by_one
from grader.steps.shortpath import short_path

_SUBSETS = ("pair", "triple", "quad")
_BASICS = {
    "pointing",
    "claiming",
    *(f"{kind}-{size}" for kind in ("naked", "hidden") for size in _SUBSETS),
}
_MOST_LOOKS = 60  # positions in which every strategy is asked
_MOST_SLOW_LOOKS = 6  # on a variant or a large board
_WIDEST = 16  # positions that are kept at each depth


def is_basic(strategy: str | None) -> bool:
    """Whether it is an intersection or a subset, with or without the single that it leaves."""
    return (strategy or "").removeprefix("direct-") in _BASICS


def beyond_basics(steps: Iterable[LoggedStep]) -> list[LoggedStep]:
    return [step for step in steps if not (step.is_single or is_basic(step.technique.name))]


class _Way(NamedTuple):
    """Some rounds from the start, up to a position where the basics have run out."""

    rounds: tuple[Round, ...]
    grid: Grid
    weight: tuple[float, int]  # its steps' ratings and lengths, summed, to choose among equals

    @property
    def rank(self) -> tuple[int, tuple[float, int]]:
        return self.grid.live.bit_count(), self.weight


def fewest_steps(solve: Solve, short: list[LoggedStep]) -> list[LoggedStep]:
    """A way through a solved puzzle. It has a trial only if the strategies need one."""
    best = short
    with spare_time("finding the fewest steps", share=0.8):
        if not beyond_basics(short):
            return short
        search = _Search(solve, short)
        if not all(step.technique in search.allowed for step in short):
            best = search.finished(search.start) or short
        way = search.furthest(sum(not _is_free(step.technique) for step in best))
        if way is not search.start and (found := search.finished(way)):
            best = min(best, found, key=lambda path: len(beyond_basics(by_idea(path))))
    return best


class _Search:
    def __init__(self, solve: Solve, short: list[LoggedStep]) -> None:
        self._solutions, board = solve.solutions, solve.grid.board
        trials = {step.technique for step in short if step.technique.strategy.trial}
        needs_trial = trials and not (solve.detour and solve.detour.status is Status.SOLVED)
        self._ladder = solve.ladder if needs_trial else solve.ladder.without_trial
        self.allowed = set(self._ladder)
        self._free = solve.ladder.keeping(_is_free)
        self._tried = [
            technique
            for pool in self._ladder.plan_for(board).pools
            for technique in pool
            if not (_is_free(technique) or technique.strategy.exhaustive)
            and (technique in trials or not technique.strategy.trial)
        ]
        self._looks = _MOST_LOOKS if board.is_classic and board.size <= 9 else _MOST_SLOW_LOOKS
        self.start = self._played_on(_Way((), short[0].grid, (0, 0)))

    def furthest(self, to_beat: int) -> _Way:
        """A way that ends in fewer steps than this, or else the one that has got furthest."""
        beam, looks = [self.start], self._looks
        for left in range(to_beat - 1, 0, -1):
            if beam[0].grid.is_full or not looks:
                break
            beam = beam[: max(1, min(_WIDEST, looks // left))]
            looks -= len(beam)
            reached: dict[object, _Way] = {}
            for way in beam:
                for new in sorted(self._onward(way), key=lambda new: new.weight):
                    reached.setdefault((new.grid.lanes, new.grid.learnt), new)
                if any(new.grid.is_full for new in reached.values()):
                    break
            if not reached:
                break
            beam = sorted(reached.values(), key=lambda way: way.rank)
        return beam[0]

    def finished(self, way: _Way) -> list[LoggedStep] | None:
        """The way, with an ordinary solve of the rest, less the steps that it can do without."""
        solve = self._solve(way.grid, self._ladder)
        solve.rounds += way.rounds
        while not solve.grid.is_full:
            if not solve.advance():
                return None
        paths = short_path(solve, solve.grid), list(one_by_one(solve.rounds))
        return min(filter(None, paths), key=lambda path: len(beyond_basics(path)))

    def _onward(self, way: _Way) -> Iterator[_Way]:
        """One step further, by the easiest step with each result."""
        grid, solve = way.grid, self._solve(way.grid, self._ladder)
        steps = [
            LoggedStep(grid, technique, finding)
            for technique in self._tried
            for finding in solve.findings(technique, every=True)
        ]
        steps.sort(key=lambda step: (step.rating, step.finding.length), reverse=True)
        for step in {step.result: step for step in steps}.values():
            played = round_of(grid, step.technique, [step.finding])
            weight = way.weight[0] + step.rating, way.weight[1] + step.finding.length
            yield self._played_on(_Way((*way.rounds, played), step.played_on(grid), weight))

    def _played_on(self, way: _Way) -> _Way:
        solve = self._solve(way.grid, self._free)
        if solve.run(confirms_stall=False) is Status.FAILED:
            raise PluginError(solve.fault)
        check_time()
        return _Way((*way.rounds, *solve.rounds), solve.grid, way.weight)

    def _solve(self, grid: Grid, ladder: Ladder) -> Solve:
        solve = Solve(grid, ladder)
        solve.solutions = self._solutions
        return solve


def _is_free(technique: Technique) -> bool:
    return technique.is_single or technique.strategy.routine or is_basic(technique.name)

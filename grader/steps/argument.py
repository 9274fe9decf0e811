"""The shortest argument that settles one candidate, out of all that a solve sees on its way.

Each step rests on candidates that have gone. For each of those it takes the earlier step that adds
least to what it already needs, so an argument is short, though not always the shortest there is.
"""

from collections.abc import Iterator

from grader.base.bits import Candidate, each, lowest, union
from grader.base.clock import check_time, spare_time
from grader.board.grid import Grid
from grader.solving.ladder import Technique
from grader.solving.solver import Solve
from grader.steps.logged import LoggedStep, logged

_MOST_LOOKS = 6  # positions in which every strategy is asked for a step that settles the target


def argument_for(solve: Solve, target: Candidate) -> list[LoggedStep] | None:
    """Steps from the solve's position after which the target is not live, or None at a stall."""
    start, cheapest = solve.grid, _Arguments(solve.grid)
    positions: list[tuple[Grid, int]] = []  # each with how many steps came before it
    while solve.grid.live >> target & 1:
        positions.append((solve.grid, len(cheapest.steps)))
        if not solve.advance():
            return None
        for step in logged(solve.rounds[-1:]):
            cheapest.add(step, positions[-1][1])
    hardest = max(played.rating for played in solve.rounds)
    logic = [
        technique
        for pool in solve.ladder.without_trial.plan_for(start.board).pools
        for technique in pool
        if not technique.strategy.costly or technique.lowest_rating <= hardest
    ]
    stuck = [position for position in positions[1:] if not position[0].singles]
    looks = [(position, [t for t in logic if t.is_single]) for position in positions]
    looks += [(position, logic) for position in [positions[0], *stuck][:_MOST_LOOKS]]
    with spare_time("finding a shorter argument"):
        for (grid, before), techniques in looks:
            for step in _settling(solve, grid, techniques, target):
                cheapest.add(step, before)
    return list(_replayed(start, cheapest.settling(target), target))


def _settling(
    solve: Solve, grid: Grid, techniques: list[Technique], target: Candidate
) -> Iterator[LoggedStep]:
    here = Solve(grid, solve.ladder)
    here.solutions = solve.solutions
    for technique in techniques:
        check_time()
        steps = (LoggedStep(grid, technique, f) for f in here.findings(technique, every=True))
        yield from (step for step in steps if step.settles >> target & 1)


class _Arguments:
    """The steps seen so far. Each has a bitset of the steps that it needs, itself included."""

    def __init__(self, start: Grid) -> None:
        self._unknown = start.unknown
        self.steps: list[LoggedStep] = []
        self._needs: list[int] = []
        self._costs: list[float] = []
        self._settlers: dict[Candidate, list[int]] = {}

    def add(self, step: LoggedStep, earlier: int) -> None:
        check_time()
        needs, due = 0, step.facts & self._unknown
        while due:
            offers = (self._needs[n] for n in self._settlers[lowest(due)] if n < earlier)
            more = min(offers, key=lambda offer: self._cost(offer & ~needs)) & ~needs
            needs |= more
            due &= ~union(self.steps[n].settles for n in each(more))
        for candidate in each(step.settles & self._unknown):
            self._settlers.setdefault(candidate, []).append(len(self.steps))
        self._needs.append(needs | 1 << len(self.steps))
        self.steps.append(step)
        # How much there is to check, and how hard that is. A trial is a last resort.
        weight = 100 if step.technique.strategy.trial else 1
        self._costs.append(
            weight * step.rating * (1 if step.is_single else 1 + len(step.proof.lines) / 4)
        )

    def settling(self, target: Candidate) -> list[LoggedStep]:
        best = min((self._needs[n] for n in self._settlers[target]), key=self._cost)
        return [self.steps[n] for n in each(best)]

    def _cost(self, steps: int) -> float:
        return sum(self._costs[n] for n in each(steps))


def _replayed(grid: Grid, steps: list[LoggedStep], target: Candidate) -> Iterator[LoggedStep]:
    """Each step in the position that those before it reach, removing only what is needed."""
    for n, step in enumerate(steps):
        finding, wanted = step.finding, union(later.facts for later in steps[n + 1 :]) | 1 << target
        if step.is_single and not step.technique.strategy.origin:  # its words name filled cells
            finding = finding._replace(grid=grid)
        finding = finding._replace(
            removes=step.removes & wanted & grid.live, places=step.places & grid.live
        )
        if grid.live >> target & 1 and (finding.removes or finding.places or finding.learns):
            yield LoggedStep(grid, step.technique, finding)
            grid = grid.after(finding.places, finding.removes, finding.learns)

"""How much of a step a hint gives away: where to look, which strategy, or all of it."""

from collections.abc import Sequence

from grader.base.bits import bitset, each, lowest
from grader.base.words import listed
from grader.puzzle.clauses import Constraint
from grader.puzzle.layout import House
from grader.steps.logged import LoggedStep
from grader.steps.step import Step, areas, snapshot, step_of

_MOST_HOUSES = 4  # more than these is no help in looking


def step_at_level(step: LoggedStep, level: int) -> Step:
    if level == 3:
        return step_of(step)
    strategy, houses = step.technique.strategy, areas(step.grid.board, _where(step))
    where = f"Look at {listed(house.name for house in houses)}."
    if level == 1:
        return Step(reason=where, houses=houses, before=snapshot(step.grid))
    lesson = " ".join(strategy.lesson.split())
    is_jigsaw = step.grid.board.layout.regions is not None
    note = ("In this grid, the outlined regions take the place of boxes.",) * is_jigsaw
    how = f"Use {strategy.name}{', which works by trial' if strategy.trial else ''}."
    return Step(
        strategy=strategy.name,
        rating=step.rating,
        trial=strategy.trial,
        is_single=step.is_single,
        reason=f"{where} {how}",
        lines=(lesson, *note) if lesson else (),
        houses=houses,
        before=snapshot(step.grid),
    )


def _where(step: LoggedStep) -> Sequence[House | Constraint]:
    """The step's own houses or clue, or the boxes of its pattern, or the box of its result."""
    board, cells = step.grid.board, step.cells
    clues = [clue for clue in board.constraints if bitset(clue.cells) == cells]
    boxes = [board.groups_of[cell][0] for cell in each(cells)]
    choices: list[Sequence[House | Constraint]] = [step.proof.houses, clues[:1], boxes]
    for places in choices:
        if 0 < len(distinct := list(dict.fromkeys(places))) <= _MOST_HOUSES:
            return distinct
    return board.groups_of[board.cell_of(lowest(step.places | step.removes))][:1]

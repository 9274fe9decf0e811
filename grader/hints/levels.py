"""How much of a step a hint gives away: where to look, which strategy, or all of it."""

from collections.abc import Sequence

from attrs import evolve

from grader.base.bits import CandidateSet, bitset, each, lowest
from grader.base.words import counted, listed
from grader.hints.shown import HintStep, shown_step
from grader.puzzle.clauses import Constraint
from grader.puzzle.layout import House
from grader.steps.ideas import by_idea
from grader.steps.logged import LoggedStep
from grader.steps.step import Highlight, Snapshot, areas, snapshot

_MOST_HOUSES = 4  # more than these is no help in looking


def steps_at_level(
    steps: Sequence[LoggedStep], level: int, pencilled: CandidateSet, written: Snapshot
) -> list[HintStep]:
    """Below level 3, a run of steps is told by where it starts and where it ends."""
    if level == 3:
        return [shown_step(step, pencilled) for step in by_idea(steps)]
    first = _pointed_to(steps[0], level, written)
    if len(steps) == 1:
        return [first]
    last, between = _pointed_to(steps[-1], level, written), steps[1:-1]
    subject = f"That and {counted(len(between), 'more step')} lead" if between else "That leads"
    gain = "a digit" if steps[-1].places else "a removal"
    reason = f"{subject} to {gain} in {listed(house.name for house in last.houses)}"
    if level == 2:
        reason += f", by {listed(dict.fromkeys(step.technique.name for step in steps[1:]))}"
    # Its own position would give away what the steps before it remove.
    return [first, evolve(last, reason=f"{reason}.", lines=(), before=first.before)]


def _pointed_to(step: LoggedStep, level: int, written: Snapshot) -> HintStep:
    strategy, houses = step.technique.strategy, areas(step.grid.board, _where(step))
    cells = dict.fromkeys(cell for house in houses for cell in house.cells)
    where = HintStep(
        reason=f"Look at {listed(house.name for house in houses)}.",
        houses=houses,
        before=snapshot(step.grid),
        shown=written,
        pointers=tuple(Highlight(cell, None, "house") for cell in cells),
    )
    if level == 1:
        return where
    lesson = " ".join(strategy.lesson.split())
    is_jigsaw = step.grid.board.layout.regions is not None
    note = ("In this grid, the outlined regions take the place of boxes.",) * is_jigsaw
    how = f"Use {strategy.name}{', which works by trial' if strategy.trial else ''}."
    return evolve(
        where,
        strategy=strategy.name,
        rating=step.rating,
        trial=strategy.trial,
        is_single=step.is_single,
        reason=f"{where.reason} {how}",
        lines=(lesson, *note) if lesson else (),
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

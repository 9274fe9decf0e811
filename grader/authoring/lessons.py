"""What there is to say about each strategy on a scale."""

from collections.abc import Iterator
from typing import NamedTuple

from grader.authoring.audit import bundled_puzzles
from grader.base.catalog import catalog_files
from grader.base.clock import OutOfTimeError, time_limit
from grader.base.errors import PluginError
from grader.board.grid import Grid
from grader.puzzle.puzzle import Puzzle
from grader.readers.inputs import read_inputs
from grader.reports.grading import solve_entry
from grader.solving.guard import fault
from grader.solving.ladder import Ladder, Technique
from grader.solving.rounds import Round
from grader.solving.solver import Solve
from grader.steps.logged import LoggedStep
from grader.steps.step import Step, step_of


class Lesson(NamedTuple):
    name: str
    grade: str
    rating: float
    max_rating: float
    trial: bool
    assumes_unique: bool
    plugin: str | None
    lesson: str


def lessons(ladder: Ladder) -> list[Lesson]:
    """One for each strategy, in the order that they are tried."""
    by_name: dict[str, list[Technique]] = {}
    for technique in ladder:
        by_name.setdefault(technique.name, []).append(technique)
    return [_lesson(techniques, ladder) for techniques in by_name.values()]


def _lesson(techniques: list[Technique], ladder: Ladder) -> Lesson:
    ratings = [rating for technique in techniques for rating in technique.rung.ratings]
    strategy = techniques[0].strategy
    return Lesson(
        strategy.name,
        ladder.scale.grade_of(min(ratings)),
        min(ratings),
        max(ratings),
        strategy.trial,
        strategy.assumes_unique,
        strategy.origin or None,
        " ".join(strategy.lesson.split()),
    )


def worked_example(name: str, ladder: Ladder, timeout: float | None) -> Step | None:
    """The catalog's example of a strategy. For a plugin, a step in the bundled puzzles."""
    techniques = [technique for technique in ladder if technique.name == name]
    try:
        with time_limit(timeout):
            for solve in _places_to_look(name, ladder):
                for technique in techniques:
                    if found := solve.findings(technique):
                        return step_of(LoggedStep(solve.grid, technique, found[0]))
    except OutOfTimeError as error:
        cause = str(error) or fault(techniques[0].strategy, "gave no example in time")
        raise PluginError(cause) from None
    return None


def _places_to_look(name: str, ladder: Ladder) -> Iterator[Solve]:
    if path := catalog_files("examples").get(name):
        examples = (entry for entry in read_inputs([path]) if isinstance(entry, Puzzle))
        yield from (Solve(Grid.played(example), ladder) for example in examples)
        return
    yield from (Solve(grid, ladder) for grid in _clearest_first(name, ladder))


def _clearest_first(name: str, ladder: Ladder) -> Iterator[Grid]:
    """The bundled puzzles' positions, first those with no easier step, which teach best."""
    rating = min(technique.lowest_rating for technique in ladder if technique.name == name)
    easier: list[Round] = []
    for entry in bundled_puzzles():
        _, solve = solve_entry(entry, ladder.without_plugins, None)
        for played in solve.rounds if solve else ():
            if played.rating >= rating:
                yield played.grid
            else:
                easier.append(played)
    yield from (played.grid for played in sorted(easier, key=lambda played: -played.rating))

"""What the playground draws from, beside a command's record."""

from collections.abc import Iterator

from attrs import evolve

from grader.base.bits import digits_in, each
from grader.base.words import capital
from grader.board.board import board_for
from grader.board.grid import Grid
from grader.board.position import ContradictionError
from grader.output import wording
from grader.output.console import printable
from grader.output.page.scenes import Scene, board_data, scene_data, solve_scenes, step_scenes
from grader.playground.games import Reading
from grader.puzzle.puzzle import Puzzle
from grader.reports.asking import Why
from grader.reports.explaining import Explanation
from grader.reports.hinting import Hint
from grader.reports.result import Record


def view_of(result: object) -> Record | None:
    if isinstance(result, Explanation):
        return {"scenes": scene_data(solve_scenes(result))}
    if isinstance(result, Why):
        return {"scenes": scene_data(_argued(result))}
    if isinstance(result, Hint):
        return {"scenes": scene_data(step_scenes([step.as_shown for step in result.steps]))}
    return _game_view(result.read) if isinstance(result, Reading) else None


def _argued(why: Why) -> Iterator[Scene]:
    """A scene for each run of routine steps and for each other step, and last the settling one."""
    steps = [step.as_shown for step in why.steps]
    runs = [*wording.runs(steps[:-1]), *wording.runs(steps[-1:])]
    for number, run in enumerate(runs, 1):
        position, told = _folded(run) if len(run.steps) > 1 else next(step_scenes(run.steps))
        own = {"number": number, "asked": [why.asked], "routine": False, "fold": None}
        yield Scene(position, told | own)


def _folded(run: wording.StepRun) -> Scene:
    before, placements = run.steps[0].before, [m for step in run.steps for m in step.placements]
    candidates = list(before.candidates)
    for name, digit in placements:
        cell = before.puzzle.layout.cell_named(name)
        candidates[cell] = tuple(sorted({*candidates[cell], digit}))
    results = wording.placed(*run.steps)
    told = {
        "heading": capital(run.singles),
        "single": True,
        "rating": max(step.rating or 0 for step in run.steps),
        "gist": results,
        "paragraphs": [f"Routine steps give {results}. In turn:"],
        "lines": [printable(step.text) for step in run.steps],
        "placements": placements,
    }
    return Scene(evolve(before, candidates=tuple(candidates)), told)


def _game_view(puzzle: Puzzle) -> Record:
    """What play needs between requests: each cell's first candidates, and the cells it sees."""
    try:
        candidates = list(map(digits_in, Grid.start(puzzle).digit_sets))
    except ContradictionError:  # its grade will say which clues clash
        candidates = [tuple(puzzle.layout.digits)] * len(puzzle.givens)
    return {
        "board": board_data(puzzle),
        "candidates": candidates,
        "peers": [list(each(peers)) for peers in board_for(puzzle.layout, puzzle.rules).peers],
        "is_sukaku": puzzle.marks_are_clues,
    }

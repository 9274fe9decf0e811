"""Positions in which one strategy is the easiest step."""

from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random

from attrs import evolve, field, frozen

from grader.authoring.audit import bundled_puzzles
from grader.base.catalog import catalog_files
from grader.base.clock import check_time, time_limit
from grader.base.errors import PluginError
from grader.board.grid import Grid
from grader.hints.shown import shown_step
from grader.puzzle.disguise import disguised
from grader.puzzle.puzzle import Puzzle
from grader.readers.inputs import read_inputs
from grader.reports.explaining import WithPosition
from grader.reports.hinting import Hint
from grader.reports.result import UNRECORDED
from grader.solving.ladder import Ladder, Settings, ladder_for
from grader.solving.solver import Solve, Status
from grader.steps.logged import logged
from grader.steps.step import snapshot

_PUZZLES_BEFORE_THE_EXAMPLE = 40  # for each position; a rare strategy would take minutes
_MOST_PUZZLES = 2_000


@frozen(kw_only=True)
class Exercise(Hint):
    """A `position`, and in `steps` every easiest step there."""

    # The position as entries and pencil marks, which any function takes.
    game: Puzzle = field(metadata=UNRECORDED)

    def _derived(self) -> WithPosition:
        before = self.steps[0].before
        return {**super()._derived(), "position": str(before), "candidates": before.pencil_marks}


def exercises(
    name: str, settings: Settings, chance: Random, classics: Iterator[Puzzle]
) -> Iterator[Exercise]:
    """As many as can be found. `classics` are new puzzles, without end."""
    ladder = ladder_for(settings)
    techniques = list(ladder)
    last = max(n for n, technique in enumerate(techniques) if technique.name == name)
    ladder = ladder.keeping(techniques[: last + 1].__contains__)
    path = catalog_files("examples").get(name)
    examples = [entry for entry in read_inputs([path] if path else []) if isinstance(entry, Puzzle)]
    example = examples[0] if examples else None
    if example and not (example.layout.size == 9 and Grid.start(example).board.is_classic):
        grids = _among_variants(name, ladder, example, chance)
    else:
        grids = _among_classics(name, ladder, example, chance, classics)
    while True:
        with time_limit(settings.timeout):
            if not (grid := next(grids, None)):
                return
            exercise = _exercise(name, ladder, grid)
        yield exercise


def _among_classics(
    name: str, ladder: Ladder, example: Puzzle | None, chance: Random, classics: Iterator[Puzzle]
) -> Iterator[Grid]:
    while True:
        tries = islice(classics, _PUZZLES_BEFORE_THE_EXAMPLE if example else _MOST_PUZZLES)
        if grid := next(_positions(name, ladder, tries, chance), None):
            yield grid
        elif example:
            yield Grid.played(disguised(example, chance))
        else:
            return


def _among_variants(name: str, ladder: Ladder, example: Puzzle, chance: Random) -> Iterator[Grid]:
    """Variants are slow to make, so these come from the catalog."""
    own = next(technique for technique in ladder if technique.name == name)
    puzzles = [entry for entry in bundled_puzzles() if isinstance(entry, Puzzle)]
    chance.shuffle(puzzles)
    suited = (puzzle for puzzle in puzzles if own.suits(Grid.start(puzzle).board))
    last, seen = Grid.played(example), set()
    for grid in _positions(name, ladder, suited, chance):
        seen.add(grid.possible)
        yield grid
    if last.possible not in seen:
        yield last


def _positions(
    name: str, ladder: Ladder, puzzles: Iterable[Puzzle], chance: Random
) -> Iterator[Grid]:
    for puzzle in puzzles:
        solve = Solve(Grid.start(puzzle), ladder)
        if solve.run() is Status.FAILED:
            raise PluginError(solve.fault)
        check_time()
        grids = [played.grid for played in solve.rounds if played.technique.name == name]
        yield from chance.sample(grids, len(grids))


def _exercise(name: str, ladder: Ladder, grid: Grid) -> Exercise:
    easiest = Solve(grid, ladder).next_round()
    found, warnings = easiest, list[str]()
    if easiest and easiest.technique.name != name:
        warnings.append(
            f"Here {easiest.technique.name} is easier, as it is wherever {name} was tried."
        )
        found = Solve(grid, ladder.keeping(lambda technique: technique.name == name)).next_round()
    if not found:
        raise PluginError(f"{name} finds no step in its own example")
    entries = [0 if given else d for given, d in zip(grid.puzzle.givens, grid.values, strict=True)]
    game = evolve(grid.puzzle, entries=tuple(entries), marks=tuple(grid.options))
    return Exercise(
        source="practice",
        puzzle=str(game),
        status=Status.SOLVED,
        scale=ladder.label,
        hardest=name,
        warnings=tuple(warnings),
        steps=tuple(shown_step(step, grid.live) for step in logged([found])),
        position=snapshot(grid),
        game=game,
    )

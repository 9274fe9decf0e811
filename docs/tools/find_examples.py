"""Gives each strategy that lacks one an example in the catalog, found among the puzzles named.

python -m docs.tools.find_examples catalog/puzzles more-puzzles.txt
"""

import sys
from collections.abc import Iterator

from attrs import evolve

import grader
from grader.base.catalog import CATALOG, catalog_files
from grader.board.grid import Grid
from grader.reports.grading import solve_entry
from grader.solving.ladder import Ladder, ladder_for, read_settings
from grader.solving.registry import load_strategies
from grader.solving.solver import Solve
from grader.steps.logged import LoggedStep, logged
from grader.steps.step import step_of
from grader.writers.puzzle_files import puzzles_yaml

ENOUGH = 12  # needed steps to choose among


def sightings(solve: Solve, wanted: set[str]) -> Iterator[tuple[bool, LoggedStep]]:
    """Steps of the wanted strategies, and whether nothing easier was on offer."""
    for played in solve.rounds:
        if played.technique.name in wanted:
            yield True, next(logged([played]))
    for played in [played for played in solve.rounds if not played.grid.singles][-3:]:
        look = Solve(played.grid, solve.ladder)
        look.solutions = solve.solutions
        for technique in solve.ladder:
            cheap = technique.suits(played.grid.board) and not technique.strategy.trial
            if technique.name in wanted and cheap and (found := look.findings(technique)):
                yield False, LoggedStep(played.grid, technique, found[0])


def clumsiness(needed: bool, move: LoggedStep) -> tuple[bool, bool, bool, int]:
    """A good example is needed, classic if it can be, 9x9 or smaller, and short to tell."""
    board = move.grid.board
    size = len(step_of(move).text) + move.grid.live.bit_count()
    return not board.is_classic, len(board.cells) > 81, not needed, size


def as_puzzle(grid: Grid) -> grader.Puzzle:
    entries = [0 if given else d for given, d in zip(grid.puzzle.givens, grid.values, strict=True)]
    return evolve(
        grid.puzzle, entries=tuple(entries), marks=tuple(grid.options), id=None, columns=()
    )


def find(ladder: Ladder, wanted: set[str], inputs: list[str]) -> dict[str, LoggedStep]:
    seen: dict[str, list[tuple[bool, LoggedStep]]] = {}
    for entry in grader.read(*inputs):
        _, solve = solve_entry(entry, ladder, 20)
        if not wanted or not solve or solve.grid.puzzle.marks_are_clues:
            continue
        for needed, move in sightings(solve, wanted):
            own = seen.setdefault(move.technique.name, [])
            if needed or len(own) < ENOUGH:
                own.append((needed, move))
            if sum(n and m.grid.board.is_classic for n, m in own) >= ENOUGH:
                wanted = wanted - {move.technique.name}
    return {name: min(own, key=lambda pair: clumsiness(*pair))[1] for name, own in seen.items()}


def main() -> None:
    missing = load_strategies().keys() - catalog_files("examples").keys()
    for scale in ("standard", "se"):
        ladder = ladder_for(read_settings(scale=scale))
        wanted = missing & {technique.name for technique in ladder}
        missing -= wanted
        found = find(ladder, wanted, sys.argv[1:]) if wanted else {}
        for name, move in found.items():
            text = next(puzzles_yaml([as_puzzle(move.grid)])).removeprefix("---\n")
            (CATALOG / "examples" / f"{name}.yaml").write_text(text, encoding="utf-8")
        print(f"{scale}: found {len(found)}; still missing: {sorted(wanted - found.keys())}")


if __name__ == "__main__":
    main()

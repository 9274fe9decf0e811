"""The experts' patterns on published examples: whether we see them, and what they finish."""

from collections import Counter, defaultdict
from time import process_time

from attrs import evolve

import grader
from benchmarks.data import column, puzzles
from grader import Grid, Puzzle
from grader.base.bits import bitset
from grader.solving.ladder import ladder_for, read_settings
from grader.solving.solver import Solve

PATTERNS = (
    *("franken-fish", "fireworks", "mutant-fish", "sk-loop"),
    *("msls", "set-equivalence", "exocet", "tridagon"),
)
BASICS = {
    *("full-house", "pointing", "claiming"),
    *(f"{kind}-{n}" for kind in ("naked", "hidden") for n in ("single", "pair", "triple", "quad")),
}
STANDARD = ladder_for(read_settings())


def after_basics(puzzle: Puzzle) -> Puzzle:
    """The player's position once singles, intersections and subsets are spent."""
    solve = Solve(Grid.start(puzzle), STANDARD.keeping(lambda technique: technique.name in BASICS))
    solve.run()
    values = zip(puzzle.givens, solve.grid.values, strict=True)
    entries = tuple(0 if given else digit for given, digit in values)
    return evolve(puzzle, entries=entries, marks=tuple(solve.grid.options))


def hit_rates() -> None:
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    for puzzle in puzzles("patterns.csv"):
        name = column(puzzle, "pattern")
        tally = tallies[name]
        tally["rows"] += 1
        tally["found"] += bool(grader.hint(after_basics(puzzle), only=name).steps)
        tally["finished"] += not grader.check(puzzle).needs_guessing
        tally["without"] += not grader.check(puzzle, without=PATTERNS).needs_guessing
    for name, tally in tallies.items():
        print(f"{name}: found in {tally['found']} of {tally['rows']}; ", end="")
        print(f"{tally['finished']} need no trial, and {tally['without']} without the patterns")


def checked_steps(name: str) -> None:
    """Every step in sight, at each position of a solve without trial that has no single."""
    techniques = [technique for technique in STANDARD if technique.name in PATTERNS]
    steps, wrong, positions = Counter[str](), 0, 0
    for puzzle in puzzles(name):
        if len(puzzle.givens) != 81:
            continue
        solve = Solve(Grid.start(puzzle), STANDARD.without_trial)
        solve.run()
        digits = map(int, column(puzzle, "solution"))
        true = bitset(solve.grid.board.candidates_of(digits))
        grids = [played.grid for played in solve.rounds if played.rating >= 3]
        for grid in [*grids, solve.grid]:
            positions += 1
            for technique in techniques:
                for found in filter(None, technique.search(grid)):
                    steps[technique.name] += 1
                    wrong += bool(found.removes & true or found.places & ~true)
    print(f"{name}: {steps.total()} steps in {positions} positions, {wrong} wrong: {dict(steps)}")


def cost(name: str) -> None:
    """The searches' time where a batch's solves reach them, spread over the whole batch."""
    batch, seconds = puzzles(name), defaultdict[str, float](float)
    for puzzle in batch:
        solve = Solve(Grid.start(puzzle), STANDARD.keeping(lambda t: t.name not in PATTERNS))
        solve.run()
        for grid in (played.grid for played in solve.rounds if played.technique.strategy.trial):
            for technique in (technique for technique in STANDARD if technique.name in PATTERNS):
                start = process_time()
                solve.grid = grid
                solve.findings(technique)
                seconds[technique.name] += process_time() - start
    each = {key: round(1e3 * own / len(batch), 3) for key, own in seconds.items()}
    print(f"{name}: {1e3 * sum(seconds.values()) / len(batch):.3f} ms of CPU a puzzle: {each}")


def main() -> None:
    hit_rates()
    for name in ("patterns.csv", "classic-hard.csv", "classic-hardest.csv"):
        checked_steps(name)
    for name in ("classic-random.csv", "classic-hard.csv"):
        cost(name)


if __name__ == "__main__":
    main()

"""The hardest classics: agreement with Sudoku Explainer, time, memory, and soundness.

python -m benchmarks.hardest [N]     takes every Nth puzzle
"""

import resource
import sys
from bisect import bisect_right
from itertools import groupby
from statistics import mean
from time import process_time
from typing import NamedTuple

import grader
from benchmarks.data import column, puzzles
from benchmarks.effort import spearman
from grader.base.bits import bitset
from grader.kernel import COMPILED
from grader.solving.ladder import ladder_for, read_settings
from grader.solving.solver import Solve

BANDS = (9.3, 9.6, 10.0, 10.5, 11.0, 11.5)


class Outcome(NamedTuple):
    theirs: float
    ours: float
    solved: bool
    seconds: float
    steps: int
    nested: int
    wrong: int  # steps that disagree with the reference's solution


def outcome(puzzle: grader.Puzzle, scale: str) -> Outcome:
    ladder, started = ladder_for(read_settings(scale=scale)), process_time()
    solve = Solve(grader.Grid.start(puzzle), ladder)
    solved = solve.run() == "solved"
    seconds = process_time() - started
    true = bitset(solve.grid.board.candidates_of(map(int, column(puzzle, "solution"))))
    steps = [(played, step) for played in solve.rounds for step in played.findings]
    return Outcome(
        float(column(puzzle, "se_rating")),
        max(played.rating for played in solve.rounds),
        solved,
        seconds,
        len(steps),
        sum(played.technique.name == "nested-chain" for played, _ in steps),
        sum(bool(step.removes & true or step.places & ~true) for _, step in steps),
    )


def line(name: str, outcomes: list[Outcome], scale: str) -> str:
    gaps = [round(abs(own.ours - own.theirs), 1) for own in outcomes]
    ratings, seconds = [own.ours for own in outcomes], [own.seconds for own in outcomes]
    verdict = f"rated {min(ratings):.1f} to {max(ratings):.1f}"
    if scale == "se":
        verdict = f"{gaps.count(0)} exact, {sum(gap <= 0.2 for gap in gaps)} within 0.2"
    return (
        f"  {name:>9}: {sum(own.solved for own in outcomes)} of {len(outcomes)} solved, {verdict};"
        f" {mean(seconds):.2f} CPU s each, at most {max(seconds):.2f}"
    )


def main(every: int = 1) -> None:
    batch = puzzles("classic-hardest.csv")[::every]
    for scale in ("standard", "se"):
        print(f"{scale}, {'compiled' if COMPILED else 'uncompiled'}, by Sudoku Explainer's rating")
        outcomes = sorted(outcome(puzzle, scale) for puzzle in batch)
        for band, own in groupby(outcomes, key=lambda own: bisect_right(BANDS, own.theirs)):
            print(line(f"from {BANDS[band - 1]}", list(own), scale))
        print(line("all", outcomes, scale))
        rho = spearman([own.theirs for own in outcomes], [own.ours for own in outcomes])
        print(f"  rank correlation with Sudoku Explainer's rating: {rho:.2f}")
        steps, nested, wrong = (sum(counts) for counts in list(zip(*outcomes, strict=True))[-3:])
        print(f"  {steps} steps checked, {nested} of them nested: {wrong} wrong")
        unit = 1e6 if sys.platform == "darwin" else 1e3
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / unit
        print(f"  {peak:.0f} MB at the peak so far", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

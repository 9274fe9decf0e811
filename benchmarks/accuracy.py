"""What we solve, and how our ratings compare, over the whole of the reference data."""

from collections import Counter
from statistics import mean

import grader
from benchmarks.breakdown import timed
from benchmarks.checking import checked
from benchmarks.data import column, puzzles

VARIANT_SECONDS = 20


def classics(name: str) -> None:
    batch = puzzles(name)
    results = list(map(timed, batch))
    right = sum(
        report.status == "solved" and report.solution == column(puzzle, "solution")
        for puzzle, (report, _) in zip(batch, results, strict=True)
    )
    slowest = max(seconds for _, seconds in results)
    print(f"{name}: {right} of {len(batch)} solved on standard, the slowest in {slowest:.2f} s")
    print(" ", dict(Counter(report.grade for report, _ in results).most_common()))
    gaps = [
        round(abs((report.rating or 0) - float(column(puzzle, "se_rating"))), 1)
        for puzzle, report in zip(batch, grader.grade_many(batch, scale="se"), strict=True)
    ]
    exact, close = mean(gap == 0 for gap in gaps), mean(gap <= 0.2 for gap in gaps)
    print(f"  on se: {exact:.2%} exact, {close:.2%} within 0.2")


def short_paths() -> None:
    batch = [p for p in puzzles("classic-random.csv") if float(column(p, "se_rating")) >= 4.2]
    theirs = mean(int(column(puzzle, "se_steps")) for puzzle in batch)
    paths = (grader.explain(puzzle, scale="se").steps for puzzle in batch)
    ours = mean(sum(not step.is_single for step in steps) for steps in paths)
    print(f"Steps beyond singles, {len(batch)} puzzles: {ours:.2f} to {theirs:.2f}", end="")
    print(f", {ours / theirs:.0%} of Sudoku Explainer's")


def variants() -> None:
    counts = Counter[str]()
    for puzzle in puzzles("variants.jsonl"):
        counts.update(checked(puzzle, column(puzzle, "solution"), VARIANT_SECONDS).counts)
    print(f"variants.jsonl, with {VARIANT_SECONDS} s each: {dict(counts)}")


def main() -> None:
    classics("classic-random.csv")
    classics("classic-hard.csv")
    short_paths()
    variants()


if __name__ == "__main__":
    main()

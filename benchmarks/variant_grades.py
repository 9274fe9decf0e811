"""Whether ratings tell variants apart, and what a Killer's effort follows.

python -m benchmarks.variant_grades [N]     makes N puzzles in each style
"""

import sys
from collections import Counter
from itertools import islice

import grader
from benchmarks.effort import spearman
from benchmarks.setting import DOTS, KILLERS, LINES, puzzles_in
from grader.rules.cages.killer import Cage
from grader.solving.effort import has_one_combination

SINGLES = {"full-house", "hidden-single", "naked-single"}
Graded = list[tuple[grader.Puzzle, grader.Report]]


def spread(name: str, graded: Graded) -> str:
    ratings = Counter(report.rating for _, report in graded)
    ((rating, count),) = ratings.most_common(1)
    grades = Counter(report.grade for _, report in graded).most_common()
    return f"{name:22}{len(ratings):3} ratings, {count / len(graded):4.0%} at {rating}; {grades}"


def correlations(graded: Graded) -> str:
    measures: dict[str, list[float]] = {"steps": [], "footholds": [], "cages": []}
    for puzzle, report in graded:
        cages = [rule for rule in puzzle.rules if isinstance(rule, Cage)]
        steps = (report.strategies or {}).items()
        measures["steps"].append(sum(count for name, count in steps if name not in SINGLES))
        measures["footholds"].append(
            sum(has_one_combination(len(cage.cells), cage.total or 0, 9) for cage in cages)
        )
        measures["cages"].append(len(cages))
    efforts = [report.effort or 0 for _, report in graded]
    against = (f"{name} {spearman(efforts, own):.2f}" for name, own in measures.items())
    return f"{'':22}effort against {', '.join(against)}"


def main(count: int = 50) -> None:
    for family, styles in (("all Killers", KILLERS), ("all dots", DOTS), ("all lines", LINES)):
        graded: dict[str, Graded] = {}
        for style in styles:
            made = islice(puzzles_in(style), count)
            graded[style] = [(puzzle, grader.grade(puzzle)) for puzzle in made]
        graded[family] = [pair for own in graded.values() for pair in own]
        for name, own in graded.items():
            print(spread(name, own), flush=True)
            if styles is KILLERS:
                print(correlations(own))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

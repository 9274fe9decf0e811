"""Whether ratings tell variants apart.

python -m benchmarks.variant_grades [N]     makes N puzzles in each style
"""

import sys
from collections import Counter
from itertools import islice

import grader
from benchmarks.setting import DOTS, KILLERS, LINES, puzzles_in

Graded = list[tuple[grader.Puzzle, grader.Report]]


def spread(name: str, graded: Graded) -> str:
    ratings = Counter(report.rating for _, report in graded)
    ((rating, count),) = ratings.most_common(1)
    grades = Counter(report.grade for _, report in graded).most_common()
    return f"{name:22}{len(ratings):3} ratings, {count / len(graded):4.0%} at {rating}; {grades}"


def main(count: int = 50) -> None:
    for family, styles in (("all Killers", KILLERS), ("all dots", DOTS), ("all lines", LINES)):
        graded: dict[str, Graded] = {}
        for style in styles:
            made = islice(puzzles_in(style), count)
            graded[style] = [(puzzle, grader.grade(puzzle)) for puzzle in made]
        graded[family] = [pair for own in graded.values() for pair in own]
        for name, own in graded.items():
            print(spread(name, own), flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

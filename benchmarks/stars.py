"""How well grades follow the time that people took on hand-set variants.

python -m benchmarks.stars [SECONDS]     for each puzzle; one that runs out keeps its lower bounds
"""

import json
import sys
from collections import Counter

from benchmarks.data import reference
from benchmarks.effort import report, spearman
from grader.readers.puzzle_files.puzzles import read_yaml
from grader.reports.grading import solve_entry
from grader.solving.effort import Weights
from grader.solving.ladder import ladder_for, read_settings

CHOICES = [Weights(power=power) for power in (1, 1.5, 2, 2.5, 3, 3.5, 4, 5)]


def main(seconds: float = 60) -> None:
    ladder, approachable, ends = ladder_for(read_settings()), Counter[object](), Counter[str]()
    logs, ratings, stars = [], [], []
    for row in map(json.loads, reference("hand-set.jsonl").read_text("utf-8").splitlines()):
        (puzzle,) = read_yaml(row["yaml"], row["id"])
        graded, solve = solve_entry(puzzle, ladder, seconds)
        if row["approachable"]:
            approachable[graded.grade] += 1
        elif solve:
            ends[graded.status.value] += 1
            logs.append(solve)
            ratings.append(graded.rating or 0)
            stars.append(row["stars"])
    print(f"Starred: {dict(ends)}. Approachable: {dict(approachable)}")
    print(f"Spearman of rating: {spearman(ratings, stars):.3f}")
    report(logs, stars, CHOICES)


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))

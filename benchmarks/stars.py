"""How well grades follow the time that people took on hand-set variants.

python -m benchmarks.stars [SECONDS]     for each puzzle; one that runs out keeps its lower bounds
"""

import json
import sys
from collections import Counter

from benchmarks.checking import checked
from benchmarks.data import reference
from benchmarks.effort import report, spearman
from grader import Puzzle
from grader.readers.puzzle_files.puzzles import read_yaml
from grader.solving.effort import Weights

CHOICES = [Weights(power=power) for power in (1, 1.5, 2, 2.5, 3, 3.5, 4, 5)]


def main(seconds: float = 60) -> None:
    approachable, ends = Counter[object](), Counter[str]()
    logs, ratings, stars = [], [], []
    for row in map(json.loads, reference("hand-set.jsonl").read_text("utf-8").splitlines()):
        (puzzle,) = read_yaml(row["yaml"], row["id"])
        assert isinstance(puzzle, Puzzle)
        graded, solve, counts = checked(puzzle, row["solution"], seconds)
        if row["approachable"]:
            approachable.update(
                {graded.grade: 1, "steps": counts["steps"], "wrong": counts["wrong"]}
            )
        elif solve:
            ends.update(counts)
            logs.append(solve)
            ratings.append(graded.rating or 0)
            stars.append(row["stars"])
    print(f"Starred: {dict(ends)}. Approachable: {dict(approachable)}")
    print(f"Spearman of rating: {spearman(ratings, stars):.3f}")
    report(logs, stars, CHOICES)


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))

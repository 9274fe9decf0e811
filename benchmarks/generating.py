"""Puzzles generated a second, for each grade, beside hodoku-py's generator."""

from time import process_time

import grader
from benchmarks.running import peer_seconds
from grader.solving.ladder import ladder_for, read_settings

COUNT = 50


def main() -> None:
    theirs = peer_seconds("hodoku-py-generator", range(COUNT))
    print(f"\nhodoku-py generates {COUNT / theirs:.1f} easy puzzles a second. We generate:")
    for grade in ladder_for(read_settings()).scale.grade_names:
        started = process_time()
        made = len(list(grader.generate(COUNT, seed=1, grade=grade)))
        seconds = process_time() - started
        ratio = f", {theirs / seconds:.0f} times as fast" if grade == "easy" else ""
        print(f"  {grade:12}{made / seconds:7.1f} a second{ratio}")


if __name__ == "__main__":
    main()

"""Classics generated a second, beside hodoku-py's generator, and the seconds for each kind."""

from statistics import median
from time import process_time

import grader
from benchmarks.running import peer_seconds
from grader.commands.generating import GenerateRequest
from grader.generator.kinds import KINDS
from grader.solving.ladder import ladder_for, read_settings

COUNT, COUNT_OF_EACH_KIND = 50, 7
GRADES = "easy", "medium", "hard"


def classics() -> None:
    theirs = peer_seconds("hodoku-py-generator", range(COUNT))
    print(f"\nhodoku-py generates {COUNT / theirs:.1f} easy puzzles a second. We generate:")
    for grade in ladder_for(read_settings()).scale.grade_names:
        started = process_time()
        made = len(list(grader.generate(COUNT, seed=1, grade=grade)))
        seconds = process_time() - started
        ratio = f", {theirs / seconds:.0f} times as fast" if grade == "easy" else ""
        print(f"  {grade:12}{made / seconds:7.1f} a second{ratio}")


def measured(kind: str, grade: str) -> str:
    started = process_time()
    made = list(
        GenerateRequest(COUNT_OF_EACH_KIND, seed=1, kind=kind, grade=grade, timeout=None).made()
    )
    seconds = (process_time() - started) / len(made)
    efforts = [own.report.effort or 0 for own in made]
    givens = median(own.clues for own in made)
    return f"{seconds:.2f} s, {givens:.0f} givens, {max(efforts) / min(efforts):.1f}x"


def kinds() -> None:
    print("\nA 9x9: mean CPU time, median givens, and the greatest effort over the least.\n")
    print("| Kind |", " | ".join(GRADES), "|")
    print("|---" * (1 + len(GRADES)) + "|")
    for kind in KINDS:
        print(f"| {kind} |", " | ".join(measured(kind, grade) for grade in GRADES), "|", flush=True)


def main() -> None:
    classics()
    kinds()


if __name__ == "__main__":
    main()

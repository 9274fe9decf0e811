"""Our speed beside hodoku-py's and dedoku's, on the same puzzles in the same run."""

import os
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import grader
from benchmarks.data import column, puzzles
from benchmarks.running import command, grade_file, peer_seconds, write_lines

PEERS = ("hodoku-py", "dedoku")
REPEATS = 5


def sample() -> tuple[list[grader.Puzzle], list[grader.Puzzle]]:
    """A thousand random minimal puzzles, and those of them that hidden singles solve."""
    if os.environ.get("GRADER_REFERENCE"):
        batch = puzzles("classic-random.csv")[:1000]
        return batch, [puzzle for puzzle in batch if float(column(puzzle, "se_rating")) <= 1.5]
    print("GRADER_REFERENCE is not set, so the puzzles are generated.")
    batch = list(grader.generate(1000, seed=1))
    return batch, [p for p in batch if grader.grade(p, up_to="hidden-single").status == "solved"]


def compare(title: str, batch: list[grader.Puzzle], ours: float) -> None:
    print(f"{title}: {len(batch) / ours:,.0f} a second")
    for peer in PEERS:
        theirs = peer_seconds(peer, batch)
        print(f"  {theirs / ours:,.0f} times {peer} ({len(batch) / theirs:,.1f} a second)")


def main() -> None:
    batch, easy = sample()
    with TemporaryDirectory() as folder:
        runs = [grade_file(write_lines(Path(folder, "all"), batch)) for _ in range(REPEATS)]
        seconds = median(run.cpu_seconds for run in runs)
        compare(f"{len(batch):,} random puzzles, the whole command", batch, seconds)
        print(f"  peak memory {max(run.megabytes for run in runs):.0f} MB")

        # The cost of more copies is the cost of the puzzles alone, reading and writing included.
        once = write_lines(Path(folder, "once"), easy)
        more = write_lines(Path(folder, "more"), easy * 21)
        extra = median(
            grade_file(more).cpu_seconds - grade_file(once).cpu_seconds for _ in range(REPEATS)
        )
        compare(f"The {len(easy)} easiest of them, start-up aside", easy, extra / 20)

    for format in ("jsonl", "table"):
        alone = median(command("grade", easy[0], "--format", format).seconds for _ in range(11))
        print(f"One easy puzzle from the command line, as {format}: {alone:.2f} s")


if __name__ == "__main__":
    main()

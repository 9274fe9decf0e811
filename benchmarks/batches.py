"""Whether a batch's memory is flat and its time linear, and what a second job gains."""

from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.data import reference
from benchmarks.running import grade_file, write_lines
from benchmarks.speed import REPEATS, sample


def main() -> None:
    _, easy = sample()
    with TemporaryDirectory() as folder:
        few, many = (
            grade_file(write_lines(Path(folder, "easy"), islice(cycle(easy), count)))
            for count in (50_000, 500_000)
        )
    print(f"50,000 easy puzzles: {few.seconds:.1f} s, {few.megabytes:.1f} MB")
    print(f"500,000: {many.seconds:.1f} s, {many.megabytes:.1f} MB")
    print(f"  {many.seconds / few.seconds:.1f} times the time", end=", ")
    print(f"{many.megabytes / few.megabytes:.2f} times the memory")
    path = reference("classic-random.csv")
    pairs = [(grade_file(path, 1).seconds, grade_file(path, 2).seconds) for _ in range(REPEATS)]
    one, two = (median(times) for times in zip(*pairs, strict=True))
    print(f"classic-random.csv: one job {one:.1f} s, two {two:.1f} s, {one / two:.2f} times")


if __name__ == "__main__":
    main()

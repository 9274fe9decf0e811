"""Whether a batch's memory is flat and its time linear, and what a second job gains."""

from itertools import cycle, islice
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from benchmarks.data import reference
from benchmarks.running import grade_file, write_lines
from benchmarks.speed import REPEATS, sample


def main() -> None:
    _, easy = sample()
    with TemporaryDirectory() as folder:
        few = write_lines(Path(folder, "few"), islice(cycle(easy), 50_000))
        many = write_lines(Path(folder, "many"), islice(cycle(easy), 500_000))
        # Short runs on both sides of the long one, as a shared machine's speed drifts.
        runs = [grade_file(path) for path in (few, few, few, many, few, few, few)]
    long = runs.pop(3)
    seconds, megabytes = mean(run.seconds for run in runs), mean(run.megabytes for run in runs)
    print(f"50,000 easy puzzles: {seconds:.1f} s, {megabytes:.1f} MB")
    print(f"500,000: {long.seconds:.1f} s, {long.megabytes:.1f} MB")
    print(f"  {long.seconds / seconds:.1f} times the time", end=", ")
    print(f"{long.megabytes / megabytes:.2f} times the memory")
    path = reference("classic-random.csv")
    pairs = [(grade_file(path, 1).seconds, grade_file(path, 2).seconds) for _ in range(REPEATS)]
    one, two = (median(times) for times in zip(*pairs, strict=True))
    print(f"classic-random.csv: one job {one:.1f} s, two {two:.1f} s, {one / two:.2f} times")


if __name__ == "__main__":
    main()

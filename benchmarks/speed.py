"""Our speed beside hodoku-py's, in CPU time and in one run, and beside another release's."""

import json
import os
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from compileall import compile_dir
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from typing import NamedTuple, TypeVar

import grader
from benchmarks.data import column, puzzles, reference
from benchmarks.running import Run, command, peer_seconds, write_lines

REPEATS = 5
PATIENCE = 40  # seconds, after which a job is not run again
SAMPLES = {"random": 4000, "hard": 278, "hardest": 12, "variants": 184, "peer": 200, "made": 100}

Item = TypeVar("Item")


class Job(NamedTuple):
    title: str
    size: int  # how many puzzles, or solutions
    arguments: tuple[object, ...]


def sample() -> tuple[list[grader.Puzzle], list[grader.Puzzle]]:
    """A thousand random minimal puzzles, and those of them that hidden singles solve."""
    if os.environ.get("GRADER_REFERENCE"):
        batch = puzzles("classic-random.csv")[:1000]
        return batch, [puzzle for puzzle in batch if float(column(puzzle, "se_rating")) <= 1.5]
    print("GRADER_REFERENCE is not set, so the puzzles are generated.")
    batch = list(grader.generate(1000, seed=1))
    return batch, [p for p in batch if grader.grade(p, up_to="hidden-single").status == "solved"]


def spread(items: Sequence[Item], count: int) -> list[Item]:
    """So many, evenly spaced, as the reference files go from easy to hard."""
    count = min(count, len(items))
    return [items[(2 * n + 1) * len(items) // (2 * count)] for n in range(count)]


def jobs(sizes: Namespace, random: list[grader.Puzzle], folder: Path) -> Iterator[Job]:
    def grading(title: str, lines: Sequence[object], *options: object) -> Job:
        path = write_lines(folder / title.partition(",")[0], lines)
        return Job(title, len(lines), ("grade", path, "--jobs", 1, *options))

    has_reference = bool(os.environ.get("GRADER_REFERENCE"))
    sets = {"random": random}
    for name in ("hard", "hardest") if has_reference else ():
        sets[name] = spread(puzzles(f"classic-{name}.csv"), getattr(sizes, name))
    for name, batch in sets.items():
        for scale in ("standard", "se"):
            yield grading(f"{name}, {scale}", batch, "--scale", scale)
    if has_reference:
        rows = map(json.loads, reference("hand-set.jsonl").read_text("utf-8").splitlines())
        starred = spread([row["yaml"] for row in rows if row["stars"]], sizes.variants)
        path = write_lines(folder / "hand-set.yaml", [f"---\n{own}" for own in starred])
        limit = "--timeout", 15
        yield Job("hand-set, grade", len(starred), ("grade", path, "--jobs", 1, *limit))
        yield Job("hand-set, count", len(starred), ("count", path, "--limit", 2, *limit))
        few = write_lines(folder / "few.yaml", some := [f"---\n{own}" for own in starred[5::12]])
        yield Job("hand-set, inspect", len(some), ("inspect", few, "--timeout", 10))

    yield Job("count, random", len(random), ("count", folder / "random"))
    if sizes.made:
        yield Job("count, solutions", 200_000, ("count", "." * 81, "--limit", 200_000))
    for grade, count in (("easy", 5 * sizes.made), ("hard", sizes.made)):
        options = "--grade", grade, "--count", count, "--seed", 1, "--jobs", 1
        yield Job(f"generate, {grade}", count, ("generate", *options))


def quickest(arguments: Sequence[object], checkouts: dict[str, Path | None]) -> dict[str, Run]:
    """Each checkout's best run. They take turns for a while, as one short run is mostly noise."""
    runs: dict[str, list[Run]] = {label: [] for label in checkouts}
    end = monotonic() + PATIENCE
    for _ in range(REPEATS):
        for label, checkout in checkouts.items():
            runs[label].append(command(*arguments, "--format", "jsonl", checkout=checkout))
        if monotonic() > end:
            break
    return {label: min(own, key=lambda run: run.cpu_seconds) for label, own in runs.items()}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    for name, size in SAMPLES.items():
        parser.add_argument(f"--{name}", type=int, default=size, metavar="N", help=f"({size})")
    parser.add_argument("--beside", type=Path, metavar="FOLDER", help="another release's checkout")
    sizes = parser.parse_args()

    has_reference = os.environ.get("GRADER_REFERENCE")
    random = spread(puzzles("classic-random.csv") if has_reference else sample()[0], sizes.random)
    few = spread(random, max(sizes.peer, 1))
    # Half of the peer's puzzles come before ours and half after, as a machine's speed drifts.
    theirs = peer_seconds("hodoku-py", few[::2])
    checkouts = {"ours": None} | ({"beside": sizes.beside} if sizes.beside else {})
    # As installing would. Where Python writes no bytecode, each run would pay to compile.
    for checkout, package in product(checkouts.values(), ("grader", "strategies", "catalog")):
        compile_dir(Path(checkout or ".", package), quiet=1)
    rows = []
    with TemporaryDirectory() as name:
        folder = Path(name)
        one = "grade", write_lines(folder / "one.txt", random[:1])
        starts = {label: run.cpu_seconds for label, run in quickest(one, checkouts).items()}
        for job in jobs(sizes, random, folder):
            for label, run in quickest(job.arguments, checkouts).items() if job.size else ():
                rows.append((job, label, run, job.size / (run.cpu_seconds - starts[label])))
    hodoku = len(few) / (theirs + peer_seconds("hodoku-py", few[1::2] or few))

    print(f"Random puzzles a second: hodoku-py {hodoku:.1f}", end=", ")
    print(f"dedoku {len(few) / peer_seconds('dedoku', few):.1f}")
    for label, seconds in starts.items():
        print(f"One puzzle from a file, which each rate leaves out: {label} {seconds:.2f} s")
    print(f"\n{'':34}{'count':>6}{'solved':>8}{'a second':>10}{'x hodoku':>10}{'MB':>6}", end="")
    print(f"{'x beside':>10}" if sizes.beside else "")
    besides = {job: rate for job, label, _, rate in rows if label == "beside"}
    for job, label, run, rate in rows:
        solved = str(run.solved) if job.arguments[0] == "grade" else ""
        ratio = f"{rate / hodoku:.4g}" if job.title.startswith("random") else ""  # its puzzles
        print(f"{job.title:26}{label:8}{job.size:6}{solved:>8}", end="")
        print(f"{rate:10,.{2 if rate < 100 else 0}f}{ratio:>10}{run.megabytes:6.0f}", end="")
        print(f"{rate / besides[job]:10.2f}" if label == "ours" and besides else "")


if __name__ == "__main__":
    main()

"""Where our time goes: by grade, by strategy, and on the bundled variants."""

from collections import Counter, defaultdict
from statistics import mean
from time import perf_counter, process_time
from unittest.mock import patch

import grader
from benchmarks.speed import sample
from grader.base.catalog import catalog_files
from grader.board.finding import Finding
from grader.board.grid import Grid
from grader.solving.ladder import Technique, ladder_for, read_settings
from grader.solving.rounds import easiest_of
from grader.solving.solver import Solve

seconds: defaultdict[str, float] = defaultdict(float)
calls: Counter[str] = Counter()


def timed_search(technique: Technique, grid: Grid, every: bool = False) -> list[Finding]:
    """A strategy is charged for the views that it is first to need."""
    started = perf_counter()
    found = easiest_of(technique, grid, every)
    seconds[technique.name] += perf_counter() - started
    calls[technique.name] += 1
    return found


def timed(puzzle: grader.Puzzle | grader.Unreadable) -> tuple[grader.Report, float]:
    started = process_time()
    return grader.grade(puzzle), process_time() - started


def main() -> None:
    batch, _ = sample()
    ladder = ladder_for(read_settings())
    results = list(map(timed, batch))
    print(f"\n{'grade':14}{'puzzles':>8}{'ms each':>9}")
    for grade in ladder.scale.grade_names:
        if times := [own for report, own in results if report.grade == grade]:
            print(f"{grade:14}{len(times):8}{mean(times) * 1e3:9.2f}")

    with patch("grader.solving.solver.easiest_of", timed_search):
        for puzzle in batch:
            Solve(Grid.start(puzzle), ladder).run()
    total = sum(seconds.values())
    print(f"\n{'strategy':22}{'calls':>8}{'us a call':>10}{'share':>7}")
    for name, own in sorted(seconds.items(), key=lambda item: -item[1]):
        print(f"{name:22}{calls[name]:8}{own / calls[name] * 1e6:10.0f}{own / total:7.1%}")

    print(f"\n{'bundled variant':22}{'grade':12}{'ms':>7}")
    for name, path in catalog_files("puzzles").items():
        if name not in ("classics", "demo"):
            report, own_time = timed(next(grader.read(path)))
            print(f"{name:22}{report.grade:12}{own_time * 1e3:7.0f}")


if __name__ == "__main__":
    main()

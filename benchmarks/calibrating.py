"""`calibrate` against plain cuts on the rating, for simulated publishers.

No real publisher's puzzles are here. Each simulated one labels our own puzzles by a rule of its
own, and then moves a tenth of the labels to a neighbouring level. Agreement is on unseen puzzles.

    python -m benchmarks.calibrating [PUZZLES_A_LEVEL [CATALOGUES]]
"""

import sys
from bisect import bisect
from collections.abc import Callable, Sequence
from math import log
from pathlib import Path
from random import Random
from statistics import mean, quantiles
from tempfile import TemporaryDirectory
from time import process_time

from attrs import evolve

import grader
from grader import Puzzle, Report
from grader.batch.calibration.cuts import Point, fit_cuts
from grader.solving.ladder import ladder_for, read_settings

SLIPS = 0.1
Publisher = Callable[[Sequence[Puzzle], Sequence[Report], Random], list[int]]


def stock() -> list[Puzzle]:
    """A spread from very easy puzzles to chains."""
    spread = [
        grader.generate(250, seed=1, grade="easy", clues="28-42", jobs=None),
        grader.generate(250, seed=2, grade="easy", jobs=None),
        grader.generate(500, seed=3, grade="medium", jobs=None),
        grader.generate(200, seed=4, grade="hard", jobs=None),
        grader.generate(50, seed=5, grade="expert", jobs=None),
    ]
    return [puzzle for puzzles in spread for puzzle in puzzles]


def by_score(score: Callable[[Report], float], blur: float) -> Publisher:
    """Four levels of equal size, by a score that the publisher's own program sees with noise."""

    def labels(_: Sequence[Puzzle], reports: Sequence[Report], chance: Random) -> list[int]:
        scores = [score(report) + chance.gauss(0, blur) for report in reports]
        cuts = quantiles(scores)
        return [bisect(cuts, own) for own in scores]

    return labels


def by_techniques(*levels: str) -> Publisher:
    """Each level allows more strategies, and the last allows any."""

    def labels(puzzles: Sequence[Puzzle], reports: Sequence[Report], _: Random) -> list[int]:
        found, allowed = [0] * len(puzzles), {"full-house"}
        for names in levels:
            allowed |= set(names.split())
            barred = {t.name for t in ladder_for(read_settings())} - allowed
            for n, report in enumerate(grader.grade_many(puzzles, without=barred)):
                found[n] += report.status != "solved"
        return found

    return labels


def _work(report: Report) -> float:
    return log(report.effort or 1)


def _points(report: Report) -> float:
    """So much for each step, as many graders count."""
    prices = {"full-house": 0.1, "hidden-single": 0.3, "naked-single": 1, "pointing": 3}
    return log(sum(prices.get(name, 8) * steps for name, steps in report.strategies.items()))


SINGLES = "hidden-single naked-single"
PUBLISHERS = {
    "our order of strategies": by_techniques(
        SINGLES, "pointing", "claiming naked-pair hidden-pair naked-triple hidden-triple"
    ),
    "another order": by_techniques(
        SINGLES, "naked-pair hidden-pair", "pointing claiming naked-triple x-wing xy-wing"
    ),
    "searching alone": by_score(_work, 0.3),
    "searching and the hardest step": by_score(lambda r: _work(r) + 2 * log(r.rating or 1), 0.4),
    "points for each step": by_score(_points, 0.1),
}


def trial(
    puzzles: Sequence[Puzzle], reports: Sequence[Report], truth: list[int], each: int, seed: int
) -> tuple[float, float, float, float]:
    """Plain cuts, the fitted scale, what it claimed for itself, and its CPU seconds."""
    chance = Random(seed)
    labels = [
        own
        if chance.random() > SLIPS
        else chance.choice([n for n in (own - 1, own + 1) if 0 <= n < 4])
        for own in truth
    ]
    shuffled = chance.sample(range(len(puzzles)), len(puzzles))
    levels = [[n for n in shuffled if labels[n] == level] for level in range(4)]
    known = [n for own in levels for n in own[:each]]
    unseen = [own[each : each + 100] for own in levels]

    points = {n: Point(r.rating or 0, 0, labels[n]) for n, r in enumerate(reports)}
    cuts = fit_cuts([points[n] for n in known], 4, use_effort=False)
    plain = mean(mean(cuts.level_of(*points[n][:2]) == labels[n] for n in own) for own in unseen)
    start = process_time()
    catalogue = [evolve(puzzles[n], columns=(("level", str(labels[n])),)) for n in known]
    fitted = grader.calibrate(catalogue, label="level", order="0,1,2,3")
    seconds = process_time() - start
    with TemporaryDirectory() as folder:
        (scale := Path(folder, "fitted.yaml")).write_text(fitted.scale, encoding="utf-8")
        graded = [grader.grade_many([puzzles[n] for n in own], scale=scale) for own in unseen]
        ours = mean(mean(r.grade == str(level) for r in own) for level, own in enumerate(graded))
    return plain, ours, fitted.agreement, seconds


def main(each: int = 30, catalogues: int = 10) -> None:
    puzzles = stock()
    reports = list(grader.grade_many(puzzles))
    print(f"{'Labels follow':<32}Rating cuts  calibrate  It claimed  CPU s")
    for name, publisher in PUBLISHERS.items():
        truth = publisher(puzzles, reports, Random(0))
        trials = [trial(puzzles, reports, truth, each, seed) for seed in range(catalogues)]
        plain, ours, claimed, seconds = map(mean, zip(*trials, strict=True))
        print(f"{name:<32}{plain:>11.1%}{ours:>11.1%}{claimed:>12.1%}{seconds:>7.1f}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

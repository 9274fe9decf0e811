"""A fitted scale as YAML that a person can read and change."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from grader.batch.calibration.cuts import Starts
from grader.batch.calibration.fitting import Catalogue, Fit
from grader.puzzle.puzzle import Puzzle
from grader.puzzle.symmetry import SYMMETRIES, images
from grader.solving.grades import Start
from grader.solving.ladder import ladder_for

_FEWEST_CLUES = 24  # of 81; the generator is slow to find fewer
_FEWEST = 5  # puzzles that show what a grade is usually like
_MOST_PUZZLES = 0.8  # the share that makes a symmetry the usual one
_MOST_BEYOND = 2  # times the greatest effort in a grade


def scale_text(
    catalogue: Catalogue, fit: Fit, names: Sequence[str], name: str, base: str, remark: str
) -> str:
    scale = ladder_for(catalogue.settings(fit.moves)).scale
    graded = catalogue.graded(fit.moves, range(len(catalogue.puzzles)))
    lowest = {rung.strategy: rung.ratings[0] for rung in reversed(scale.rungs)}
    # A start that names a strategy also takes in variant steps just below it; variants get numbers.
    is_classic = not any(puzzle.rules or puzzle.layout.regions for puzzle in catalogue.puzzles)
    named = {
        report.rating: report.hardest
        for report in graded.values()
        if is_classic and lowest.get(report.hardest or "") == report.rating
    }

    def written(start: Start) -> str:
        rating, effort = named.get(start.rating) or f"{start.rating:g}", f"{start.effort:.10g}"
        if not start.effort:
            return rating
        return (
            f"{{rating: {rating}, effort: {effort}}}" if start.rating else f"{{effort: {effort}}}"
        )

    lines = [f"# {remark}", "format: 2", f"name: {_scalar(name)}", "version: 1", f"extends: {base}"]
    if fit.moves:
        before = {
            r.strategy: r.rating for r in reversed(ladder_for(catalogue.settings(())).scale.rungs)
        }
        lines += ["", "ratings:  # where these labels put a strategy"]
        lines += [f"  {own}: {rating:g}  # from {before[own]:g}" for own, rating in fit.moves]
    lines += ["", f"cells: {catalogue.cells}"]
    lines += [
        "grades:  # each starts at a step this hard, or this much effort; in a list, at either"
    ]
    for grade, starts in zip(names, ((Start(),), *_capped(catalogue, fit)), strict=True):
        ways = ", ".join(map(written, starts))
        lines.append(f"  {_scalar(grade)}: {f'[{ways}]' if len(starts) > 1 else ways}")
    if rows := list(_usual(catalogue, fit, names)):
        lines += ["", "generate:  # like the middle 80% of the catalogue's", *rows]
    return "".join(f"{line}\n" for line in lines)


def _capped(catalogue: Catalogue, fit: Fit) -> tuple[Starts, ...]:
    """The starts, with a cut on effort added if the easiest grade would otherwise have no limit."""
    second, *others = fit.cuts.starts
    if any(not start.rating for starts in fit.cuts.starts for start in starts):
        return fit.cuts.starts
    graded = catalogue.graded(fit.moves, range(len(catalogue.puzzles)))
    points = (catalogue.point(n, report) for n, report in graded.items())
    most = max((own.effort for own in points if not fit.cuts.level_of(*own[:2])), default=0)
    return (*second, Start(0, float(f"{_MOST_BEYOND * max(most, 10):.2g}"))), *others


def _usual(catalogue: Catalogue, fit: Fit, names: Sequence[str]) -> Iterator[str]:
    """A row of `generate` for each grade, from the classics that the scale grades as labelled."""
    classics = [
        n
        for n, puzzle in enumerate(catalogue.puzzles)
        if len(puzzle.givens) == puzzle.layout.size**2 == catalogue.cells
        and not (puzzle.rules or puzzle.layout.regions or puzzle.marks_are_clues)
    ]
    graded = catalogue.graded(fit.moves, classics)
    levels = catalogue.levels_by(fit.cuts, graded)
    for level, name in enumerate(names):
        labelled = [n for n in classics if catalogue.labels[n] == level]
        own, row = [n for n in labelled if levels[n] == level], []
        if len(own) >= _FEWEST and (rating := _middle([graded[n].rating or 0 for n in own])[1]):
            least, most = _middle([graded[n].effort or 0 for n in own])
            few, many = _middle([sum(map(bool, catalogue.puzzles[n].givens)) for n in own])
            many = max(many, _FEWEST_CLUES * catalogue.cells // 81)
            row += [f"max-rating: {rating:g}", f"effort: {int(least)}-{int(most) + 1}"]
            row += [f"clues: {few}-{many}"]
        if symmetry := _usual_symmetry([catalogue.puzzles[n] for n in labelled]):
            row += [f"symmetry: {symmetry}"]
        if row:
            yield f"  {_scalar(name)}: {{{', '.join(row)}}}"


def _usual_symmetry(puzzles: Sequence[Puzzle]) -> str | None:
    """The richest that most of them have; or the commonest, if most have one or another."""
    found = [[name for name in SYMMETRIES if _has_symmetry(own, name)] for own in puzzles]
    enough = _MOST_PUZZLES * len(puzzles)
    if len(puzzles) < _FEWEST or sum(map(bool, found)) < enough:
        return None
    counts, layout = Counter(name for names in found for name in names), puzzles[0].layout
    return max(counts, key=lambda name: (min(counts[name], enough), len(images(name, layout))))


def _has_symmetry(puzzle: Puzzle, name: str) -> bool:
    given = [bool(digit) for digit in puzzle.givens]
    moved = ([given[cell] for cell in image] for image in images(name, puzzle.layout))
    return name != "none" and all(pattern == given for pattern in moved)


def _middle(values: list[float]) -> tuple[float, float]:
    values, tenth = sorted(values), len(values) // 10
    return values[tenth], values[-1 - tenth]


def _scalar(text: str) -> str:
    is_plain = re.fullmatch(r"\w([\w -]*\w)?", text)
    return text if is_plain else json.dumps(text, ensure_ascii=not text.isprintable())

"""From a labelled catalogue to a scale, and an honest account of how well it fits."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import sqrt
from typing import Any

from attrs import asdict, evolve, field, frozen

from grader.base.catalog import catalog_files
from grader.base.errors import OptionError
from grader.base.words import counted, listed
from grader.batch.calibration import labels as labelling
from grader.batch.calibration.fitting import Catalogue, Fit
from grader.batch.calibration.scale_text import scale_text
from grader.batch.grading import Task, answer_entries
from grader.puzzle.puzzle import Entry, Puzzle
from grader.reports.report import Report
from grader.reports.result import plain
from grader.solving.ladder import Settings, ladder_for
from grader.solving.solver import Status

FOLDS = 5
_SURE = 2.6  # standard errors above chance; luck does that one time in 200
_LEEWAY = 1.5  # a label is not doubted if this much more or less effort would earn it


@frozen
class Suspect:
    """A puzzle whose label looks wrong. Its report is on the fitted scale."""

    label: str
    report: Report


@frozen(kw_only=True)
class Calibration:
    """A fitted scale. Each agreement is on puzzles that were held out of the fit being judged."""

    scale: str = field(repr=False)  # the text of its YAML file
    grades: tuple[str, ...]
    puzzles: int
    agreement: float
    agreement_by_rating: float  # of plain cuts on the rating
    agreement_by_chance: float
    is_informative: bool  # the labels follow something that is measured
    confusion: tuple[tuple[int, ...], ...]  # a row for each label, a column for each grade
    suspects: tuple[Suspect, ...]  # the furthest out first
    left_out: tuple[Report, ...]  # each with its `error`
    warnings: tuple[str, ...]

    def to_dict(self) -> dict[str, Any]:
        """The record that `calibrate --format jsonl` prints."""
        record = asdict(self, recurse=False)
        record["suspects"] = [{"label": s.label, **s.report.to_dict()} for s in self.suspects]
        return dict(plain(record))


def calibration(
    entries: Sequence[Entry],
    column: str,
    order: Sequence[str],
    name: str,
    settings: Settings,
    jobs: int | None,
) -> Calibration:
    if (base := settings.scale_source) not in catalog_files("scales"):
        raise OptionError(f"a fitted scale extends {listed(catalog_files('scales'), 'or')}")
    labels = labelling.labels_of(entries, column)
    strategies = [technique.name for technique in ladder_for(settings)]
    labelling.check_levels(order or [label for label in dict.fromkeys(labels) if label], strategies)
    reports = list(answer_entries(entries, Task(settings), jobs))
    rising = labelling.by_effort(labels, reports)
    names = tuple(order or rising)
    levels = {own.casefold(): level for level, own in enumerate(names)}

    rows: dict[tuple[Puzzle, int], Report] = {}
    left_out, repeats = [], 0
    for entry, label, report in zip(entries, labels, reports, strict=True):
        if not isinstance(entry, Puzzle) or report.status not in (Status.SOLVED, Status.STALLED):
            left_out.append(report)
        elif (level := levels.get(label.casefold())) is None:
            left_out.append(labelling.unlabelled(report, label, names))
        else:
            repeats += (entry, level) in rows
            rows.setdefault((entry, level), report)
    counts = Counter(level for _, level in rows)
    warnings = labelling.check_counts({own: counts[n] for n, own in enumerate(names)})
    if repeats:
        warnings.append(f"Each repeated puzzle counts once ({counted(repeats, 'repeat')}).")
    if not order:
        warnings.append(f"With no order given, it was taken from effort: {', '.join(names)}.")
    elif [levels[own.casefold()] for own in rising if own.casefold() in levels][-1] == 0:
        warnings.append(f"{names[0]} takes the most effort. Is the order easiest first?")

    # In an order of their own, so that the rows' order cannot matter.
    keys = sorted(rows, key=lambda key: (key[1], rows[key].solution or "", str(key[0])))
    catalogue = Catalogue([(key[0], rows[key], key[1]) for key in keys], settings, jobs)
    return evolve(
        _judged(catalogue, names, name, base), left_out=tuple(left_out), warnings=tuple(warnings)
    )


def _judged(catalogue: Catalogue, names: tuple[str, ...], name: str, base: str) -> Calibration:
    labels, everyone = catalogue.labels, range(len(catalogue.labels))
    held_out: dict[int, int] = {}
    by_rating: dict[int, int] = {}
    for fold in range(FOLDS):
        known, unseen = [n for n in everyone if n % FOLDS != fold], everyone[fold::FOLDS]
        moves, cuts = catalogue.fit(known)
        held_out |= catalogue.levels_by(cuts, catalogue.graded(moves, unseen))
        plain_cuts = catalogue.cuts(catalogue.graded((), known), use_effort=False)
        by_rating |= catalogue.levels_by(plain_cuts, catalogue.graded((), unseen))

    count, span = len(labels), range(len(names))
    pairs = Counter((labels[n], level) for n, level in held_out.items())
    agreement = sum(pairs[level, level] for level in span) / count
    chance = sum(labels.count(level) for level in held_out.values()) / count**2
    is_informative = agreement - chance > _SURE * sqrt(chance * (1 - chance) / count)
    remark = f"Fitted to {count:,} labelled puzzles. Held out, {agreement:.0%} get their own label."
    if not is_informative:
        remark += "\n# That is no better than chance, so do not rely on this scale."
    fit = catalogue.fit(everyone)
    suspects = _suspects(catalogue, fit, names, f"{name} 1") if is_informative else ()
    return Calibration(
        scale=scale_text(catalogue, fit, names, name, base, remark),
        grades=names,
        puzzles=count,
        agreement=agreement,
        agreement_by_rating=sum(labels[n] == level for n, level in by_rating.items()) / count,
        agreement_by_chance=chance,
        is_informative=is_informative,
        confusion=tuple(tuple(pairs[label, level] for level in span) for label in span),
        suspects=tuple(suspects),
        left_out=(),
        warnings=(),
    )


def _suspects(
    catalogue: Catalogue, fit: Fit, names: tuple[str, ...], scale: str
) -> Iterator[Suspect]:
    labels, graded = catalogue.labels, catalogue.graded(fit.moves, range(len(catalogue.labels)))
    levels = catalogue.levels_by(fit.cuts, graded)
    for n in sorted(graded, key=lambda n: (-abs(levels[n] - labels[n]), graded[n].line or 0)):
        rating, effort, label = catalogue.point(n, graded[n])
        least, most = (fit.cuts.level_of(rating, effort * by) for by in (1 / _LEEWAY, _LEEWAY))
        if not least <= label <= most:
            yield Suspect(names[label], evolve(graded[n], scale=scale, grade=names[levels[n]]))

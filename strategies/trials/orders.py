"""Trials as findings, in our order or in Sudoku Explainer's."""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import groupby
from operator import itemgetter

from grader import Grid, Puzzle
from grader.kernel.arguments import Argument, Lemmas
from grader.toolkit import HARDER, Candidate, CandidateSet, Finding, each, net_of

from .clue_watches import clue_watches, watches_for
from .explainer import ExplainerTrial
from .replay import reason_for
from .sweeps import SweepTrial
from .trial import Trial
from .watches import Watch

_ENDLESS = 1 << 30
_ENOUGH = 16


def refutations(
    grid: Grid, level: int, suspects: CandidateSet, form: str = ""
) -> Iterator[Finding | None]:
    """The suspects that lead to a contradiction, the quickest first."""
    if not suspects:
        return
    watches = watches_for(grid, level)
    trial = SweepTrial(net_of(grid, level == Trial.NISHIO), level, watches)
    if level > Trial.PLUS and not grid.board.is_classic:
        steps = _likeliest(grid, trial, watches, each(suspects))
        longest = max([step.size for step in steps], default=0)
        findings = _findings(grid, steps, watches, False, form)
        yield from (finding._replace(length=longest) for finding in findings if finding)
    elif level == Trial.PLUS and watches:
        # Few are equally quick, and on a wide-open variant each round costs a second or so.
        steps = trial.refuted(each(suspects), _ENDLESS, _ENDLESS)
        findings = _findings(grid, steps, watches, False, form)
        yield from (finding for finding in findings if finding is not HARDER)
    elif quickest := trial.refuted(each(suspects), 0, _ENDLESS):
        yield from _findings(grid, quickest, watches, False, form)
        others = set(each(suspects)) - {step.removes[0] for step in quickest}
        yield from _findings(
            grid, trial.refuted(sorted(others), _ENDLESS, _ENDLESS), watches, False, form
        )


def _likeliest(
    grid: Grid, trial: SweepTrial, watches: list[Watch], suspects: list[Candidate]
) -> list[Argument]:
    """A few refutations, from the suspects that force most, to be taken together.

    Among clues there are too many suspects to try them all for the quickest, and one is no help.
    """
    reaches = SweepTrial(net_of(grid), Trial.PLUS, watches).reach(suspects)
    steps: list[Argument] = []
    tried = 0
    for _, equals in groupby(sorted(zip(reaches, suspects, strict=True))[::-1], itemgetter(0)):
        some = [suspect for _, suspect in equals]
        steps += trial.refuted(some, _ENDLESS, _ENDLESS)
        tried += len(some)
        if len(steps) * tried >= _ENOUGH * _ENOUGH:  # the rarer they are, the fewer will do
            break
    return sorted(steps)


def explainer_trials(grid: Grid, level: int, form: str = "") -> Iterator[Finding | None]:
    """The best trial for each conclusion, the smallest first."""
    watches, lemmas = clue_watches(grid.board), _lemmas(grid.puzzle) if level > 1 else None
    trial = ExplainerTrial(net_of(grid, level == Trial.NISHIO), level, watches, lemmas)
    return _findings(grid, trial.search(), watches, True, form)


@lru_cache(maxsize=1)
def _lemmas(puzzle: Puzzle) -> Lemmas:
    """Each step removes one candidate, so most branches go where they went in the step before."""
    return Lemmas()


def _findings(
    grid: Grid, steps: list[Argument], watches: list[Watch], explainer: bool, form: str
) -> Iterator[Finding | None]:
    for size, equals in groupby(steps, key=lambda step: step.size):
        for step in equals:
            candidate, is_true = divmod(step.conclusion, 2)
            removes, places = (0, 1 << candidate) if is_true else (1 << candidate, 0)
            reason = partial(reason_for, grid, step, watches, explainer)
            yield grid.finding(reason, removes, places, form, size)
        yield HARDER

"""Estimates how many solutions a position has, when there are too many to count.

This is Knuth's estimate of the size of a search tree, which is importance sampling, run on a
population as in Rubinstein's stochastic enumeration. A probe fills one cell in every way in each
of its positions, keeps a random few of the results, and weighs them up for those it dropped.
Each probe's total is an unbiased estimate, so their spread gives the interval.
"""

from contextlib import suppress
from fractions import Fraction
from math import exp, inf, sqrt
from random import Random
from typing import NamedTuple

from grader.base.bits import CandidateSet, each
from grader.base.clock import OutOfTimeError, check_time
from grader.board.board import Board
from grader.board.position import Position
from grader.kernel.lanes import LaneBits
from grader.search.propagation import Propagator

_POPULATION = 48
_PRECISION = 0.04  # sampling stops when the interval is this narrow on either side,
_MOST_WORK = 30_000_000  # or after this much work,
_FEWEST_PROBES = 30  # but only with enough probes to judge their spread
_FEWEST_HITS = 5  # probes that reached a solution; with fewer there is no estimate


class Estimate(NamedTuple):
    """A number of solutions, and its 95% confidence interval."""

    solutions: int
    low: int
    high: int


def estimate(position: Position, seed: int = 0) -> Estimate | None:
    """None if too few probes reach a solution. At the time limit, it uses the probes so far."""
    board, chance = position.board, Random(seed)
    propagator = Propagator(board)
    totals: list[int] = []
    with suppress(OutOfTimeError):
        root = propagator.settle(position.lanes)
        while root and (
            len(totals) < _FEWEST_PROBES
            or (_margin(totals) > _PRECISION and propagator.work < _MOST_WORK)
        ):
            totals.append(_probe(board, propagator, root, chance))
    if (margin := _margin(totals)) == inf:
        return None
    # The totals have a long upper tail, so the interval is a factor either way, not a difference.
    mean, factor = Fraction(sum(totals), len(totals)), Fraction(exp(margin))
    return Estimate(*map(_rounded, (mean, mean / factor, mean * factor)))


def _probe(board: Board, propagator: Propagator, root: LaneBits, chance: Random) -> int:
    population, weight, total = [root], Fraction(1), Fraction(0)
    while population:
        check_time()
        open_ones = [(lanes, live) for lanes in population if (live := propagator.live(lanes))]
        total += weight * (len(population) - len(open_ones))
        if not open_ones:
            break
        cell = _tightest_cell(board, open_ones[0][1])
        population = [lanes for lanes, live in open_ones if not live & cell]
        population += [
            after
            for lanes, live in open_ones
            for candidate in each(live & cell)
            if (after := propagator.place(lanes, candidate))
        ]
        if len(population) > _POPULATION:
            weight *= Fraction(len(population), _POPULATION)
            population = chance.sample(population, _POPULATION)
    return round(total)


def _tightest_cell(board: Board, live: CandidateSet) -> CandidateSet:
    return min(filter(live.__and__, board.in_cell), key=lambda cell: (cell & live).bit_count())


def _margin(totals: list[int]) -> float:
    """Half the width of the 95% interval of the mean, as a share of the mean."""
    count, whole = len(totals), sum(totals)
    if count - totals.count(0) < _FEWEST_HITS:
        return inf
    # Dividing first keeps the counts of large grids within what a float can hold.
    variance = sum((total * count / whole - 1) ** 2 for total in totals) / (count - 1)
    student = 1.96 + 2.4 / (count - 1) + 3.5 / (count - 1) ** 2  # within 1% from 5 probes up
    return student * sqrt(variance / count)


def _rounded(number: Fraction) -> int:
    """To four significant figures; more would be noise."""
    whole = round(number)
    return round(whole, min(4 - len(str(whole)), 0))

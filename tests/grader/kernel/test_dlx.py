import random
from itertools import product

import pytest

from grader.base.bits import bitset, each
from grader.board.board import board_for
from grader.kernel.backtracking import Blame, Walk
from grader.kernel.dlx import DancingLinks, Matrix
from grader.kernel.narrowers import Narrower, RunNarrower, SumNarrower
from grader.puzzle.layout import Layout

SMALL = board_for(Layout(4), ())
NO_LIMIT = 1 << 60


def walk(constraints=(), seed=0, possible=SMALL.all_candidates):
    links = DancingLinks(Matrix(SMALL.flat, 0, constraints), possible)
    links.wake_all()
    return Walk(links, Blame(len(SMALL.truths)), seed)


def grids(walking):
    return list(iter(lambda: walking.advance(NO_LIMIT, NO_LIMIT), 0))


@pytest.mark.parametrize("seed", [0, 1, 99])
def test_every_grid_comes_once(seed):
    found = grids(walk(seed=seed))
    assert len(found) == len(set(found)) == 288


def test_a_constraint_that_only_checks_is_heeded():
    def unequal(options):
        return [0, 0] if options[0] == options[1] and options[0].bit_count() == 1 else options

    wanted = {g for g in grids(walk()) if len({SMALL.values_of(g)[c] for c in (0, 15)}) == 2}
    assert set(grids(walk([((0, 15), Narrower(2, unequal))]))) == wanted != set()


def test_an_abandoned_walk_loses_no_solution_that_it_has_not_given():
    for count in (1, 100, 250):
        first = walk()
        given = {first.advance(NO_LIMIT, NO_LIMIT) for _ in range(count)}
        assert len(given | set(grids(walk(possible=first.abandon())))) == 288


def kept_by_trying(options, holds):
    ways = [way for way in product(*map(each, options)) if holds(way)]
    return tuple(bitset(way[place] for way in ways) for place in range(len(options)))


def random_options(chance, count, top):
    return [bitset(chance.sample(range(1, top + 1), chance.randint(1, 4))) for _ in range(count)]


@pytest.mark.parametrize("top", [4, 9, 12, 25])
def test_sums_keep_the_digits_of_every_way_and_up_to_16_no_others(top):
    chance = random.Random(top)
    for _ in range(150):
        places = list(range(chance.randint(1, 5)))
        cut = chance.randint(1, len(places))
        runs = [(chance.choice([1, 1, -1, 10]), r) for r in (places[:cut], places[cut:]) if r]
        options = random_options(chance, len(places), top)
        total = sum(w * chance.choice(each(options[n])) for w, run in runs for n in run)

        def holds(way, runs=runs, total=total):
            differ = all(len({way[n] for n in run}) == len(run) for _, run in runs)
            return differ and sum(w * way[n] for w, run in runs for n in run) == total

        kept, exact = SumNarrower(runs, total).narrowed(options), kept_by_trying(options, holds)
        assert all(a & b == b for a, b in zip(kept, exact, strict=True))
        assert top > 16 or kept == exact


def test_a_run_keeps_just_the_digits_of_its_ways():
    chance = random.Random(0)
    for _ in range(200):
        options = random_options(chance, chance.randint(1, 5), 7)
        exact = kept_by_trying(options, lambda w: sorted(w) == [*range(min(w), min(w) + len(w))])
        assert RunNarrower(len(options)).narrowed(options) == exact

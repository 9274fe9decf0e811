"""Sum and count arguments, and the linear programme that finds them."""

import json
import os
import random
import subprocess
import sys
from itertools import combinations, permutations, product

from ortools.linear_solver import pywraplp

from grader.base.bits import bitset, digits_in
from grader.strategies.totals.extremes import cheapest_digits
from grader.strategies.totals.group_limits import FOR_A_BOUND
from grader.strategies.totals.programme import FOR_A_TOTAL, Programme, Sieve
from tests.strategies.clue_positions import effect, told, under
from tests.support import findings, named

# Six cells of row 3 and two of box 3 add up to three cells of row 4.
ARROWS = "arrows: [r4c1 = r3c1 r3c2, r4c6 = r3c6 r3c5 r3c4, r4c9 = r3c8 r2c9 r1c8]"


def test_a_tight_argument_is_one_step_with_its_arithmetic():
    found = max(findings("sum-argument", under(ARROWS)), key=lambda own: own.removes.bit_count())
    proof, grid = found.proof(), found.grid
    assert proof.lines[3:8] == (
        "That leaves (r1c8 + r2c9) + (r3c1 + r3c2 + r3c4 + r3c5 + r3c6 + r3c8) = "
        "r4c1 + r4c6 + r4c9.",
        "r1c8 + r2c9 is at least 3 (1+2), as they see each other.",
        "r3c1 + r3c2 + r3c4 + r3c5 + r3c6 + r3c8 is at least 21 (1+2+3+4+5+6), "
        "as they see each other.",
        "r4c1 + r4c6 + r4c9 is at most 24 (9+8+7), as they see each other.",
        "So the left side is at least 3 + 21 = 24 and the right side is at most 24. "
        "That leaves nothing to spare.",
    )
    assert proof.lines[-1].startswith("Then r4c1 + r4c6 + r4c9 is exactly 24. That rules out ")
    assert {"6r4c1", "6r4c6", "6r4c9", "3r1c8", "7r3c5", "9r4c2", "6r3c3"} <= named(
        grid, found.removes
    )
    added, taken = (grid.board.names.cells(own.cells) for own in proof.shadings)
    assert (added.count("r"), taken) == (8, "r4c1, r4c6 and r4c9")


def test_a_cell_on_both_sides_is_more_work():
    grid = under("arrows: [r1c2 = r1c3 r2c3 r3c3, r9c2 = r7c1 r8c1 r9c1]")
    (found,) = (
        own for own in findings("sum-argument", grid) if "1r3c1" in named(grid, own.removes)
    )
    assert "Add and take away r3c1" in " ".join(found.proof().lines)
    assert found.length == 28


def test_clues_with_room_to_spare_prove_nothing():
    assert not effect("sum-argument", under("cages: [r1c1 r1c2 = 10, r5c5 r5c6 r6c6 = 15]"))
    assert not effect("count-argument", under("cages: [r1c1 r1c2 r1c3 = 15]"))


def test_a_ring_is_called_by_its_name():
    corners = [
        f"r{r}c{c} r{r}c{c + 1} r{r + 1}c{c} r{r + 1}c{c + 1}" for r in (1, 8) for c in (1, 8)
    ]
    sides = [" ".join(f"r{r}c{c}" for c in range(3, 8)) for r in (3, 7)]
    cages = [f"{own} = 20" for own in corners] + [f"{own} = 25" for own in sides]
    cages += ["r4c3 r5c3 r6c3 = 15", "r4c7 r5c7 = 10"]
    texts = [
        own.proof().text for own in findings("sum-argument", under(f"cages: [{', '.join(cages)}]"))
    ]
    assert any("Phistomefel's ring" in text for text in texts)


def test_cages_use_up_a_rows_high_digits():
    grid = under("cages: [r1c1 r1c2 = 13, r1c4 r1c5 = 13, r1c7 r1c8 = 13]")
    assert "-789r1c3" in effect("count-argument", grid).replace("456", "")
    assert told("count-argument", grid).startswith("Count a cell as 1 if it holds")


def test_the_least_total_of_different_digits():
    chance = random.Random(0)
    for _ in range(200):
        options = [bitset(chance.sample(range(1, 7), chance.randint(1, 4))) for _ in range(4)]
        totals = [
            sum(way)
            for way in permutations(range(1, 7), 4)
            if all(own >> digit & 1 for own, digit in zip(options, way, strict=True))
        ]
        assert sum(digits_in(cheapest_digits(options, range(1, 7)))) == min(totals, default=0)


def blocked_bounds(totals, options, group, leeway, values=range(10)):
    """By another solver, with every limit on the group listed."""
    solver, give = pywraplp.Solver.CreateSolver("GLOP"), FOR_A_BOUND * leeway
    digits = [digits_in(own) for own in options]
    spans = [sorted(values[digit] for digit in own) for own in digits]
    x = [solver.NumVar(own[0] - give, own[-1] + give, "") for own in spans]
    for terms, total in totals:
        slack = FOR_A_TOTAL * leeway
        solver.Add(sum(weight * x[n] for n, weight in terms) >= total - slack)
        solver.Add(sum(weight * x[n] for n, weight in terms) <= total + slack)
    for some in (own for size in (2, 3, 4) for own in combinations(group, size)):
        ways = (way for way in product(*(digits[n] for n in some)) if len({*way}) == len(way))
        made = [sum(values[digit] for digit in way) for way in ways]
        solver.Add(sum(x[n] for n in some) >= min(made) - give - (len(some) - 1) * leeway)
        solver.Add(sum(x[n] for n in some) <= max(made) + give + (len(some) - 1) * leeway)
    for n, own in enumerate(spans):
        for distance in (x[n] - own[0], own[-1] - x[n]):
            solver.Minimize(distance)
            assert solver.Solve() == solver.OPTIMAL
            yield solver.Objective().Value() > 1e-7


def test_the_programme_agrees_with_another_solver_as_the_cells_narrow():
    chance, leeway, blocked = random.Random(0), 1 / 53, 0
    for _ in range(25):
        digits, group, totals = chance.sample(range(1, 10), 7), range(4), []
        for _ in range(3):
            terms = [(n, chance.choice([1, 1, -1, 2])) for n in chance.sample(range(7), 3)]
            totals.append((terms, sum(digits[n] * weight for n, weight in terms)))
        options = [bitset(range(1, 10))] * 7
        sieve = Sieve(range(7), range(10), options, totals, [group])
        for _ in range(3):
            whole = Programme(range(7), range(10), options, totals, [group])
            for programme in sieve, whole:
                programme.narrow(options, [])
            found = [bool(whole.blocking(bound, leeway)) for bound in range(14)]
            assert found == list(blocked_bounds(totals, options, group, leeway))
            missed = [not sieve.reaches(bound) for bound in range(14)]
            assert missed == list(blocked_bounds(totals, options, group, 0))
            blocked += sum(found)
            lost = [bitset(chance.sample(range(1, 10), 2)) & ~(1 << digit) for digit in digits]
            options = [own & ~gone for own, gone in zip(options, lost, strict=True)]
    assert 200 < blocked < 900


def test_the_sieve_passes_over_no_group_that_is_short_of_room_in_a_count():
    chance, blocked = random.Random(0), 0
    for _ in range(60):
        counted, digits = chance.sample(range(1, 10), 3), chance.sample(range(1, 10), 6)
        values = [int(digit in counted) for digit in range(10)]
        options = [bitset([digit, *chance.sample(range(1, 10), 1), counted[0]]) for digit in digits]
        terms = [(n, chance.choice([1, -1])) for n in chance.sample(range(6), 5)]
        totals = [(terms, sum(values[digits[n]] * weight for n, weight in terms))]
        sieve = Sieve(range(6), values, options, totals, [range(4)])
        missed = [not sieve.reaches(bound) for bound in range(12)]
        assert missed == list(blocked_bounds(totals, options, range(4), 0, values))
        blocked += missed != list(blocked_bounds(totals, options, (), 0, values))
    assert blocked > 5


def turned(rules):
    """The same arrows a quarter turn on, in the other order, each shaft written backwards."""
    clues = []
    for clue in rules.removeprefix("arrows: [")[:-1].split(", ")[::-1]:
        circle, _, *shaft = (f"r{w[3]}c{10 - int(w[1])}" if w != "=" else w for w in clue.split())
        clues.append(f"{circle} = {' '.join(shaft[::-1])}")
    return f"arrows: [{', '.join(clues)}]"


def test_turning_and_rewording_change_nothing():
    def seen(rules):
        return sorted(
            (f.length, f.removes.bit_count()) for f in findings("sum-argument", under(rules))
        )

    assert seen(ARROWS) == seen(turned(ARROWS)) == seen(turned(turned(ARROWS))) != []


def test_it_answers_alike_uncompiled():
    script = (
        "from tests.strategies.test_totals import *\n"
        "print([[f.length, f.removes] for f in findings('sum-argument', under(ARROWS))])"
    )
    plain = os.environ | {"GRADER_KERNEL": "python"}
    answer = subprocess.check_output([sys.executable, "-c", script], env=plain)
    found = findings("sum-argument", under(ARROWS))
    assert json.loads(answer) == [[own.length, own.removes] for own in found]

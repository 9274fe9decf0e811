"""Makes the catalog's example for each pattern named: plants it, then makes the puzzle harder.

python -m docs.tools.plant_examples TRIES sk-loop tridagon
"""

import sys
from random import Random
from typing import NamedTuple

from docs.tools.find_examples import as_puzzle
from docs.tools.planting import PLANTERS, Plant
from grader import Grid, Puzzle
from grader.base.catalog import CATALOG
from grader.puzzle.layout import shared_layout
from grader.search.solutions import Search, first_two
from grader.solving.ladder import Technique, ladder_for, read_settings
from grader.solving.solver import Solve
from grader.toolkit import CandidateSet, CellSet, bitset, each
from grader.writers.puzzle_files import puzzles_yaml

EMPTY = Grid.start(Puzzle(shared_layout(9), (0,) * 81))
BOARD, STANDARD = EMPTY.board, ladder_for(read_settings())
KEPT = 8  # the best puzzles so far, from which new ones are made


class Attempt(NamedTuple):
    # The easiest step where the pattern shows, less for its cells that are filled; then the
    # number of candidates there.
    merit: tuple[float, int]
    position: Grid
    true: CandidateSet
    plant: Plant
    givens: CellSet


def technique(name: str) -> Technique:
    return next(own for own in STANDARD if own.name == name)


def start(true: CandidateSet, givens: CellSet) -> Grid:
    digits = BOARD.values_of(true & BOARD.in_cells(givens))
    return Grid.start(Puzzle(BOARD.layout, tuple(digits)))


def attempt(
    name: str, true: CandidateSet, plant: Plant, givens: CellSet, chance: Random
) -> Attempt | None:
    """Thins the givens, and solves for as long as the pattern stays in sight."""
    if len(first_two(start(true, givens))) > 1:
        return None
    spare = each(givens & ~plant.filled)
    chance.shuffle(spare)
    digits = BOARD.values_of(true)
    for cell in sorted(spare, key=lambda cell: not plant.scarce >> digits[cell] & 1):
        if len(first_two(start(true, givens ^ 1 << cell))) == 1:
            givens ^= 1 << cell
    grid = start(true, givens)
    solve = Solve(grid.after(removes=plant.gone & grid.live), STANDARD.without_trial)
    own, shape, best = technique(name), each(plant.open), None
    while not solve.grid.is_full and (easiest := solve.next_round()):
        spoilt = sum(solve.grid.values[cell] > 0 for cell in shape) / max(len(shape), 1)
        merit = min(easiest.rating, own.rung.rating) - 8 * spoilt, solve.grid.live.bit_count()
        if (not best or merit > best.merit) and solve.findings(own):
            best = Attempt(merit, solve.grid, true, plant, givens)
        if easiest.rating >= own.rung.rating:
            break
        solve.grid = solve.grid.after(easiest.places, easiest.removes)
    return best


def example(name: str, tries: int) -> Attempt | None:
    chance, kept = Random(name), list[Attempt]()
    for turn in range(tries):
        if kept and turn > tries // 4:
            _, _, true, plant, givens = chance.choice(kept)
            givens |= bitset(chance.sample(BOARD.cells, 5))
        else:
            true = next(Search(BOARD, chance=chance).solutions(BOARD.lanes.full))
            plant = PLANTERS[name](BOARD, BOARD.values_of(true), chance) or Plant()
            givens = bitset(BOARD.cells)
        new = attempt(name, true, plant, givens & ~plant.open, chance)
        if new and all(new.merit != old.merit for old in kept):
            kept = sorted([*kept, new], key=lambda own: own.merit)[-KEPT:]
            if new.merit[0] == technique(name).rung.rating:
                break
    return kept[-1] if kept else None


def main() -> None:
    for name in sys.argv[2:]:
        if best := example(name, int(sys.argv[1])):
            text = next(puzzles_yaml([as_puzzle(best.position)])).removeprefix("---\n")
            (CATALOG / "examples" / f"{name}.yaml").write_text(text, encoding="utf-8")
        print(f"{name}: merit {best.merit[0]:.2f}" if best else f"no {name}")


if __name__ == "__main__":
    main()

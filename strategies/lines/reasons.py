"""The reasons for lines, dots and other drawn clues, and how each is told."""

from typing import NamedTuple

from grader import Grid
from grader.toolkit import (
    Between,
    CandidateSet,
    Cell,
    Contains,
    DigitSet,
    Proof,
    Relation,
    Run,
    Sandwich,
    bitset,
    capital,
    counted,
    digit_range,
    digits_in,
    each,
    highest,
    listed,
    lowest,
    union,
)

from ..clues.clue import Stated, concluded, options_of
from ..clues.reasons import fitting_runs, runs_of, span_of
from ..sums.arithmetic import added, any_of, combinations_of
from ..sums.reach import misfits
from .sandwiches import distances, ends_of, fault_of


class CrowdedQuadruple(NamedTuple):
    clue: Contains

    def proof(self, grid: Grid) -> Proof:
        clue = self.clue
        names, around = grid.board.names, bitset(clue.cells)
        missing = list(clue.digits)
        for cell in clue.cells:
            if grid.values[cell] in missing:
                missing.remove(grid.values[cell])
        by_cells: dict[int, list[str]] = {}
        for digit in missing:
            by_cells.setdefault(grid.cell_sets[digit] & around, []).append(names.digit(digit))
        places = listed(
            f"{listed(digits)} (in {names.cells(cells, 'or') or 'no cell'})"
            for cells, digits in by_cells.items()
        )
        text = (
            f"It still needs {places}, which leaves no room for other digits where these must go."
        )
        return concluded(
            grid, Stated(clue), text, pattern=grid.board.block(around, bitset(missing)) & grid.live
        )


class BetweenEnds(NamedTuple):
    clue: Between

    def proof(self, grid: Grid) -> Proof:
        clue = self.clue
        names = grid.board.names
        first, *line, last = options_of(grid, clue.cells)
        lines = []
        for low, high, lows, highs in (
            (clue.cells[0], clue.cells[-1], first, last),
            (clue.cells[-1], clue.cells[0], last, first),
        ):
            gap = digit_range(lowest(lows) + 1, highest(highs) - 1)
            inside = [digits & gap for digits in line]
            if not all(inside):
                lines.append(
                    f"{names.cell(low)} cannot be the low end, as "
                    f"{names.cell(clue.cells[1 + inside.index(0)])} has no digit above "
                    f"{names.digit(lowest(lows))} and below {names.digit(highest(highs))}."
                )
                continue
            below, above = min(map(highest, inside)) - 1, max(map(lowest, inside)) + 1
            lines.append(
                f"If {names.cell(low)} is the low end, the line lies between "
                f"{names.digit(lowest(lows))} and {names.digit(highest(highs))}, "
                f"{names.cell(low)} is at most {names.digit(below)}, "
                f"and {names.cell(high)} is at least {names.digit(above)}."
            )
        return concluded(grid, Stated(clue), lines=lines)


class RenbanRuns(NamedTuple):
    clue: Run
    removes: CandidateSet

    def proof(self, grid: Grid) -> Proof:
        clue, removes = self
        placed = bitset(grid.values[cell] for cell in clue.cells if grid.values[cell])
        runs = {run & ~placed: span_of(grid, run) for run in fitting_runs(grid, clue)}
        text = f"Its cells can only take {runs_of(grid, clue)}."
        return concluded(grid, Stated(clue), text, misfits(grid, clue.cells, runs, removes))


class SandwichDistance(NamedTuple):
    clue: Sandwich

    def proof(self, grid: Grid) -> Proof:
        clue = self.clue
        board, size, gaps = grid.board, len(clue.cells), clue.gaps
        low, high = board.names.digit(1), board.names.digit(size)
        cells = distances(clue)
        text = (
            f"That takes {cells} between them, so the {low} needs a place for the {high} at that "
        )
        text += f"distance, and the {high} needs one for the {low}."
        crusts = board.block(bitset(clue.cells), clue.crusts) & grid.possible
        return concluded(grid, Stated(clue), text if gaps else "No digits do that.", pattern=crusts)


class SandwichFilling(NamedTuple):
    clue: Sandwich

    def work(self, grid: Grid) -> int:
        """The open cells between the two ends, in each placement that is left."""
        cells, crusts, work = self.clue.cells, self.clue.crusts, 0
        for placement in self.clue.placements(options_of(grid, cells)):
            start, end = (n for n, digits in enumerate(placement) if digits & crusts)
            work += 1 + sum(not grid.values[cell] for cell in cells[start + 1 : end])
        return work

    def _fits(self, grid: Grid, start: int, end: int, filling: DigitSet) -> bool:
        crusts = self.clue.crusts
        options = [
            digits & (filling if start < n < end else crusts if n in (start, end) else ~filling)
            for n, digits in enumerate(options_of(grid, self.clue.cells))
        ]
        return all(options) and all(self.clue.narrow(options))

    def proof(self, grid: Grid) -> Proof:
        clue = self.clue
        names, cells, crusts = grid.board.names, clue.cells, clue.crusts
        spans: dict[tuple[int, ...], int] = {}
        for placement in clue.placements(options_of(grid, cells)):
            start, end = ends = tuple(n for n, digits in enumerate(placement) if digits & crusts)
            spans[ends] = union(placement[start + 1 : end])
        lines = []
        for (start, end), pool in sorted(spans.items()):
            every = combinations_of(pool, end - start - 1, clue.total)
            found = [own for own in every if self._fits(grid, start, end, own)]
            filling = added(found) if found else f"digits out of {names.digits(pool)}"
            ends_named = f"{names.cell(cells[start])} and {names.cell(cells[end])}"
            lines.append(f"{ends_named}, with {filling or 'nothing'} between them")
        options = options_of(grid, cells)
        faults = [
            capital(f"{fault_of(grid, clue, options, ends)}.")
            for ends in ends_of(clue, options)
            if ends not in spans
        ]
        both = f"The {names.digits(crusts)}"
        opening = "That leaves" if faults else f"{both} can only stand in"
        places = f"{opening} {'; or '.join(lines)}."
        text = f"That takes {distances(clue)} between them." * bool(clue.gaps)
        ending = places if lines else f"{both} have no places left."
        return concluded(grid, Stated(clue), text, [*faults, ending])


class Effect(NamedTuple):
    """What one cell's candidates remove from another cell."""

    relation: Relation
    source: Cell
    target: Cell
    removes: CandidateSet


class OrderBounds(NamedTuple):
    effects: tuple[Effect, ...]

    def proof(self, grid: Grid) -> Proof:
        effects = self.effects
        names = grid.board.names
        lines, sources, done = [], [], 0
        for effect in sorted(
            effects, key=lambda effect: (effect.target, -effect.removes.bit_count())
        ):
            if effect.removes & ~done:
                done |= effect.removes
                sources.append(effect.source)
                rising = allows(effect, 1, grid.board.size)
                limit, end = ("at least", lowest) if rising else ("at most", highest)
                known, allowed = end(grid.digit_sets[effect.source]), left_to_target(grid, effect)
                result = (
                    f"is {limit} {names.digit(end(allowed))}" if allowed else "has no digit left"
                )
                source, target = names.cell(effect.source), names.cell(effect.target)
                lines.append(f"{source} is {limit} {names.digit(known)}, so {target} {result}.")
        cells = bitset(cell for effect in effects for cell in (effect.source, effect.target))
        truths, name = tuple(dict.fromkeys(sources)), effects[0].relation.name
        if len(lines) == 1:
            return Proof(f"By {name}, {lines[0]}", truths, cells=cells)
        return Proof(
            f"Each cell on {name} limits the others:", truths, cells=cells, lines=tuple(lines)
        )


class Unpaired(NamedTuple):
    """Digits that no digit at all can go with, under one kind of clue."""

    effects: tuple[Effect, ...]
    digits: DigitSet

    def proof(self, grid: Grid) -> Proof:
        effects, digits = self
        first, *others = dict.fromkeys(effect.relation.name for effect in effects)
        text = f"By {first}, no digit can go with {grid.board.names.digits(digits, 'or')}."
        if others:
            text += f" The same holds for {counted(len(others), 'other clue')} like it."
        cells = bitset(cell for effect in effects for cell in (effect.source, effect.target))
        return Proof(text, (), cells=cells)


class NoPartner(NamedTuple):
    effect: Effect

    def proof(self, grid: Grid) -> Proof:
        effect = self.effect
        board, names = grid.board, grid.board.names
        candidates = grid.live & board.in_cell[effect.source]
        bonds = (board.bond(a, b) for a in each(candidates) for b in each(effect.removes))
        reasons = dict.fromkeys(bond.name for bond in bonds if isinstance(bond, Relation))
        digits = digits_in(grid.digit_sets[effect.source])
        text = f"{names.cell(effect.source)} can only be "
        if grid.digit_sets[effect.source] == board.all_digits:
            text = f"Whatever {names.cell(effect.source)} holds, it cannot go with "
        else:
            text += f"{any_of(digits, names.digit)}, and so cannot go with "
        lost = board.digits_at(effect.removes, effect.target)
        text += f"{names.digits(lost, 'or')} in {names.cell(effect.target)}"
        text += f", because of {listed(reasons or [effect.relation.name])}"
        if lost & left_to_target(grid, effect) and grid.sees(effect.source, effect.target):
            text += ", and because the two cells must differ"
        return Proof(f"{text}.", (effect.source,), candidates, cells=1 << effect.target)


def allows(effect: Effect, source: int, target: int) -> bool:
    if effect.source == effect.relation.first:
        return effect.relation.allows(source, target)
    return effect.relation.allows(target, source)


def left_to_target(grid: Grid, effect: Effect) -> DigitSet:
    """The digits that the relation alone leaves to the target."""
    sources = digits_in(grid.digit_sets[effect.source])
    return bitset(y for y in grid.digits if any(allows(effect, x, y) for x in sources))

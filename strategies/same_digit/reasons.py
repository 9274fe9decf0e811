"""How a colouring is told: house by house, and then what follows from it."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from grader import Grid
from grader.toolkit import (
    CandidateSet,
    Cell,
    CellSet,
    Constraint,
    DigitSet,
    House,
    Proof,
    Relation,
    Shading,
    bitset,
    compact_cells,
    compact_digits,
    digits_in,
    each,
    listed,
    lowest,
    union,
)

from ..clues.refuting import left_in, unmet
from .colours import colours_of, equalities, learnt_colours, parted, shared_digits, with_digit
from .spreading import ColourEffects, Colouring, pointed_at


class ColouredCells(NamedTuple):
    """The digit of `start`, one of `digits`, is followed through the houses to all the cells."""

    start: CellSet
    houses: tuple[House, ...]
    cells: CellSet
    digits: DigitSet
    clues: tuple[str, ...]  # those that it names
    told: Callable[[], Proof]

    def proof(self, grid: Grid) -> Proof:
        return self.told()


def reason_for(grid: Grid, last: Colouring, result: ColourEffects) -> ColouredCells:
    telling = _ColourTelling(grid, last, result)
    return ColouredCells(
        telling.stages[0].cells,
        telling.houses,
        last.cells,
        result.digits,
        (*telling.clues,),
        lambda: _ColourTelling(grid, last, result).proof(),  # afresh, to note the cells it names
    )


class _ColourTelling:
    def __init__(self, grid: Grid, last: Colouring, result: ColourEffects) -> None:
        self._grid, self._names, self._result = grid, grid.board.names, result
        self.stages = [last]
        while before := self.stages[0].before:
            self.stages.insert(0, before)
        self._looks: dict[tuple[int, House], str] = {}  # by the stage that each is made in
        self.clues: dict[str, None] = {}
        self._helpers: CellSet = 0  # cells of other colours, and of clues, that it rests on
        for n, stage in enumerate(self.stages[1:]):
            for house in stage.by if stage.cells != self.stages[n].cells else ():
                self._look(n, house)
        self._start = self._opening()
        self._endings = list(self._ending())

    @property
    def houses(self) -> tuple[House, ...]:
        ends = (house for _, house in self._result.homeless)
        return tuple(dict.fromkeys([*(house for _, house in self._looks), *ends]))

    def _opening(self) -> str:
        start = self.stages[0].cells
        if start.bit_count() > 1:
            return f"{self._names.cells(start)} hold the same digit, {self._source(start)}."
        return f"Colour {self._names.cells(start)}, and follow its digit."

    def proof(self) -> Proof:
        grid, board, text = self._grid, self._grid.board, self._start
        start, cells = self.stages[0].cells, self.stages[-1].cells
        if self._looks:
            text += " No cell that sees a coloured one can hold it."
        lines = [self._looks[key] for key in sorted(self._looks, key=lambda key: key[0])]
        lines += self._endings
        if len(lines) == 1 and start.bit_count() > 1:
            text, lines = f"{text} {lines[0]}", []
        digits = compact_digits(board, self._result.digits)
        used = cells | self._helpers | union(house.cell_set for house in self.houses)
        return Proof(
            text,
            tuple(each(used)),
            board.in_cells(cells) & grid.live & ~self._result.removes,
            cells=cells | union(bitset(clue.cells) for clue, _ in self._result.clues),
            houses=self.houses,
            lines=tuple(lines),
            learnt=tuple(
                [own for own in learnt_colours(grid) if own.cells & (cells | self._helpers)]
            ),
            shadings=(Shading("the same digit", cells),),
            shorthand=f"same ({digits}){compact_cells(board, cells)}",
        )

    def _use(self, clue: Constraint) -> None:
        self._helpers |= bitset(clue.cells)
        self.clues[clue.name] = None

    def _source(self, colour: CellSet) -> str:
        rules = [own.name for own in equalities(self._grid.board) if colour >> own.first & 1]
        self.clues |= dict.fromkeys(rules)
        is_learnt = any(fact.cells & colour for fact in learnt_colours(self._grid))
        return f"by {listed([*dict.fromkeys(rules), *['an earlier step'] * is_learnt])}"

    def _look(self, n: int, house: House) -> None:
        """Where the digit can be in a house, at one stage."""
        if (n, house) in self._looks:
            return
        places = house.cell_set & self.stages[n].free
        text = f"In {house.name} it can only be in {self._names.cells(places, 'or')}"
        text += self._why_not(n, house.cell_set ^ places)
        colour = colours_of(self._grid)[lowest(places)]
        if places.bit_count() == 1 and colour != places:
            text += f", and so it is in {self._names.cells(colour ^ places)} too"
            text += f", {self._source(colour)}"
        self._looks[n, house] = f"{text}."

    def _why_not(self, n: int, cells: CellSet, in_full: bool = False) -> str:
        """Why the digit is in none of these, where that is not plain to see."""
        grid, now = self._grid, self.stages[n]
        seen = cells & union(grid.board.peers[cell] for cell in each(now.cells))
        cells ^= seen
        lacking = bitset(cell for cell in each(cells) if not grid.options[cell] & now.digits)
        notes = [note for cell in each(cells ^ lacking) if (note := self._barred(n, cell))]
        if seen and in_full:
            verb = "see" if seen.bit_count() > 1 else "sees"
            notes.insert(0, f"{self._names.cells(seen)} {verb} a coloured cell")
        if lacking & union(grid.cell_sets):
            notes.insert(0, f"it is {self._names.digits(now.digits, 'or')}")
        return f" ({'; '.join(notes)})" if notes else ""

    def _barred(self, n: int, cell: Cell) -> str:
        grid, name, now = self._grid, self._names.cell, self.stages[n]
        colour = colours_of(grid)[cell]
        for own in sorted(each(colour), key=lambda own: own != cell):
            subject = name(cell) if own == cell else f"{name(cell)} matches {name(own)}, which"
            clues = [
                (c, clue) for c, clue in parted(grid).get(own, {}).items() if now.cells >> c & 1
            ]
            if seen := grid.board.peers[own] & now.cells:
                self._helpers |= colour
                return f"{subject} sees {name(lowest(seen))}"
            for other, clue in clues:
                self._helpers |= colour
                self._use(clue)
                return f"{subject} cannot match {name(other)} on {clue.name}"
        for m, (stage, after) in enumerate(zip(self.stages, self.stages[1 : n + 1], strict=False)):
            for house in after.by if after.cells == stage.cells else ():
                if pointed_at(grid, house, stage.free) >> cell & 1:
                    self._look(m, house)
                    return self._pointed(cell, house, house.cell_set & stage.free)
        self._helpers |= colour
        return f"{name(cell)} matches {self._names.cells(colour ^ 1 << cell)}"

    def _pointed(self, cell: Cell, house: House, places: CellSet) -> str:
        grid, name, colours = self._grid, self._names.cell, colours_of(self._grid)
        if not (unseen := places & ~grid.board.peers[cell]):
            return f"{name(cell)} sees all its places in {house.name}"
        both = colours[cell] | union(colours[own] for own in each(unseen))
        clues = {
            c: None
            for own in each(colours[cell])
            for o, c in parted(grid).get(own, {}).items()
            if both >> o & 1
        }
        self._helpers |= both
        for clue in clues:
            self._use(clue)
        means = [clue.name for clue in clues]
        means += [
            f"the match of {self._names.cells(own)}"
            for own in {colours[c] for c in each(both)}
            if own & own - 1
        ]
        return (
            f"{name(cell)} differs from all its places in {house.name}, by {listed(sorted(means))}"
        )

    def _ending(self) -> Iterator[str]:
        grid, names, result, last = self._grid, self._names, self._result, self.stages[-1]
        if any(grid.options[cell] != last.digits for cell in each(last.cells)):
            shared = names.digits(shared_digits(grid, last.cells))
            yield f"{names.cells(last.cells)} have only {shared} in common."
        alike: dict[House, DigitSet] = {}
        for digits, house in result.homeless:
            alike[house] = alike.get(house, 0) | digits
        for house, digits in alike.items():
            places = bitset(cell for cell in house.cells if grid.options[cell] & digits)
            why = self._why_not(len(self.stages) - 1, places, in_full=True)
            yield (
                f"It is not {names.digits(digits, 'or')}, which would have no place left "
                f"in {house.name}{why}."
            )
        for clue, lost in result.clues:
            self._use(clue)
            yield clue.demand(grid.board.layout)
            yield from self._cases(clue, lost)
        if result.victims:
            digits_left = names.digits(result.digits, "or")
            victims = names.candidates(result.victims)
            yield f"Whether it is {digits_left}, they rule out {victims}{self._bonds()}."

    def _cases(self, clue: Constraint, lost: CandidateSet) -> Iterator[str]:
        """What each digit of the colour does to a clue that has it twice."""
        grid, names, colour = self._grid, self._names, self.stages[-1].cells
        others = each(grid.board.cells_in(lost) & ~colour)
        homeless = union(digits for digits, _ in self._result.homeless)
        for digit in digits_in(self.stages[-1].digits & ~homeless):
            start = f"With {names.digit(digit)} in {names.cells(colour & bitset(clue.cells))}"
            if not all(kept := with_digit(grid, clue, colour, digit)):
                options = [1 << digit if colour >> c & 1 else grid.options[c] for c in clue.cells]
                yield f"{start}, {unmet(grid, clue, options)}."
            elif others:
                left = union(map(grid.board.marks, clue.cells, kept))
                yield f"{start}, that leaves {left_in(grid, others, left)}."

    def _bonds(self) -> str:
        """The rules by which the coloured cells rule out their victims, beside plain houses."""
        board, result = self._grid.board, self._result
        coloured = board.block(self.stages[-1].cells, result.digits)
        bonds = (
            board.bond(own, victim)
            for own in each(coloured)
            for victim in each(result.victims & board.conflicts[own])
        )
        rules = dict.fromkeys(bond.name for bond in bonds if isinstance(bond, Relation))
        self.clues |= rules
        return f", by {listed(rules)}" if rules else ""

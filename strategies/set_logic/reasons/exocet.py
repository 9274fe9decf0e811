"""The reasons for a Junior Exocet and what follows from it, and how each is told."""

from typing import NamedTuple

from attrs import evolve

from grader import Grid
from grader.toolkit import Cell, CellSet, Digit, DigitSet, House, Proof, Truth, bitset, each, union

from ...fish.reasons import line_truth


class ExocetTarget(NamedTuple):
    cell: Cell
    companion: Cell
    cross_line: House
    line: House  # along the band
    neighbours: CellSet  # in that line and its box


class Cover(NamedTuple):
    """The houses that hold a base digit's places in the cross lines, outside the band."""

    digit: Digit
    houses: tuple[House, ...]


class Exocet(NamedTuple):
    """The targets hold the same two digits as the base."""

    base: CellSet
    digits: DigitSet
    targets: tuple[ExocetTarget, ...]
    cross_lines: tuple[House, ...]
    outside: CellSet  # the cross lines' cells outside the band
    covers: tuple[Cover, ...]

    @property
    def target_cells(self) -> CellSet:
        return bitset(target.cell for target in self.targets)

    @property
    def size(self) -> int:
        """The base, each target and its companion, and the houses that cover each digit."""
        houses = sum(len(cover.houses) for cover in self.covers)
        return self.base.bit_count() + 2 * len(self.targets) + houses

    def proof(self, grid: Grid) -> Proof:
        options, names = grid.options, grid.board.names
        able = union(options[target.cell] for target in self.targets)
        outcomes = ["The targets lose every other digit."] if able & ~self.digits else []
        if missing := self.digits & ~able:
            outcomes.append(
                f"Neither target can be {names.digits(missing, 'or')}, so nor can the base."
            )
        return _told(grid, self, " ".join(outcomes))


class TooScarce(NamedTuple):
    exocet: Exocet
    digit: Digit

    def proof(self, grid: Grid) -> Proof:
        digit = grid.board.names.digit(self.digit)
        text = (
            f"But {digit} cannot even fit twice outside the band. It would need both targets, and "
            f"leave none for the base's other digit, so {digit} is in neither base nor targets."
        )
        return _told(grid, self.exocet, text)


class Known(NamedTuple):
    exocet: Exocet
    digit: Digit
    witness: Truth  # all its candidates are the digit's, in the base or the targets

    def proof(self, grid: Grid) -> Proof:
        board, names = grid.board, grid.board.names
        digit = names.digit(self.digit)
        cells = names.cells(board.cells_in(board.truths[self.witness] & grid.possible), "or")
        house = board.house_of(self.witness)
        houses = next(cover.houses for cover in self.exocet.covers if cover.digit == self.digit)
        why = f"In {house}, {digit} can only go in {cells}" if house else f"{cells} is {digit}"
        text = (
            f"{why}, so {digit} is one of the two: it is in the base, in one target, and twice in "
            f"the cross lines outside the band. That uses up the {digit}s of "
            f"{names.houses(houses)}."
        )
        return _told(grid, self.exocet, text, (self.witness,))


class Mirror(NamedTuple):
    """A target's digit recurs beside the other target."""

    exocet: Exocet
    target: Cell
    mirror: CellSet
    equal: CellSet  # the one mirror cell that can hold a base digit, if the other cannot

    def proof(self, grid: Grid) -> Proof:
        names = grid.board.names
        target = names.cell(self.target)
        text = (
            f"In the other target's box, the digit of {target} is shut out of the base's line, its "
            f"own line and that target, so it is in the mirror, {names.cells(self.mirror, 'or')}."
        )
        if self.equal:
            text += f" Only {names.cells(self.equal)} can hold a base digit, so it equals {target}."
        proof = _told(grid, self.exocet, text, tuple(each(self.mirror)))
        return evolve(proof, cells=proof.cells | self.mirror)


class DoubleExocet(NamedTuple):
    first: Exocet
    second: Exocet

    def proof(self, grid: Grid) -> Proof:
        names, (first, second) = grid.board.names, self
        text = (
            f"In the same way, {names.cells(second.target_cells)} repeat a second base, "
            f"{names.cells(second.base)}, by way of {names.houses(second.cross_lines)}. Each "
            "target of one exocet sees the whole base or both targets of the other, so they have "
            f"no digit in common. The four base cells hold all of {names.digits(first.digits)}, "
            "and so do the four targets."
        )
        other = _told(grid, second, "")
        proof = _told(grid, first, text, other.truths or ())
        return evolve(
            proof,
            pattern=proof.pattern | other.pattern,
            accent=proof.accent | other.accent,
            cells=proof.cells | other.cells,
            houses=tuple(dict.fromkeys(proof.houses + other.houses)),
            lines=tuple(dict.fromkeys(proof.lines + other.lines)),
        )


def _told(grid: Grid, exocet: Exocet, outcome: str, truths: tuple[Truth, ...] = ()) -> Proof:
    board, names = grid.board, grid.board.names
    base, digits, lines = exocet.base, exocet.digits, exocet.cross_lines
    targets = exocet.target_cells
    companions = bitset(target.companion for target in exocet.targets)
    band, line = ("band", "row") if lines[0].kind == "column" else ("stack", "column")
    text = (
        f"The base, {names.cells(base)}, holds two of {names.digits(digits)}. Each of the two "
        f"must appear three times in the cross lines, {names.houses(lines)}, but fits at most "
        f"twice outside the base's {band}, as listed below. Inside the {band}, it cannot be "
        f"elsewhere in the base's box or {line}, nor in the companions, {names.cells(companions)}. "
        f"That leaves the targets, {names.cells(targets)}, which must hold the same two digits as "
        "the base. "
    )
    told = tuple(
        f"In {names.houses(lines)} outside the {band}, {names.digit(digit)} "
        + (f"is confined to {names.houses(houses)}." if houses else "has no place.")
        for digit, houses in exocet.covers
    )
    truths += tuple(each(base | targets | companions))
    truths += tuple(line_truth(board, own, digit) for own in lines for digit in each(digits))
    return Proof(
        text + outcome.replace("the band", f"the {band}"),
        tuple(dict.fromkeys(truths)),
        board.block(base | targets, digits) & grid.live,
        board.block(exocet.outside, digits) & grid.live,
        base | targets | companions,
        lines,
        lines=told,
        meanings=("the base and the targets", "the cross-lines' places"),
    )
